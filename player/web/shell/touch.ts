// The game's inputs as buttons on a touch screen. Each finger holds whichever it is over.
import type { GameInfo } from "./core";
import { byId, element } from "./dom";
import type { Shell } from "./shell";
import { say } from "./words";

const arrows = { left: "←", right: "→", up: "↑", down: "↓" };

/** Before the view is fitted, since that leaves room for them. */
export function addTouchButtons({ touchButtons }: GameInfo): void {
    const [steering, others] = [element("div", "arrows"), element("div", "others")];
    for (const { name, key, arrow } of touchButtons) {
        const button = element("button", arrow, arrow ? arrows[arrow] : name);
        Object.assign(button, { value: key, tabIndex: -1 });
        (arrow ? steering : others).append(button);
    }
    byId("touch").append(steering, others, element("button", "pause", say("pause")));
}

export function connectTouch(shell: Shell): void {
    const fingers = new Map<number, HTMLButtonElement | undefined>();
    const buttons = [...byId("touch").querySelectorAll<HTMLButtonElement>("div button")];
    const follow = () => {
        for (const button of buttons) {
            const isHeld = [...fingers.values()].includes(button);
            if (isHeld === button.classList.contains("held")) continue;
            button.classList.toggle("held", isHeld);
            const key = button.value;
            shell.send(isHeld ? { do: "press", key, typed: "", byTouch: true } : { do: "release", key });
        }
    };
    const move = ({ pointerId, clientX, clientY }: PointerEvent) => {
        const under = document.elementFromPoint(clientX, clientY);
        fingers.set(
            pointerId,
            buttons.find((button) => button === under),
        );
        follow();
    };
    const area = byId("touch");
    area.addEventListener("pointerdown", (event) => {
        // Not on a click, which a browser gives only to the first finger.
        if (event.target === area.querySelector(".pause")) shell.send({ do: "press", key: "Pause", typed: "" });
        else move(event);
    });
    // Otherwise the finger that paused would click whatever of the menu has come under it.
    area.addEventListener("touchend", (event) => {
        if (event.cancelable) event.preventDefault();
    });
    addEventListener("pointermove", (event) => {
        if (fingers.has(event.pointerId)) move(event);
    });
    for (const type of ["pointerup", "pointercancel"] as const)
        addEventListener(type, (event) => {
            if (fingers.delete(event.pointerId)) follow();
        });
}
