// Paints frames from cached rasters, placed as gamecore/paint/Renderer.cpp places them.
import { mapBox } from "./boxes";
import { cssColor } from "./brushes";
import { newSurface } from "./dom";
import type { Box, Fit, Frame, Matrix, Picture } from "./drawList";
import type { FigurePainter } from "./figures";

const cachePixels = 32e6;
const mostRasters = 8000;
const largestRaster = 6e6;
/** Up to this many pixels, a picture is kept at several offsets within a pixel, so that slow motion looks smooth. */
const largestPhased = 128 * 128;
const phases = 4;

interface Raster {
    canvas: HTMLCanvasElement;
    left: number;
    top: number;
}

interface Entry {
    picture: Picture;
    bounds?: Box;
    rasters: Map<string, Raster>;
}

/** The next of a few sizes, so that something that grows needs few rasters. */
function scaleStep(scale: number): number {
    return 2 ** (Math.ceil(Math.log2(Math.max(scale, 0.125)) * 2 - 1e-6) / 2);
}

export class Renderer {
    private readonly entries = new Map<number, Entry>();
    private pixels = 0;
    private rasterCount = 0;

    constructor(
        private readonly context: CanvasRenderingContext2D,
        private readonly figures: FigurePainter,
    ) {}

    /** `scale` is the canvas's pixels for each unit of the view. */
    paint(frame: Frame, scale: number): void {
        const { context } = this;
        for (const number of frame.gone) {
            this.dropRasters(this.entries.get(number));
            this.entries.delete(number);
        }
        for (const [number, picture] of frame.added) this.entries.set(number, { picture, rasters: new Map() });

        const [red, green, blue] = frame.background;
        context.resetTransform();
        context.globalAlpha = 1;
        context.fillStyle = cssColor([red, green, blue, 255]);
        context.fillRect(0, 0, context.canvas.width, context.canvas.height);
        for (const { picture, fit, opacity, matrix } of frame.items) {
            const entry = this.entries.get(picture);
            if (!entry) continue;
            if (this.pixels > cachePixels || this.rasterCount > mostRasters)
                for (const each of this.entries.values()) this.dropRasters(each);
            const toCanvas = matrix.map((number) => number * scale) as Matrix;
            context.globalAlpha = Math.min(opacity, 1);
            if (entry.picture.isWorthCaching && this.paintCached(entry, fit, toCanvas)) continue;
            context.setTransform(...toCanvas);
            this.figures.paint(context, entry.picture);
        }
    }

    /** Drops what was painted from an image. */
    forget(file: string): void {
        for (const entry of this.entries.values())
            if (entry.picture.figures.some(({ shape }) => shape.kind === "image" && shape.file === file))
                this.dropRasters(entry);
    }

    /** False for a picture that is too large to keep. */
    private paintCached(entry: Entry, fit: Fit, toCanvas: Matrix): boolean {
        const [a, b, c, d, x, y] = toCanvas;
        const bounds = (entry.bounds ??= this.figures.bounds(entry.picture));
        const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)];
        const pixels = (bounds[2] * across + 2) * (bounds[3] * down + 2);
        if (pixels > largestRaster) return false;

        const isUpright = b === 0 && c === 0;
        if (fit === "seamless" && pixels > 9 && bounds[2] * bounds[3] > 0 && (isUpright || (a === 0 && d === 0))) {
            this.paintTile(entry, bounds, toCanvas);
        } else if (isUpright && fit !== "changing") {
            this.paintUpright(entry, bounds, toCanvas, pixels <= largestPhased ? phases : 1);
        } else {
            const [wide, tall] = [scaleStep(across), scaleStep(down)];
            if (bounds[2] * wide * bounds[3] * tall > 2 * largestRaster) return false;
            const raster = this.raster(entry, bounds, [wide, 0, 0, tall, 0, 0]);
            this.context.setTransform(a / wide, b / wide, c / tall, d / tall, x, y);
            this.context.drawImage(raster.canvas, raster.left, raster.top);
        }
        return true;
    }

    /** Stretched to whole pixels, by less than one, so that no background shows between neighbours. */
    private paintTile(entry: Entry, bounds: Box, toCanvas: Matrix): void {
        const whole = (place: number) => Math.floor(place + 0.5001);
        const exact = mapBox(toCanvas, bounds);
        const [left, top] = [whole(exact[0]), whole(exact[1])];
        const [width, height] = [whole(exact[0] + exact[2]) - left, whole(exact[1] + exact[3]) - top];
        const [a, b, c, d] = [
            (Math.sign(toCanvas[0]) * width) / bounds[2],
            (Math.sign(toCanvas[1]) * height) / bounds[2],
            (Math.sign(toCanvas[2]) * width) / bounds[3],
            (Math.sign(toCanvas[3]) * height) / bounds[3],
        ];
        const [cornerX, cornerY] = mapBox([a, b, c, d, 0, 0], bounds);
        const raster = this.raster(entry, bounds, [a, b, c, d, -cornerX, -cornerY], [0, 0, width, height]);
        this.context.resetTransform();
        this.context.drawImage(raster.canvas, left, top);
    }

    private paintUpright(entry: Entry, bounds: Box, [a, , , d, x, y]: Matrix, steps: number): void {
        // An image snaps by its corner: the middle of one with an odd size lies between pixels, and would blur it.
        const { figures } = entry.picture;
        const isImage = figures.length === 1 && figures[0]?.shape.kind === "image";
        const snap = (place: number, corner: number) => Math.round((place + corner) * steps) / steps - corner;
        const [placeX, placeY] = [snap(x, isImage ? bounds[0] * a : 0), snap(y, isImage ? bounds[1] * d : 0)];
        const [left, top] = [Math.floor(placeX), Math.floor(placeY)];
        const raster = this.raster(entry, bounds, [a, 0, 0, d, placeX - left, placeY - top]);
        this.context.resetTransform();
        this.context.drawImage(raster.canvas, left + raster.left, top + raster.top);
    }

    private raster(entry: Entry, bounds: Box, matrix: Matrix, area?: Box): Raster {
        const key = matrix.map((number) => Math.round(number * 1e5)).join() + (area ? " tile" : "");
        const known = entry.rasters.get(key);
        if (known) return known;

        // The clear margin lets the edges of a turned raster be smoothed.
        const [x, y, width, height] = mapBox(matrix, bounds);
        const box = area ?? [Math.floor(x) - 1, Math.floor(y) - 1, Math.ceil(width) + 3, Math.ceil(height) + 3];
        const surface = newSurface(box[2], box[3]);
        surface.translate(-box[0], -box[1]);
        surface.transform(...matrix);
        this.figures.paint(surface, entry.picture);
        const raster = { canvas: surface.canvas, left: box[0], top: box[1] };
        entry.rasters.set(key, raster);
        this.pixels += raster.canvas.width * raster.canvas.height;
        this.rasterCount++;
        return raster;
    }

    private dropRasters(entry: Entry | undefined): void {
        for (const { canvas } of entry?.rasters.values() ?? []) {
            this.pixels -= canvas.width * canvas.height;
            this.rasterCount--;
        }
        entry?.rasters.clear();
    }
}
