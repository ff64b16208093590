import type { Core } from "./core";

const namedKeys: Record<string, string | undefined> = {
    ArrowLeft: "Left",
    ArrowRight: "Right",
    ArrowUp: "Up",
    ArrowDown: "Down",
    " ": "Space",
    Enter: "Enter",
    Control: "Ctrl",
    Shift: "Shift",
    Alt: "Alt",
    Tab: "Tab",
    Backspace: "Backspace",
};

/** The name that input bindings have for a key. Where it types no Latin letter or digit, its position decides. */
function nameOf({ key, code }: KeyboardEvent): string {
    if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
    return namedKeys[key] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "";
}

export interface KeyTaker {
    readonly isPlaying: boolean;
    /** The `key` of a keyboard event. Returns whether it meant something. */
    takeKey(key: string): boolean;
}

export function isBound(core: Core, name: string): boolean {
    return core.game.inputs.some((input) => input.keys.includes(name));
}

export function connectKeyboard(core: Core, taker: KeyTaker): void {
    // By code, because Shift changes a key's name between its press and its release.
    const held = new Map<string, string>();
    addEventListener("keydown", (event) => {
        const name = nameOf(event);
        const isGames = taker.isPlaying && isBound(core, name);
        // Arrows and Space would scroll the page around an embedded game.
        if (isGames || /^(Arrow.*| |Enter)$/.test(event.key)) event.preventDefault();
        if (event.repeat) return;
        if (isGames) {
            held.set(event.code, name);
            core.setButton(name, true);
        } else if (!event.ctrlKey && !event.metaKey && taker.takeKey(event.key)) {
            event.preventDefault();
        }
    });
    addEventListener("keyup", (event) => {
        const name = held.get(event.code);
        held.delete(event.code);
        if (name && ![...held.values()].includes(name)) core.setButton(name, false);
    });
    addEventListener("blur", () => {
        held.clear();
        core.releaseAll();
    });
}
