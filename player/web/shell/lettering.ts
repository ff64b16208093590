import { united } from "./boxes";
import type { Box, TextShape } from "./drawList";
import type { Files } from "./files";

// Of the Inter font, in ems.
const capHeight = 0.727;
const lineSpacing = 1.21;

export async function loadFonts(files: Files): Promise<void> {
    for (const weight of ["normal", "bold"]) {
        const face = new FontFace("Inter", await files.read(`font-${weight}`).arrayBuffer(), { weight });
        document.fonts.add(await face.load());
    }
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
    context.font = `${shape.italic ? "italic " : ""}${shape.bold ? "bold " : ""}${shape.size}px Inter, sans-serif`;
    // Without hinting, text is equally wide at every zoom.
    context.textRendering = "geometricPrecision";
    const paragraphs = shape.text.split("\n");
    const texts = shape.wrap ? wrapLines(context, paragraphs, shape.width) : paragraphs;
    // Wrapped lines that the part is too low for run on below it.
    const spacing = shape.size * lineSpacing;
    const lowered = shape.wrap ? Math.max(0, texts.length * spacing - Math.max(shape.height, spacing)) / 2 : 0;
    let box: Box | undefined;
    const lines = texts.map((text, index): [string, number, number] => {
        const ink = context.measureText(text);
        const x = { left: -shape.width / 2, right: shape.width / 2 - ink.width, center: -ink.width / 2 }[shape.align];
        const baseline = lowered + shape.size * (capHeight / 2 + (index - (texts.length - 1) / 2) * lineSpacing);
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
