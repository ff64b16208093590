import { Core } from "./core";
import { byId, element } from "./dom";
import { Files } from "./files";
import { connectGamepads } from "./gamepads";
import { connectKeyboard } from "./keyboard";
import { loadFonts } from "./lettering";
import { MenuView } from "./menu";
import { Mixer } from "./mixer";
import { connectPointer } from "./pointer";
import { Shell } from "./shell";
import { addTouchButtons, connectTouch } from "./touch";
import { View } from "./view";

function showFailure(cause: unknown): void {
    const message = `This game cannot be played.\n${cause instanceof Error ? cause.message : String(cause)}`;
    const note = element("p", "failure", message);
    note.setAttribute("role", "alert");
    document.body.replaceChildren(note);
}

/** Plays a replay at once, and shows where it has got to. */
async function verify(core: Core, view: View, replay: string, tick: string | null): Promise<void> {
    if (tick !== null && !/^\d+$/.test(tick)) throw new Error(`The tick must be a whole number, not “${tick}”.`);
    const { outcome, ticks, hash, fault } = core.verify(replay, tick === null ? Infinity : Number(tick));
    await view.paintSharp();
    const rows = Object.entries({ outcome, ticks: String(ticks), hash });
    const table = rows.map(([left, right]) => ({ left, right, isMarked: false }));
    const plain = { byline: "", caption: "", picture: null, items: [], isLocked: false };
    const menu = new MenuView(
        () => undefined,
        (picture) => view.thumbnail(picture),
    );
    menu.show({ ...plain, title: `Replay “${replay}”`, text: fault, table }, 0);
}

function play(view: View, shell: Shell): void {
    connectKeyboard(shell);
    connectPointer(shell, view);
    connectTouch(shell);
    const pollGamepads = connectGamepads(shell);
    const rate = byId("rate");
    let recent: number[] = [];
    let last: number | undefined;
    const runFrame = (now: number) => {
        const seconds = (now - (last ?? now)) / 1000;
        last = now;
        recent = [...recent.filter((time) => time > now - 1000), now];
        try {
            pollGamepads(seconds);
            shell.runFrame(seconds);
            if (!rate.hidden) rate.textContent = `${recent.length} fps`;
            requestAnimationFrame(runFrame);
        } catch (cause) {
            showFailure(cause);
        }
    };
    requestAnimationFrame(runFrame);
}

async function start(): Promise<void> {
    addEventListener("hashchange", () => {
        location.reload();
    });
    if (!("DecompressionStream" in window && "WebAssembly" in window)) throw new Error("It needs a newer browser.");
    const files = new Files();
    const core = await Core.load(await files.read("core.wasm").arrayBuffer(), await files.read("game.json").text());
    addTouchButtons(core.game);
    const [view] = await Promise.all([View.load(core, files), loadFonts(files, core.game.fonts)]);
    const options = new URLSearchParams(location.hash.slice(1));
    const verified = options.get("verify");
    if (verified) await verify(core, view, verified, options.get("tick"));
    else play(view, new Shell(core, view, await Mixer.load(core, files), options.get("replay") ?? ""));
}

/** Holds back the load event until the returned function is called, so that a headless screenshot shows the game. */
function delayLoadEvent(): () => void {
    const frame = Object.assign(element("iframe"), { hidden: true });
    document.body.append(frame);
    const unfinished = frame.contentDocument?.open();
    return () => {
        unfinished?.close();
        frame.remove();
    };
}

void start().catch(showFailure).finally(delayLoadEvent());
