import { say } from "./words";

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className = "",
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/** An element of page.html. */
export function byId(id: string): HTMLElement {
    const found = document.getElementById(id);
    if (!found) throw new Error(say("damaged", id));
    return found;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext("2d");
    if (!context) throw new Error(say("noCanvas"));
    return context;
}

/** An off-screen canvas, of at least one pixel. */
export function newSurface(width: number, height: number): CanvasRenderingContext2D {
    const canvas = element("canvas");
    canvas.width = Math.max(1, width);
    canvas.height = Math.max(1, height);
    return contextOf(canvas);
}
