import type { Shell } from "./shell";

/** By their place in the standard mapping. */
const buttons = { A: 0, B: 1, X: 2, Y: 3, L: 4, R: 5, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Other devices, such as wheels and some mice, have axes that never rest. */
function standardPads(): Gamepad[] {
    try {
        return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
    } catch {
        // Refused in some frames, and on pages without encryption.
        return [];
    }
}

/** Returns what to call in each frame, with the time since the last. */
export function connectGamepads(shell: Shell): (seconds: number) => void {
    let present: number[] = [];
    return (seconds) => {
        const pads = standardPads();
        const before = present;
        present = pads.map((pad) => pad.index);
        for (const pad of before) if (!present.includes(pad)) shell.send({ do: "unplug", pad });
        for (const pad of pads) {
            const down = Object.entries(buttons).filter(([, place]) => pad.buttons[place]?.pressed);
            const [x = 0, y = 0] = pad.axes;
            shell.send({ do: "pad", pad: pad.index, down: down.map(([name]) => `Pad ${name}`), x, y, seconds });
        }
    };
}
