// Paints frames from cached rasters, placed as gamecore/paint/Renderer.cpp places them.
import { keepsToAxes, mapBox, mapOnto, wholePixelsOf } from "./boxes";
import { cssColor } from "./brushes";
import { newSurface } from "./dom";
import {
    type Box,
    type Color,
    compositions,
    type Fit,
    type Frame,
    type Item,
    type Matrix,
    type Picture,
    unpacked,
} from "./drawList";
import { cutOut, type FigurePainter, leastCrispScale } from "./figures";
import { paintTogether } from "./groups";
import type { Size } from "./images";

const cachePixels = 32e6;
const mostRasters = 8000;
const largestRaster = 6e6;
/** Up to this many pixels, a picture is kept at several offsets within a pixel, so that slow motion looks smooth. */
const largestPhased = 128 * 128;
const phases = 4;
/** In units. What is thinner would be seen to swell and shrink as it moves. */
const thinnestBlock = 4;

interface Raster {
    canvas: HTMLCanvasElement;
    left: number;
    top: number;
}

interface Entry {
    picture: Picture;
    /** These three are found out when first needed. */
    bounds?: Box;
    crispDensity?: Size | null;
    hasStraightEdge?: boolean;
    rasters: Map<string, Raster>;
}

/** The next of a few sizes, so that something that grows needs few rasters. */
function scaleStep(scale: number): number {
    return 2 ** (Math.ceil(Math.log2(Math.max(scale, 0.125)) * 2 - 1e-6) / 2);
}

/** Whether an eighth of one side shows as strongly as the pixels next to it, which a curve or a soft edge does not. */
function endsStraight({ data, width, height }: ImageData): boolean {
    const alpha = (index: number) => data[4 * index + 3] ?? 0;
    const isStraight = (first: number, step: number, length: number, inwards: number) => {
        const side = Array.from({ length }, (_, along) => first + along * step);
        return 8 * side.filter((index) => alpha(index) >= Math.max(24, alpha(index + inwards) - 2)).length > length;
    };
    return (
        isStraight(0, 1, width, width) ||
        isStraight(width * (height - 1), 1, width, -width) ||
        isStraight(0, width, height, 1) ||
        isStraight(width - 1, width, height, -1)
    );
}

function isThickEnough(bounds: Box, toCanvas: Matrix): boolean {
    const shown = mapBox(toCanvas, bounds);
    return Math.min(bounds[2], bounds[3]) >= thinnestBlock && Math.min(shown[2], shown[3]) >= 1;
}

export class Renderer {
    private readonly entries = new Map<number, Entry>();
    private pixels = 0;
    private rasterCount = 0;

    constructor(
        /** While a group is painted, its surface. */
        private context: CanvasRenderingContext2D,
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
        context.globalCompositeOperation = "source-over";
        context.fillStyle = cssColor([red, green, blue, 255]);
        context.fillRect(0, 0, context.canvas.width, context.canvas.height);
        this.paintItems(frame.items, scale, [0, 0]);
    }

    /** `corner` is where the context lies on the canvas. */
    private paintItems(items: Item[], scale: number, corner: Size): void {
        const { context } = this;
        let skipped = 0;
        for (const [index, { picture, fit, opacity, matrix, blend, color, members }] of items.entries()) {
            if (skipped-- > 0) continue;
            skipped = members;
            const toCanvas = matrix.map((number) => number * scale) as Matrix;
            toCanvas[4] -= corner[0];
            toCanvas[5] -= corner[1];
            context.globalAlpha = Math.min(opacity, 1);
            if (fit === "group") {
                context.setTransform(...toCanvas);
                this.paintGroup(items.slice(index + 1, index + 1 + members), scale, corner, blend, unpacked(color));
            }
            const entry = this.entries.get(picture);
            if (!entry) continue;
            if (this.pixels > cachePixels || this.rasterCount > mostRasters)
                for (const each of this.entries.values()) this.dropRasters(each);
            context.globalCompositeOperation = compositions[blend] ?? "source-over";
            if (fit === "particle") {
                this.paintParticle(entry, toCanvas, unpacked(color));
            } else if (!entry.picture.isWorthCaching || !this.paintCached(entry, fit, toCanvas)) {
                context.setTransform(
                    ...(entry.picture.isWorthCaching ? toCanvas : this.stretchedToPixels(entry, toCanvas)),
                );
                this.figures.paint(context, entry.picture, blend);
            }
        }
    }

