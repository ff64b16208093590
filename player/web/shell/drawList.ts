// A DrawList as core/PictureJson.cpp and core/FrameEncoder.cpp write it.

/** From 0 to 255, not premultiplied. */
export type Color = [red: number, green: number, blue: number, alpha: number];
export type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];
export type Box = [left: number, top: number, width: number, height: number];

export interface Stop {
    offset: number;
    color: Color;
}

/** Its geometry is that of Paint in gamecore/base/Color.h. */
export interface Gradient {
    kind: "linear" | "radial";
    stops: Stop[];
    geometry: [number, number, number, number];
    spread: "pad" | "reflect" | "repeat";
    focus: [number, number];
    angle: number;
}

export type Paint = { kind: "solid"; color: Color } | Gradient;

export interface Pen {
    paint: Paint;
    width: number;
    /** How far it can lie outside the figure's box. */
    reach: number;
    cap: CanvasLineCap;
    join: CanvasLineJoin;
    miterLimit: number;
    dashes: number[];
    dashOffset: number;
}

export interface ImageShape {
    kind: "image";
    file: string;
    columns: number;
    rows: number;
    frame: number;
    /** Of a tile: its pixels in the image. */
    source: Box | null;
    isCrisp: boolean;
    tint: Color;
}

export interface TextShape {
    kind: "text";
    text: string;
    size: number;
    /** The path of a file, or empty for the built-in font. */
    font: string;
    bold: boolean;
    italic: boolean;
    wrap: boolean;
    width: number;
    height: number;
    align: "center" | "left" | "right";
}

export type Outline =
    { kind: "rectangle"; radius: number } | { kind: "ellipse" } | { kind: "path"; data: string; rule: CanvasFillRule };

export interface Figure {
    shape: Outline | ImageShape | TextShape;
    box: Box;
    matrix: Matrix;
    opacity: number;
    clips: { data: string; matrix: Matrix; box: Box }[];
    fill: Paint | null;
    pen: Pen | null;
}

/** In the order of BlendMode, by which blends are numbered. */
export const compositions = ["source-over", "lighter", "multiply"] as const;

export interface FigureGroup {
    first: number;
    end: number;
    opacity: number;
    blend: number;
    box: Box;
}

export interface Picture {
    figures: Figure[];
    groups: FigureGroup[];
    /** Generous. */
    box: Box;
    isWorthCaching: boolean;
}

/** In the order of DrawItem::Fit, and then two of the encoder's own. */
export const fits = ["steady", "changing", "seamless", "particle", "group"] as const;
export type Fit = (typeof fits)[number];

export interface Item {
    picture: number;
    fit: Fit;
    opacity: number;
    /** A group's takes the unit square to its bounds. */
    matrix: Matrix;
    blend: number;
    /** As 0xrrggbbaa: what multiplies a particle, or covers a group. */
    color: number;
    /** How many of the next items lie in this group. */
    members: number;
}

export function unpacked(color: number): Color {
    return [color >>> 24, (color >>> 16) & 255, (color >>> 8) & 255, color & 255];
}

export interface Frame {
    background: Color;
    /** Pictures by number, since the last frame. */
    added: [number, Picture][];
    gone: number[];
    items: Item[];
}
