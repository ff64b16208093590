// Paints as canvas styles. A canvas has no elliptic, repeating or premultiplied gradient, so those are built here.
import { grown, mapBox, numbersOf } from "./boxes";
import { newSurface } from "./dom";
import type { Box, Color, Gradient, Paint, Stop } from "./drawList";

type Style = string | CanvasGradient | CanvasPattern;

const mostRepeats = 128;
const largestPattern = 2048;

export function cssColor([red, green, blue, alpha]: Color): string {
    return `rgba(${red},${green},${blue},${alpha / 255})`;
}

function mixPremultiplied(from: Color, to: Color, fraction: number): Color {
    const alpha = from[3] + (to[3] - from[3]) * fraction;
    const weight = alpha > 0 ? (to[3] * fraction) / alpha : 1 - fraction;
    const mix = (channel: 0 | 1 | 2) => from[channel] + (to[channel] - from[channel]) * weight;
    return [mix(0), mix(1), mix(2), alpha];
}

/** From 0 to 1, with more stops wherever the opacity changes: a clear stop must not lend its colour to the others. */
function smoothStops(gradient: Gradient): Stop[] {
    const steps = 8;
    const stops: Stop[] = [];
    let from: Stop | undefined;
    for (const to of [...gradient.stops].sort((one, other) => one.offset - other.offset)) {
        for (let step = 0; from && from.color[3] !== to.color[3] && step <= steps; step++) {
            const fraction = step / steps;
            const offset = from.offset + (to.offset - from.offset) * fraction;
            stops.push({ offset, color: mixPremultiplied(from.color, to.color, fraction) });
        }
        if (!from) stops.push({ offset: 0, color: to.color });
        stops.push(to);
        from = to;
    }
    return from ? [...stops, { offset: 1, color: from.color }] : [];
}

/** Lays the stops over a canvas gradient that runs from pass `first` to the start of pass `end`. */
function withStops(style: CanvasGradient, gradient: Gradient, first: number, end: number): CanvasGradient {
    const forward = smoothStops(gradient);
    const backward = forward.map(({ offset, color }) => ({ offset: 1 - offset, color })).reverse();
    for (let pass = first; pass < end; pass++)
        for (const { offset, color } of gradient.spread === "reflect" && pass % 2 !== 0 ? backward : forward)
            style.addColorStop(Math.min(1, (pass - first + offset) / (end - first)), cssColor(color));
    return style;
}

function linearStyle(context: CanvasRenderingContext2D, gradient: Gradient, box: Box, area: Box): Style {
    const [x1, y1, x2, y2] = gradient.geometry;
    const [left, top, width, height] = box;
    // How fast the offset grows along each axis. In a stretched box that is not the direction from start to end.
    const length = Math.max((x2 - x1) ** 2 + (y2 - y1) ** 2, 1e-12);
    const [slopeX, slopeY] = [(x2 - x1) / length / width, (y2 - y1) / length / height];
    const [startX, startY] = [left + x1 * width, top + y1 * height];
    const [least, , range] = mapBox([slopeX, 0, slopeY, 0, -slopeX * startX - slopeY * startY, 0], area);
    const first = gradient.spread === "pad" ? 0 : Math.max(Math.floor(least), -mostRepeats);
    const end = gradient.spread === "pad" ? 1 : Math.min(Math.floor(least + range) + 1, mostRepeats);
    const steepness = Math.max(slopeX ** 2 + slopeY ** 2, 1e-24);
    const at = (offset: number) =>
        [startX + (offset * slopeX) / steepness, startY + (offset * slopeY) / steepness] as const;
    return withStops(context.createLinearGradient(...at(first), ...at(end)), gradient, first, end);
}

function radialStyle(context: CanvasRenderingContext2D, gradient: Gradient, box: Box, area: Box): Style {
    const [centerX, centerY, radiusX, radiusY] = gradient.geometry;
    const fromUnit = new DOMMatrix([box[2], 0, 0, box[3], box[0], box[1]])
        .translate(centerX, centerY)
        .rotate(gradient.angle)
        .scale(radiusX || 1e-6, radiusY || 1e-6);
    // As in Qt, the focus stays inside the circle.
    const inward = Math.min(1, 0.999 / Math.hypot(...gradient.focus));
    const [focusX, focusY] = [gradient.focus[0] * inward, gradient.focus[1] * inward];
    const [left, top, width, height] = mapBox(numbersOf(fromUnit.inverse()), area);
    const reach = Math.hypot(Math.max(-left, left + width), Math.max(-top, top + height)) + 1;
    const passes = Math.min(Math.ceil(reach / (1 - Math.hypot(focusX, focusY))), mostRepeats);
    const end = gradient.spread === "pad" ? 1 : passes;

    // Painted as pixels, so that the ellipse can be stretched without the stroke that shows it.
    const { a, b, c, d } = context.getTransform();
    const pixels = (length: number) => Math.min(Math.ceil(length) + 1, largestPattern);
    const surface = newSurface(pixels(area[2] * Math.hypot(a, b)), pixels(area[3] * Math.hypot(c, d)));
    const { canvas } = surface;
    const toArea = new DOMMatrix([area[2] / canvas.width, 0, 0, area[3] / canvas.height, area[0], area[1]]);
    const style = surface.createRadialGradient(focusX, focusY, 0, focusX * (1 - end), focusY * (1 - end), end);
    surface.setTransform(toArea.inverse().multiply(fromUnit));
    surface.fillStyle = withStops(style, gradient, 0, end);
    surface.fillRect(left, top, width, height);
    const pattern = context.createPattern(canvas, "no-repeat");
    pattern?.setTransform(toArea);
    return pattern ?? "transparent";
}

/** For a figure with this box, painted at most `reach` outside it under the context's present transform. */
export function styleOf(context: CanvasRenderingContext2D, paint: Paint, box: Box, reach: number): Style {
    if (paint.kind === "solid") return cssColor(paint.color);
    // A straight line has a box with no area, which no gradient could be mapped to.
    const frame: Box = [box[0], box[1], Math.max(box[2], 1e-3), Math.max(box[3], 1e-3)];
    return (paint.kind === "linear" ? linearStyle : radialStyle)(context, paint, frame, grown(frame, reach + 1));
}
