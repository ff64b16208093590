// The mouse, and a finger on the game, which is the left button.
import { byId } from "./dom";
import type { Shell } from "./shell";
import type { View } from "./view";

/** In the order of the bits of `buttons`. */
const mouseButtons = ["Mouse Left", "Mouse Right", "Mouse Middle"];

export function connectPointer(shell: Shell, view: View): void {
    let held = 0;
    /** The last finger to come down on the game. Others, such as a thumb on the margin, are ignored. */
    let finger: number | undefined;
    const take = (event: PointerEvent) => {
        const byTouch = event.pointerType === "touch";
        const isOnGame = event.target === byId("view");
        if (event.type === "pointerdown") {
            // A locked menu waits for taps to stop, too.
            if (!shell.isPlaying) shell.send({ do: "press", key: "", typed: "", byTouch });
            else if (!byTouch || !isOnGame) shell.send({ do: "refresh", byTouch });
            finger = byTouch && isOnGame ? event.pointerId : finger;
        }
        if (byTouch && event.pointerId !== finger) return;
        const [x, y] = view.placeOf(event);
        if (event.type !== "pointercancel") shell.send({ do: "move", x, y });
        const buttons = shell.isPlaying ? event.buttons : 0;
        mouseButtons.forEach((key, bit) => {
            if (!(((buttons ^ held) >> bit) & 1)) return;
            shell.send((buttons >> bit) & 1 ? { do: "press", key, typed: "", byTouch } : { do: "release", key });
        });
        held = buttons;
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
        addEventListener(type, take);
    addEventListener("contextmenu", (event) => {
        if (shell.isPlaying) event.preventDefault();
    });
}
