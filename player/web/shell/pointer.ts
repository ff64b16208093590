// The mouse, and touch. A finger on the game is the left button; the game's other inputs get buttons on the screen.
import type { Core } from "./core";
import { byId, element } from "./dom";
import type { KeyTaker } from "./keyboard";
import type { View } from "./view";

/** In the order of the bits of `buttons`. */
const mouseButtons = ["Mouse Left", "Mouse Right", "Mouse Middle"];
const arrows = new Map(Object.entries({ left: "←", right: "→", up: "↑", down: "↓" }));

function touchButton(core: Core, label: string, key: string): HTMLElement {
    const button = element("button", "", label);
    button.tabIndex = -1;
    for (const type of ["pointerdown", "pointerup", "pointercancel", "pointerleave"])
        button.addEventListener(type, () => {
            core.setButton(key, button.classList.toggle("held", type === "pointerdown"));
        });
    return button;
}

function addTouchButtons(core: Core, taker: KeyTaker): void {
    const [steering, others] = [element("div", "arrows"), element("div", "others")];
    for (const { name, keys } of core.game.inputs) {
        const key = keys.find((each) => each !== "Mouse Left");
        const arrow = arrows.get(name.toLowerCase());
        if (key) (arrow ? steering : others).append(touchButton(core, arrow ?? name, key));
    }
    const pause = element("button", "pause", "Pause");
    pause.onclick = () => taker.takeKey("Pause");
    byId("touch").append(steering, others, pause);
}

/** Returns a function that tells whether the player has been using touch. */
export function connectPointer(core: Core, view: View, taker: KeyTaker): () => boolean {
    let usesTouch = matchMedia("(pointer: coarse)").matches;
    let held = 0;
    const take = (event: PointerEvent) => {
        if (event.type === "pointerdown") usesTouch = event.pointerType === "touch";
        if (event.target instanceof Element && event.target.closest("#touch")) return;
        if (event.type !== "pointercancel") core.movePointer(...view.placeOf(event));
        const buttons = taker.isPlaying ? event.buttons : 0;
        mouseButtons.forEach((name, bit) => {
            if (((buttons ^ held) >> bit) & 1) core.setButton(name, ((buttons >> bit) & 1) === 1);
        });
        held = buttons;
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
        addEventListener(type, take);
    addEventListener("contextmenu", (event) => {
        if (taker.isPlaying) event.preventDefault();
    });
    addTouchButtons(core, taker);
    return () => usesTouch;
}
