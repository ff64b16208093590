import { Core } from "./core";
import { byId, element } from "./dom";
import { Files } from "./files";
import { Gamepads } from "./gamepads";
import { connectKeyboard } from "./keyboard";
import { loadFonts } from "./lettering";
import { Menu } from "./menu";
import { Mixer } from "./mixer";
import { connectPointer } from "./pointer";
import { GameScreen } from "./screen";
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
    core.begin(replay, 1);
    const { outcome, ticks, fault } = core.skipTo(tick === null ? Infinity : Number(tick));
    await view.paintSharp();
    const rows = Object.entries({ outcome, ticks: String(ticks), hash: core.hash() });
    const table = rows.map(([left, right]) => ({ left, right }));
    new Menu(() => ({ title: `Replay “${replay}”`, text: fault, table, items: [] }));
}

function play(core: Core, view: View, screen: GameScreen): void {
    connectKeyboard(core, screen);
    const usesTouch = connectPointer(core, view, screen);
    const gamepads = new Gamepads(core, view, screen);
    const [touch, rate] = [byId("touch"), byId("rate")];
    let recent: number[] = [];
    let last: number | undefined;
    const runFrame = (now: number) => {
        const seconds = (now - (last ?? now)) / 1000;
        last = now;
        recent = [...recent.filter((time) => time > now - 1000), now];
        try {
            gamepads.poll(seconds);
            screen.runFrame(seconds);
            touch.toggleAttribute("hidden", !usesTouch() || !screen.isPlaying);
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
    const [view] = await Promise.all([View.load(core, files), loadFonts(files, core.game.fonts)]);
    const options = new URLSearchParams(location.hash.slice(1));
    const verified = options.get("verify");
    if (verified) await verify(core, view, verified, options.get("tick"));
    else play(core, view, new GameScreen(core, view, await Mixer.load(core, files), options.get("replay") ?? ""));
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
