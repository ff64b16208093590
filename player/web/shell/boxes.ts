import type { Box, Matrix } from "./drawList";

export function mapBox([a, b, c, d, x, y]: Matrix, [left, top, width, height]: Box): Box {
    return [
        a * left + c * top + x + Math.min(0, a * width) + Math.min(0, c * height),
        b * left + d * top + y + Math.min(0, b * width) + Math.min(0, d * height),
        Math.abs(a) * width + Math.abs(c) * height,
        Math.abs(b) * width + Math.abs(d) * height,
    ];
}

export function grown([left, top, width, height]: Box, margin: number): Box {
    return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}

export function united(one: Box, other: Box): Box {
    const left = Math.min(one[0], other[0]);
    const top = Math.min(one[1], other[1]);
    const right = Math.max(one[0] + one[2], other[0] + other[2]);
    return [left, top, right - left, Math.max(one[1] + one[3], other[1] + other[3]) - top];
}

export function intersected(one: Box, other: Box): Box {
    const left = Math.max(one[0], other[0]);
    const top = Math.max(one[1], other[1]);
    const right = Math.min(one[0] + one[2], other[0] + other[2]);
    const bottom = Math.min(one[1] + one[3], other[1] + other[3]);
    return [left, top, Math.max(0, right - left), Math.max(0, bottom - top)];
}

export function numbersOf({ a, b, c, d, e, f }: DOMMatrix): Matrix {
    return [a, b, c, d, e, f];
}
