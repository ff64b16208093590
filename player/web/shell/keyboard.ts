import { byId } from "./dom";
import type { Shell } from "./shell";

const renamedKeys: Record<string, string | undefined> = { " ": "Space", Control: "Ctrl" };
/** These would scroll the page around an embedded game. */
const scrollingKeys = /^(Arrow.*|Page.*|Home|End| |Enter)$/;

/** The name that gamecore has for a key. A letter or a digit goes by its place on a US keyboard. */
function nameOf({ key, code }: KeyboardEvent): string {
    const placed = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
    // The digits of the keypad, and keys from an on-screen keyboard, have no such place.
    if (placed ?? key.length === 1)
        return placed ?? renamedKeys[key] ?? (/^(Numpad\d)?$/.test(code) ? key.toUpperCase() : "");
    return renamedKeys[key] ?? key.replace("Arrow", "");
}

/** Only Chromium tells its layout. Elsewhere, a key's local name is known once it has been pressed. */
async function nameKeys(shell: Shell): Promise<void> {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
    for (const [code, typed] of (await keyboard?.getLayoutMap()) ?? [])
        if (code.startsWith("Key")) shell.send({ do: "name-key", key: code.slice(3), typed: typed.toUpperCase() });
}

export function connectKeyboard(shell: Shell): void {
    // By code, because a modifier can change a key between its press and its release.
    const held = new Map<string, { key: string; isTaken: boolean }>();
    addEventListener("keydown", (event) => {
        if (!event.repeat) {
            // Ctrl and + zoom the page. In play, Ctrl may be one of the game's keys.
            const isBrowserShortcut = event.metaKey || (event.ctrlKey && !shell.isPlaying && event.key !== "Escape");
            const typed = event.key.length === 1 && !event.ctrlKey ? event.key.toUpperCase() : "";
            const key = isBrowserShortcut ? "" : nameOf(event);
            const { isTaken } = shell.send({ do: "press", key, typed: isBrowserShortcut ? "" : typed, byTouch: false });
            if (key === "F3") byId("rate").toggleAttribute("hidden");
            held.set(event.code, { key, isTaken: isTaken || key === "F3" });
        }
        if (held.get(event.code)?.isTaken === true || scrollingKeys.test(event.key)) event.preventDefault();
    });
    addEventListener("keyup", (event) => {
        const key = held.get(event.code)?.key;
        held.delete(event.code);
        // Firefox would click the focused button as Space comes up.
        if (event.key === " ") event.preventDefault();
        if (key && ![...held.values()].some((other) => other.key === key)) shell.send({ do: "release", key });
    });
    addEventListener("blur", () => {
        held.clear();
    });
    // The browser may refuse this inside an iframe.
    nameKeys(shell).catch(console.warn);
}
