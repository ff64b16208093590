import { byId, element } from "./dom";

export interface Row {
    left: string;
    right: string;
    isMarked?: boolean;
}

export interface MenuItem {
    label: string;
    choose: () => void;
    /** For a setting: called with -1 or 1. */
    adjust?: (steps: number) => void;
}

export interface MenuContent {
    title: string;
    text?: string;
    table?: Row[];
    items: MenuItem[];
    /** On Escape. */
    back?: () => void;
}

function tableOf(rows: Row[]): HTMLElement {
    const rowOf = ({ left, right, isMarked }: Row) =>
        element("tr", isMarked ? "marked" : "", element("th", "", left), element("td", "", right));
    return element("table", "", ...rows.map(rowOf));
}

/** A screen of text and choices over the game, for keyboard, pointer and gamepad alike. */
export class Menu {
    private readonly root = element("div", "menu");
    private content: MenuContent;

    constructor(
        private readonly describe: () => MenuContent,
        private current = 0,
    ) {
        this.content = describe();
        byId("stage").append(this.root);
        this.refresh();
    }

    /** The same menu, shown anew at the same item. */
    reopened(): Menu {
        return new Menu(this.describe, this.current);
    }

    close(): void {
        this.root.remove();
    }

    /** Asks for the content again, when a setting that it shows has changed. */
    refresh(): void {
        this.content = this.describe();
        const { title, text, table, items } = this.content;
        const panel = element("section", "", element("h1", title.length > 22 ? "long" : "", title));
        panel.setAttribute("role", "dialog");
        panel.setAttribute("aria-label", title);
        if (text) panel.append(element("p", "", text));
        if (table?.length) panel.append(tableOf(table));
        panel.append(...items.map((item, index) => this.lineOf(item, index)));
        this.root.replaceChildren(panel);
        this.moveTo(this.current);
    }

    /** Takes the `key` of a keyboard event. False for one that means nothing here. */
    press(key: string): boolean {
        const { items, back } = this.content;
        const item = items[this.current];
        if (key === "ArrowUp" || key === "ArrowDown")
            this.moveTo((this.current + items.length + (key === "ArrowUp" ? -1 : 1)) % items.length);
        else if (key === "ArrowLeft" || key === "ArrowRight") item?.adjust?.(key === "ArrowLeft" ? -1 : 1);
        else if (key === "Enter" || key === " " || (key === "Pause" && !back)) item?.choose();
        else if (key === "Escape" || key === "GoBack" || key === "Pause") back?.();
        else return false;
        return true;
    }

    private lineOf({ label, choose, adjust }: MenuItem, index: number): HTMLElement {
        const button = (text: string, className: string, onclick: () => void) =>
            Object.assign(element("button", className, text), { onclick });
        const line = element("div", "item", button(label, "label", choose));
        if (adjust) {
            line.prepend(button("−", "step", adjust.bind(null, -1)));
            line.append(button("+", "step", adjust.bind(null, 1)));
        }
        for (const type of ["pointermove", "focusin"])
            line.addEventListener(type, () => {
                if (index !== this.current) this.moveTo(index);
            });
        return line;
    }

    private moveTo(index: number): void {
        this.current = index;
        const lines = this.root.querySelectorAll(".item");
        lines.forEach((line, place) => line.classList.toggle("current", place === index));
        // A game in a frame must not take the focus from the page around it.
        if (document.hasFocus()) lines[index]?.querySelector<HTMLElement>(".label")?.focus();
    }
}
