import type { Command, MenuContent } from "./core";
import { byId, element } from "./dom";

function tableOf({ caption, table }: MenuContent): HTMLElement {
    const columns = Math.max(...table.map(({ cells }) => cells.length));
    const rows = table.map(({ heading, cells, isMarked }) => {
        const colSpan = cells.length === 1 ? columns : 1;
        const data = cells.map((cell) => Object.assign(element("td", "", cell), { colSpan }));
        return element("tr", isMarked ? "marked" : "", element("th", "", heading), ...data);
    });
    return element(
        "table",
        columns > 1 ? "columns" : "",
        ...(caption ? [element("caption", "", caption)] : []),
        ...rows,
    );
}

/** Shows the menu that the screens describe. */
export class MenuView {
    private readonly root = element("div", "menu");
    private shown = "null";

    constructor(
        private readonly send: (command: Command) => unknown,
        private readonly pictureOf: (picture: number) => HTMLElement,
    ) {}

    show(content: MenuContent | null, current: number): void {
        const text = JSON.stringify(content);
        if (text !== this.shown) this.build(content);
        this.shown = text;
        const line = this.root.querySelectorAll(".item")[current];
        if (!line || line.classList.contains("current")) return;
        this.root.querySelector(".current")?.classList.remove("current");
        line.classList.add("current");
        // A game in a frame must not take the focus from the page around it.
        if (document.hasFocus()) line.querySelector<HTMLElement>(".label")?.focus();
    }

    private build(content: MenuContent | null): void {
        const scrolled = this.root.firstElementChild?.scrollTop ?? 0;
        const isSamePage = this.root.querySelector("h1")?.textContent === content?.title;
        this.root.replaceChildren();
        if (!content) {
            this.root.remove();
            return;
        }
        const { title, byline, picture, text, table, items, isLocked } = content;
        const isSplit = picture !== null || (table.length > 0 && items.length > 1);
        const panel = element("section", isSplit ? "split" : "", element("h1", title.length > 22 ? "long" : "", title));
        panel.setAttribute("role", "dialog");
        panel.setAttribute("aria-label", title);
        if (byline) panel.append(element("div", "byline", byline));
        const info = element("div", "info");
        if (picture !== null) info.append(this.pictureOf(picture));
        if (text) info.append(element("p", "", text));
        if (table.length) info.append(tableOf(content));
        const lines = items.map((item, index) => this.lineOf(item, index));
        panel.append(info, Object.assign(element("fieldset", "items", ...lines), { disabled: isLocked }));
        this.root.append(panel);
        byId("stage").append(this.root);
        if (isSamePage) panel.scrollTop = scrolled;
    }

    private lineOf({ label, detail, picture, isSetting }: MenuContent["items"][0], item: number): HTMLElement {
        const button = (steps: number, className: string, ...children: (Node | string)[]) =>
            Object.assign(element("button", className, ...children), {
                onclick: () => this.send({ do: "choose", item, steps }),
                // Enter is for the item, so the focus must never rest on a step.
                tabIndex: steps === 0 ? 0 : -1,
            });
        const words = element("span", "", label, ...(detail ? [element("small", "", detail)] : []));
        const line = element(
            "div",
            "item",
            button(0, "label", ...(picture === null ? [] : [this.pictureOf(picture)]), words),
        );
        if (isSetting) {
            line.prepend(button(-1, "step", "−"));
            line.append(button(1, "step", "+"));
        }
        for (const type of ["pointermove", "focusin"])
            line.addEventListener(
                type,
                () => line.classList.contains("current") || this.send({ do: "point-at", item }),
            );
        return line;
    }
}
