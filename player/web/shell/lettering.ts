import { united } from "./boxes";
import type { Box, TextShape } from "./drawList";
import type { Files } from "./files";

// Of the Inter font, in ems.
const capHeight = 0.727;
const lineSpacing = 1.21;

/** By the path of its file. */
const families = new Map<string, string>();

export async function loadFonts(files: Files, paths: string[]): Promise<void> {
    const load = async (family: string, path: string, weight: string) => {
        const face = new FontFace(family, await files.read(path).arrayBuffer(), { weight });
        document.fonts.add(await face.load());
    };
    for (const weight of ["normal", "bold"]) await load("Inter", `font-${weight}`, weight);
    for (const [index, path] of paths.entries()) {
        try {
            await load(`Game${index}`, path, "normal");
            families.set(path, `Game${index}`);
        } catch (cause) {
            // Browsers are stricter about fonts than the desktop. The game then shows in the built-in one.
            console.warn(cause);
        }
    }
}

/** The first letter of a line decides whether it runs from right to left, as on the desktop. */
export function directed(context: CanvasRenderingContext2D, line: string): CanvasRenderingContext2D {
    const first = /[\p{L}\u200e\u200f]/u.exec(line)?.[0] ?? "";
    const isReversed = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(
        first,
    );
    context.direction = isReversed ? "rtl" : "ltr";
    context.textAlign = "left";
    return context;
}

export interface Lettering {
    lines: [text: string, x: number, baseline: number][];
    /** Around the ink. */
    box: Box;
}

/** Breaks at spaces, and within a word only where that is wider than a line, as the desktop does. */
function wrapLines(context: CanvasRenderingContext2D, paragraphs: string[], width: number): string[] {
    const widthOf = (text: string): number => context.measureText(text).width;
    const lettersOf = (word: string): string[] => [...new Intl.Segmenter().segment(word)].map((each) => each.segment);
    const lines: string[] = [];
    for (const paragraph of paragraphs) {
        let [line, gap, used] = ["", "", 0];
        for (const word of paragraph.split(" ")) {
            for (const piece of widthOf(word) <= width ? [word] : lettersOf(word)) {
                const needed = widthOf(gap + piece);
                if (line === "" || used + needed <= width) {
                    [line, used] = [line + gap + piece, used + needed];
                } else {
                    lines.push(line);
                    [line, used] = [piece, widthOf(piece)];
                }
                gap = "";
            }
            gap = " ";
        }
        lines.push(line);
    }
    return lines;
}

/** Also gives the context the text's font. */
export function layOut(context: CanvasRenderingContext2D, shape: TextShape): Lettering {
    const own = families.get(shape.font);
    const style = `${shape.italic ? "italic " : ""}${shape.bold && !own ? "bold " : ""}`;
    const fontOf = (size: number) => `${style}${size}px ${own ? `${own}, ` : ""}Inter, "Noto Color Emoji", sans-serif`;
    let capital = capHeight;
    if (own) {
        context.font = fontOf(1000);
        capital = context.measureText("H").actualBoundingBoxAscent / 1000;
    }
    context.font = fontOf(shape.size);
    // Without hinting, text is equally wide at every zoom.
    context.textRendering = "geometricPrecision";
    const paragraphs = shape.text.split("\n");
    const texts = shape.wrap ? wrapLines(context, paragraphs, shape.width) : paragraphs;
    // Wrapped lines that the part is too low for run on below it.
    const spacing = shape.size * lineSpacing;
    const lowered = shape.wrap ? Math.max(0, texts.length * spacing - Math.max(shape.height, spacing)) / 2 : 0;
    let box: Box | undefined;
    const lines = texts.map((text, index): [string, number, number] => {
        const ink = directed(context, text).measureText(text);
        const x = { left: -shape.width / 2, right: shape.width / 2 - ink.width, center: -ink.width / 2 }[shape.align];
        const baseline = lowered + shape.size * (capital / 2 + (index - (texts.length - 1) / 2) * lineSpacing);
        const line: Box = [
            x - ink.actualBoundingBoxLeft,
            baseline - ink.actualBoundingBoxAscent,
            ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
            ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
        ];
        if (text.trim()) box = united(box ?? line, line);
        return [text, x, baseline];
    });
    return { lines, box: box ?? [0, 0, 0, 0] };
}