    /** The context's transform takes the unit square to the group's bounds. */
    private paintGroup(members: Item[], scale: number, corner: Size, blend: number, overlay: Color): void {
        const outer = this.context;
        paintTogether(outer, [0, 0, 1, 1], blend, (surface, [left, top]) => {
            this.context = surface;
            this.paintItems(members, scale, [corner[0] + left, corner[1] + top]);
            this.context = outer;
            surface.resetTransform();
            surface.globalAlpha = 1;
            surface.globalCompositeOperation = "source-atop";
            surface.fillStyle = cssColor(overlay);
            surface.fillRect(0, 0, surface.canvas.width, surface.canvas.height);
        });
    }

    private paintParticle(entry: Entry, [a, b, c, d, x, y]: Matrix, [red, green, blue, alpha]: Color): void {
        const { context } = this;
        const bounds = this.boundsOf(entry);
        context.globalAlpha *= alpha / 255;
        const [only, second] = entry.picture.figures;
        const isWhite = only?.fill?.kind === "solid" && only.fill.color.every((channel) => channel === 255);
        const isBox = only?.shape.kind === "rectangle" && only.shape.radius === 0 && keepsToAxes(only.matrix);
        // A raster would blur the edges of a square that lies on whole pixels.
        if (isWhite && isBox && !second && !only.pen && only.clips.length === 0 && only.opacity === 1) {
            context.setTransform(a, b, c, d, x, y);
            context.fillStyle = cssColor([red, green, blue, 255]);
            context.fillRect(...bounds);
            return;
        }
        const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)];
        const density = this.crispDensityOf(entry);
        const isCrisp = density !== null && Math.min(across / density[0], down / density[1]) >= leastCrispScale;
        const scale: Size = isCrisp ? density : [scaleStep(across), scaleStep(down)];
        if (bounds[2] * scale[0] * bounds[3] * scale[1] > 2 * largestRaster) return;
        // A canvas cannot tint as it draws, so each colour needs a raster. Near ones share.
        const near = (channel: number) => Math.round(channel / 5) * 5;
        context.imageSmoothingEnabled = !isCrisp;
        this.paintWarped(entry, bounds, [a, b, c, d, x, y], scale, isCrisp, [near(red), near(green), near(blue), 255]);
        context.imageSmoothingEnabled = true;
    }

    /** Drops what was painted from an image. */
    forget(file: string): void {
        for (const entry of this.entries.values())
            if (entry.picture.figures.some(({ shape }) => shape.kind === "image" && shape.file === file))
                this.dropRasters(entry);
    }

    private boundsOf(entry: Entry): Box {
        return (entry.bounds ??= this.figures.bounds(entry.picture));
    }

    private crispDensityOf(entry: Entry): Size | null {
        if (entry.crispDensity === undefined) entry.crispDensity = this.figures.crispDensity(entry.picture);
        return entry.crispDensity;
    }

    /** False for a picture that is too large to keep. */
    private paintCached(entry: Entry, fit: Fit, toCanvas: Matrix): boolean {
        const [a, b, c, d] = toCanvas;
        const bounds = this.boundsOf(entry);
        const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)];
        const pixels = (bounds[2] * across + 2) * (bounds[3] * down + 2);
        if (pixels > largestRaster) return false;

        const density = this.crispDensityOf(entry);
        const enlargement = density ? Math.min(across / density[0], down / density[1]) : 0;
        const isCrisp = enlargement >= leastCrispScale;
        const isFlush =
            keepsToAxes(toCanvas) &&
            bounds[2] * bounds[3] > 0 &&
            ((fit === "seamless" && pixels > 9) || isCrisp || this.mayHaveNeighbours(entry, bounds, toCanvas));
        if (isFlush && fit !== "changing") {
            this.paintTile(entry, bounds, toCanvas, enlargement >= 2);
            return true;
        }
        if (b === 0 && c === 0 && !isFlush && fit !== "changing") {
            this.paintUpright(entry, bounds, toCanvas, pixels <= largestPhased ? phases : 1);
            return true;
        }
        // One crisp image keeps its own pixels. Several may lie between each other's, so they get as many as show.
        const [first, second] = entry.picture.figures;
        const factor = first && !second && keepsToAxes(first.matrix) ? 1 : 2 ** Math.ceil(Math.log2(enlargement));
        const scale: Size =
            density && isCrisp ? [density[0] * factor, density[1] * factor] : [scaleStep(across), scaleStep(down)];
        if (bounds[2] * scale[0] * bounds[3] * scale[1] > 2 * largestRaster) return false;
        this.context.imageSmoothingEnabled = !isCrisp;
        if (isFlush) this.paintResizing(entry, bounds, toCanvas, scale);
        else this.paintWarped(entry, bounds, toCanvas, scale, isCrisp);
        this.context.imageSmoothingEnabled = true;
        return true;
    }

    /** Whether another sprite could lie flush against it, so that it must be placed as a tile is. */
    private mayHaveNeighbours(entry: Entry, bounds: Box, toCanvas: Matrix): boolean {
        if (!isThickEnough(bounds, toCanvas) || entry.picture.figures.every(({ shape }) => shape.kind === "text"))
            return false;
        // A large picture lies on whole pixels anyway.
        const [, , width, height] = mapBox(toCanvas, bounds);
        if (width * height > largestPhased) return true;
        if (entry.hasStraightEdge === undefined) {
            const side = (pixels: number) => Math.min(Math.max(Math.round(pixels), 16), 256);
            const box: Box = [0, 0, side(width), side(height)];
            const surface = newSurface(box[2], box[3]);
            surface.setTransform(...mapOnto([1, 0, 0, 1, 0, 0], bounds, box));
            this.figures.paint(surface, entry.picture);
            entry.hasStraightEdge = endsStraight(surface.getImageData(...box));
        }
        return entry.hasStraightEdge;
    }

    /** Stretches an uncached picture to whole pixels, as tiles are. Its parts decide, as it has no pixels to test. */
    private stretchedToPixels({ picture }: Entry, toCanvas: Matrix): Matrix {
        const isBlock = picture.figures.some(({ shape }) => shape.kind === "rectangle" || shape.kind === "image");
        if (!isBlock || !keepsToAxes(toCanvas)) return toCanvas;
        const bounds = this.figures.bounds(picture);
        if (!isThickEnough(bounds, toCanvas)) return toCanvas;
        return mapOnto(toCanvas, bounds, wholePixelsOf(mapBox(toCanvas, bounds)));
    }

    /**
     * Stretched to whole pixels, by less than one, so that no background shows between neighbours. With `keepsPixels`
     * it is cropped instead, since the wider and narrower pixels of enlarged art would otherwise change places.
     */
    private paintTile(entry: Entry, bounds: Box, toCanvas: Matrix, keepsPixels: boolean): void {
        const exact = mapBox(toCanvas, bounds);
        const [left, top, width, height] = wholePixelsOf(exact);
        if (width === 0 || height === 0) return;
        const painted = (length: number, pixels: number) =>
            Math.max(pixels, keepsPixels ? Math.ceil(length - 1e-3) : 0);
        const area: Box = [0, 0, painted(exact[2], width), painted(exact[3], height)];
        const raster = this.raster(entry, bounds, mapOnto(toCanvas, bounds, area), area);
        this.context.resetTransform();
        this.context.drawImage(raster.canvas, 0, 0, width, height, left, top, width, height);
    }

    /** The same for a tile that has another size in each frame. */
    private paintResizing(entry: Entry, bounds: Box, toCanvas: Matrix, [wide, tall]: Size): void {
        const area: Box = [0, 0, Math.ceil(bounds[2] * wide - 1e-3), Math.ceil(bounds[3] * tall - 1e-3)];
        const raster = this.raster(entry, bounds, mapOnto([1, 0, 0, 1, 0, 0], bounds, area), area);
        this.context.setTransform(...mapOnto(toCanvas, area, wholePixelsOf(mapBox(toCanvas, bounds))));
        this.context.drawImage(raster.canvas, 0, 0);
    }

    private paintWarped(
        entry: Entry,
        bounds: Box,
        [a, b, c, d, x, y]: Matrix,
        [wide, tall]: Size,
        isCrisp: boolean,
        tint?: Color,
    ): void {
        // A crisp image's pixels must lie on the raster's.
        const [left, top] = isCrisp ? [bounds[0] * wide, bounds[1] * tall] : [0, 0];
        const raster = this.raster(entry, bounds, [wide, 0, 0, tall, -left, -top], undefined, tint);
        this.context.setTransform(a / wide, b / wide, c / tall, d / tall, x, y);
        this.context.drawImage(raster.canvas, raster.left + left, raster.top + top);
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

    private raster(entry: Entry, bounds: Box, matrix: Matrix, area?: Box, tint?: Color): Raster {
        const key =
            matrix.map((number) => Math.round(number * 1e5)).join() +
            (area ? " tile" : "") +
            (tint ? ` ${tint.join()}` : "");
        const known = entry.rasters.get(key);
        if (known) return known;

        // The clear margin lets the edges of a turned raster be smoothed.
        const [x, y, width, height] = mapBox(matrix, bounds);
        const box = area ?? [Math.floor(x) - 1, Math.floor(y) - 1, Math.ceil(width) + 3, Math.ceil(height) + 3];
        const surface = newSurface(box[2], box[3]);
        surface.translate(-box[0], -box[1]);
        surface.transform(...matrix);
        this.figures.paint(surface, entry.picture);
        const canvas = tint
            ? cutOut(surface.canvas, [0, 0, surface.canvas.width, surface.canvas.height], tint)
            : surface.canvas;
        const raster = { canvas, left: box[0], top: box[1] };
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
