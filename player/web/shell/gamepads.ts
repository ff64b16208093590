import type { Core } from "./core";
import { byId, element } from "./dom";
import type { KeyTaker } from "./keyboard";
import type { View } from "./view";

const deadZone = 0.2;
/** By their place in the standard mapping. */
const buttons = { A: 0, B: 1, X: 2, Y: 3, L: 4, R: 5, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
const menuKeys: Record<string, string | undefined> = {
    Up: "ArrowUp",
    Down: "ArrowDown",
    Left: "ArrowLeft",
    Right: "ArrowRight",
    A: "Enter",
    B: "GoBack",
    Start: "Pause",
};

function connectedPads(): Gamepad[] {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        // Refused in some frames, and on pages without encryption.
        return [];
    }
}

/** All pads act as one. The left stick is a D-pad, and also moves the pointer. */
export class Gamepads {
    private down = new Set<string>();
    private pointer: [number, number];
    private readonly ring = Object.assign(element("div"), { id: "pointer", hidden: true });

    constructor(
        private readonly core: Core,
        view: View,
        private readonly taker: KeyTaker,
    ) {
        this.pointer = [core.game.width / 2, core.game.height / 2];
        byId("view").after(this.ring);
        addEventListener("pointermove", (event) => {
            this.pointer = view.placeOf(event);
            this.ring.hidden = true;
        });
    }

    poll(seconds: number): void {
        const pads = connectedPads();
        const tilt = (axis: number) =>
            pads.map((pad) => pad.axes[axis] ?? 0).reduce((sum, at) => sum + (Math.abs(at) < deadZone ? 0 : at), 0);
        const [x, y] = [tilt(0), tilt(1)];
        const stick: Record<string, boolean> = { Left: x < -0.5, Right: x > 0.5, Up: y < -0.5, Down: y > 0.5 };
        if (x !== 0 || y !== 0) this.movePointer(x * Math.min(seconds, 0.1), y * Math.min(seconds, 0.1));

        for (const [name, place] of Object.entries(buttons)) {
            const isDown = stick[name] === true || pads.some((pad) => pad.buttons[place]?.pressed);
            if (isDown === this.down.has(name)) continue;
            this.core.setButton(`Pad ${name}`, isDown);
            if (isDown) {
                this.down.add(name);
                this.taker.takeKey(menuKeys[name] ?? "");
            } else {
                this.down.delete(name);
            }
        }
    }

    /** By fractions of the view's width. */
    private movePointer(across: number, down: number): void {
        const { width, height } = this.core.game;
        const x = Math.min(Math.max(this.pointer[0] + across * width, 0), width);
        const y = Math.min(Math.max(this.pointer[1] + down * width, 0), height);
        this.pointer = [x, y];
        this.core.movePointer(x, y);
        this.ring.hidden = false;
        this.ring.style.left = `${(100 * x) / width}%`;
        this.ring.style.top = `${(100 * y) / height}%`;
    }
}
