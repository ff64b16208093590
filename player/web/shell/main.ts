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
import { say } from "./words";

function showFailure(cause: unknown): void {
    // Where the core cannot run, only the page itself has words.
    const opening = say("unplayable") || byId("no-core").textContent;
    const note = element("p", "failure", `${opening}\n${cause instanceof Error ? cause.message : String(cause)}`);
    note.setAttribute("role", "alert");
    document.body.replaceChildren(note);
}

/** Plays a replay at once, and shows where it has got to. */
async function verify(core: Core, view: View, replay: string, tick: string | null): Promise<void> {
    const result = core.verify(replay, tick);
    await view.paintSharp();
    const menu = new MenuView(
        () => undefined,
        (picture) => view.thumbnail(picture),
    );
    menu.show(result, 0);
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
            if (!rate.hidden) rate.textContent = say("rate", String(recent.length));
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
    const files = new Files();
    const core = await Core.load(await files.read("core.wasm").arrayBuffer(), await files.read("game.json").text());
    byId("view").setAttribute("aria-label", say("game"));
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
