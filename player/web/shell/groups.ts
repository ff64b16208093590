import { grown, intersected, mapBox, numbersOf } from "./boxes";
import { newSurface } from "./dom";
import { type Box, compositions } from "./drawList";

/**
 * Has something painted apart, and then puts that on the context as one, with the context's opacity. `paint` gets a
 * surface that has the context's transform, less `corner`. The box is in the context's coordinates.
 */
export function paintTogether(
    context: CanvasRenderingContext2D,
    box: Box,
    blend: number,
    paint: (surface: CanvasRenderingContext2D, corner: [number, number]) => void,
): void {
    const matrix = numbersOf(context.getTransform());
    const canvas: Box = [0, 0, context.canvas.width, context.canvas.height];
    const [x, y, width, height] = intersected(grown(mapBox(matrix, box), 2), canvas);
    const corner: [number, number] = [Math.floor(x), Math.floor(y)];
    const surface = newSurface(Math.ceil(width) + 1, Math.ceil(height) + 1);
    surface.translate(-corner[0], -corner[1]);
    surface.transform(...matrix);
    paint(surface, corner);
    context.save();
    context.resetTransform();
    context.globalCompositeOperation = compositions[blend] ?? "source-over";
    context.drawImage(surface.canvas, ...corner);
    context.restore();
}
