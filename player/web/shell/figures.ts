// Paints pictures as gamecore/paint/FigurePainter.cpp does on the desktop.
import { grown, intersected, keepsToAxes, mapBox, mapOnto, numbersOf, united, wholePixelsOf } from "./boxes";
import { styleOf } from "./brushes";
import { newSurface } from "./dom";
import type { Box, Color, Figure, ImageShape, Outline, Pen, Picture, TextShape } from "./drawList";
import { paintTogether } from "./groups";
import type { Images, Size } from "./images";
import { directed, layOut } from "./lettering";

/** A crisp image that shows smaller than this is smoothed as any other, since it would sparkle. */
export const leastCrispScale = 0.999;

function pathOf(shape: Outline, [left, top, width, height]: Box): Path2D {
    if (shape.kind === "path") return new Path2D(shape.data);
    const path = new Path2D();
    if (shape.kind === "ellipse") {
        path.ellipse(left + width / 2, top + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    } else {
        // From where Qt starts, which places the dashes.
        const [right, bottom, radius] = [left + width, top + height, Math.max(0, shape.radius)];
        path.moveTo(left, top + radius);
        path.arcTo(left, top, right, top, radius);
        path.arcTo(right, top, right, bottom, radius);
        path.arcTo(right, bottom, left, bottom, radius);
        path.arcTo(left, bottom, left, top, radius);
    }
    path.closePath();
    return path;
}

function applyPen(context: CanvasRenderingContext2D, pen: Pen, box: Box): void {
    context.strokeStyle = styleOf(context, pen.paint, box, pen.reach);
    context.lineWidth = pen.width;
    context.lineCap = pen.cap;
    context.lineJoin = pen.join;
    context.miterLimit = pen.miterLimit;
    context.setLineDash(pen.dashes);
    context.lineDashOffset = pen.dashOffset;
}

function paintOutline(context: CanvasRenderingContext2D, { box, fill, pen }: Figure, shape: Outline): void {
    const path = pathOf(shape, box);
    if (fill) {
        context.fillStyle = styleOf(context, fill, box, 0);
        context.fill(path, shape.kind === "path" ? shape.rule : "nonzero");
    }
    if (pen) {
        applyPen(context, pen, box);
        context.stroke(path);
    }
}

function paintText(context: CanvasRenderingContext2D, { fill, pen }: Figure, shape: TextShape): void {
    const { lines, box } = layOut(context, shape);
    // An outline over letters would eat into them.
    if (pen) {
        applyPen(context, pen, box);
        for (const line of lines) directed(context, line[0]).strokeText(...line);
    }
    if (fill) {
        context.fillStyle = styleOf(context, fill, box, 0);
        for (const line of lines) directed(context, line[0]).fillText(...line);
    }
}

/** What shows of a copy of an image, whose own size is given. */
function areaShown(
    image: ImageBitmap,
    [fullWidth, fullHeight]: Size,
    { columns, rows, frame, source }: ImageShape,
): Box {
    if (source) return wholePixelsOf(mapBox([image.width / fullWidth, 0, 0, image.height / fullHeight, 0, 0], source));
    const [width, height] = [Math.floor(image.width / columns), Math.floor(image.height / rows)];
    return [(frame % columns) * width, Math.floor(frame / columns) * height, width, height];
}

/** A frame or a tile is cut out first: smoothing would otherwise blend in its neighbours. */
export function cutOut<Source extends ImageBitmap | HTMLCanvasElement>(
    image: Source,
    area: Box,
    tint: Color,
): Source | HTMLCanvasElement {
    const isTinted = tint.some((channel) => channel !== 255);
    if (area.join() === [0, 0, image.width, image.height].join() && !isTinted) return image;
    const surface = newSurface(area[2], area[3]);
    const { width, height } = surface.canvas;
    surface.drawImage(image, -area[0], -area[1]);
    if (isTinted) {
        const pixels = surface.getImageData(0, 0, width, height);
        pixels.data.set(pixels.data.map((value, index) => (value * (tint[index % 4] ?? 255)) / 255));
        surface.putImageData(pixels, 0, 0);
    }
    return surface.canvas;
}

export class FigurePainter {
    private readonly ruler = newSurface(1, 1);

    constructor(private readonly images: Images) {}

    paint(context: CanvasRenderingContext2D, picture: Picture, blend = 0): void {
        const { figures, groups } = picture;
        let [figure, group] = [0, 0];
        const paintUpTo = (target: CanvasRenderingContext2D, end: number): void => {
            while (figure < end) {
                const [next, inner] = [figures[figure], groups[group]];
                target.save();
                if (inner?.first === figure) {
                    group++;
                    target.globalAlpha *= inner.opacity;
                    paintTogether(target, inner.box, inner.blend, (surface) => {
                        paintUpTo(surface, inner.end);
                    });
                } else {
                    figure++;
                    if (next) this.paintFigure(target, next);
                }
                target.restore();
            }
        };
        if (
            blend === 0 &&
            (context.globalAlpha === 1 || figures.length === 1) &&
            groups.every((each) => each.blend === 0)
        )
            paintUpTo(context, figures.length);
        else
            paintTogether(context, picture.box, blend, (surface) => {
                paintUpTo(surface, figures.length);
            });
    }

    /** Leaves the context changed. */
    private paintFigure(context: CanvasRenderingContext2D, figure: Figure): void {
        for (const { data, matrix } of figure.clips) {
            const clip = new Path2D();
            clip.addPath(new Path2D(data), new DOMMatrix(matrix));
            context.clip(clip, "evenodd");
        }
        context.transform(...figure.matrix);
        context.globalAlpha *= figure.opacity;
        const { shape } = figure;
        if (shape.kind === "image") this.paintImage(context, figure.box, shape);
        else if (shape.kind === "text") paintText(context, figure, shape);
        else paintOutline(context, figure, shape);
    }

    /** Around all that the picture paints. */
    bounds(picture: Picture): Box {
        return picture.figures
            .map(({ shape, box, pen, matrix, clips }) => {
                const own = shape.kind === "text" ? grown(layOut(this.ruler, shape).box, 1) : box;
                return clips.map((clip) => clip.box).reduce(intersected, mapBox(matrix, grown(own, pen?.reach ?? 0)));
            })
            .reduce(united);
    }

    /** Of a picture that has nothing but crisp images: how many of their pixels it has to a unit. */
    crispDensity(picture: Picture): Size | null {
        let most: Size = [0, 0];
        for (const { shape, box, matrix } of picture.figures) {
            if (shape.kind !== "image" || !shape.isCrisp) return null;
            const [a, b, c, d] = matrix;
            const [width, height] = this.pixelsShown(shape);
            const own: Size = [width / (box[2] * Math.hypot(a, b)), height / (box[3] * Math.hypot(c, d))];
            if (!Number.isFinite(own[0] + own[1])) return null;
            if (b !== 0 || c !== 0) own.fill(Math.max(...own));
            most = [Math.max(most[0], own[0]), Math.max(most[1], own[1])];
        }
        return most;
    }

    private pixelsShown({ file, columns, rows, source }: ImageShape): Size {
        const [width, height] = this.images.sizeOf(file);
        if (source) return [source[2], source[3]];
        return [Math.max(1, Math.floor(width / columns)), Math.max(1, Math.floor(height / rows))];
    }

    private paintImage(context: CanvasRenderingContext2D, box: Box, shape: ImageShape): void {
        const matrix = numbersOf(context.getTransform());
        const [a, b, c, d] = matrix;
        const [wide, tall] = [box[2] * Math.hypot(a, b), box[3] * Math.hypot(c, d)];
        const [size, own] = [this.images.sizeOf(shape.file), this.pixelsShown(shape)];
        const image = this.images.get(shape.file, [(wide * size[0]) / own[0], (tall * size[1]) / own[1]]);
        if (!image) return;
        const area = areaShown(image, size, shape);
        const isCrisp = shape.isCrisp && Math.min(wide / own[0], tall / own[1]) >= leastCrispScale;
        if (isCrisp && keepsToAxes(matrix))
            context.setTransform(...mapOnto(matrix, box, wholePixelsOf(mapBox(matrix, box))));
        context.imageSmoothingEnabled = !isCrisp;
        // Plain smoothing samples only four pixels, which sparkles when an image shrinks a lot.
        context.imageSmoothingQuality = 2 * wide < area[2] ? "high" : "low";
        context.drawImage(cutOut(image, area, shape.tint), ...box);
    }
}
