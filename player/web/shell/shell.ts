import type { Command, Core, State } from "./core";
import { byId } from "./dom";
import { MenuView } from "./menu";
import type { Mixer } from "./mixer";
import { readStore, writeStore } from "./saved";
import type { View } from "./view";

function toggleFullScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    // A browser refuses a request that comes from a gamepad.
    else document.documentElement.requestFullscreen().catch(console.warn);
}

function today(): string {
    return new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);
}

/** Passes input and time to gamecore's screens, and shows and plays the state that they return. */
export class Shell {
    isPlaying = false;
    private readonly menu: MenuView;
    private wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

    /** With a replay's name, it shows that and skips the title screen. */
    constructor(
        private readonly core: Core,
        private readonly view: View,
        private readonly mixer: Mixer,
        replay: string,
    ) {
        this.menu = new MenuView(this.send, (picture) => view.thumbnail(picture));
        this.send({ do: "open", replay, stored: readStore(), byTouch: matchMedia("(pointer: coarse)").matches });
        view.paint();
        for (const type of ["blur", "pagehide"]) addEventListener(type, () => this.send({ do: "lose-focus" }));
        document.addEventListener("visibilitychange", () => document.hidden && this.send({ do: "lose-focus" }));
        document.addEventListener("fullscreenchange", () => this.send({ do: "refresh" }));
        addEventListener("storage", () => this.send({ do: "refresh", stored: readStore() }));
    }

    readonly send = (command: Command): State => {
        const fullScreen = document.fullscreenEnabled ? document.fullscreenElement !== null : null;
        const state = this.core.execute({
            ...command,
            today: today(),
            seed: Math.floor(Math.random() * 1e6),
            fullScreen,
        });
        writeStore(state.written);
        if (state.togglesFullScreen) toggleFullScreen();
        this.mixer.follow(state);
        const wasPlaying = this.isPlaying;
        this.isPlaying = !state.menu;
        if (this.isPlaying !== wasPlaying) this.keepAwake(this.isPlaying);
        this.view.makeRoomForTouch(state.usesTouch);
        byId("touch").hidden = !state.usesTouch || !this.isPlaying;
        this.menu.show(state.menu, state.current);
        const notice = byId("notice");
        if (notice.textContent !== state.notice) notice.textContent = state.notice;
        notice.hidden = !state.notice;
        this.showStickCursor(state.stickCursor);
        return state;
    };

    runFrame(seconds: number): void {
        const wasPlaying = this.isPlaying;
        this.send({ do: "advance", seconds });
        if (wasPlaying) this.view.paint();
    }

    private showStickCursor(place: State["stickCursor"]): void {
        const stickCursor = byId("pointer");
        stickCursor.hidden = !place;
        if (!place) return;
        stickCursor.style.left = `${(100 * place[0]) / this.core.game.width}%`;
        stickCursor.style.top = `${(100 * place[1]) / this.core.game.height}%`;
    }

    /** A gamepad does not count as activity, so the screen would blank. */
    private keepAwake(isWanted: boolean): void {
        void this.wakeLock?.then((lock) => lock?.release());
        this.wakeLock =
            isWanted && "wakeLock" in navigator
                ? navigator.wakeLock.request("screen").catch(() => undefined)
                : undefined;
    }
}
