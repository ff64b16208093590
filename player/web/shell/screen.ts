import type { Core, Status } from "./core";
import { byId } from "./dom";
import { isBound, type KeyTaker } from "./keyboard";
import { Menu, type MenuContent, type MenuItem, type Row } from "./menu";
import type { Mixer } from "./mixer";
import { addHighScore, highScores, settings } from "./saved";
import type { View } from "./view";

/** Lets the last explosion play out, and a hammered fire key come to rest, before a menu takes the keys. */
const endPauseSeconds = 1.2;
const noticeMilliseconds = 1500;
const endTitles = { won: "You win!", lost: "Game over", playing: "End of the replay" };

function formatScore(score: number): string {
    return String(Number(score.toFixed(2)));
}

function soundLabel(): string {
    return settings.isMuted ? "Sound: muted" : `Volume: ${settings.volume}%`;
}

function toggleFullScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    // A browser refuses when the wish comes from a gamepad.
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(console.warn);
}

/** One game from its title screen through play and pause to its high scores. */
export class GameScreen implements KeyTaker {
    private menu: Menu | undefined;
    /** The finished play's place among the high scores, once it has been entered. */
    private rank: number | undefined;
    private noticeTimer = 0;

    /** With a replay's name, it shows that and skips the title screen. */
    constructor(
        private readonly core: Core,
        private readonly view: View,
        private readonly mixer: Mixer,
        private readonly replay: string,
    ) {
        this.applyVolume();
        this.restart();
        view.paint();
        if (!replay) this.showTitle();
        addEventListener("blur", () => {
            if (!replay) this.pause();
        });
        document.addEventListener("fullscreenchange", () => this.menu?.refresh());
    }

    get isPlaying(): boolean {
        return !this.menu;
    }

    runFrame(seconds: number): void {
        if (this.menu) return;
        const status = this.core.advance(seconds);
        for (const sound of status.sounds) this.mixer.play(sound);
        this.mixer.setMusic(status.music);
        if (status.isFinished)
            this.rank ??= this.replay || status.fault ? -1 : addHighScore(this.core.game, status.score ?? 0);
        if (status.secondsSinceFinish >= endPauseSeconds) this.showEnd(status);
        this.view.paint();
    }

    takeKey(key: string): boolean {
        const isFree = (letter: string) => key.toUpperCase() === letter && !isBound(this.core, letter);
        const meant = isFree("P") ? "Escape" : key;
        if (key === "F11" && document.fullscreenEnabled) toggleFullScreen();
        else if (key === "F3") byId("rate").toggleAttribute("hidden");
        else if (isFree("M")) this.changeSound(0);
        else if (key === "+" || key === "=" || key === "-") this.changeSound(key === "-" ? -1 : 1);
        else if (this.menu) return this.menu.press(meant);
        else if (meant === "Escape" || meant === "Pause") this.pause();
        else return false;
        return true;
    }

    private readonly restart = (): void => {
        this.core.begin(this.replay, Math.floor(Math.random() * 1e6));
        this.rank = undefined;
        this.resume();
    };

    private readonly resume = (): void => {
        this.menu?.close();
        this.menu = undefined;
        this.core.releaseAll();
    };

    private pause(): void {
        if (!this.menu && this.rank === undefined) this.showPause();
    }

    /** No steps switch the muting. */
    private readonly changeSound = (steps: number): void => {
        settings.isMuted = steps === 0 && !settings.isMuted;
        settings.volume += 10 * steps;
        this.applyVolume();
        this.menu?.refresh();
        const notice = Object.assign(byId("notice"), { textContent: soundLabel(), hidden: false });
        clearTimeout(this.noticeTimer);
        this.noticeTimer = window.setTimeout(() => (notice.hidden = true), noticeMilliseconds);
    };

    private applyVolume(): void {
        this.mixer.setVolume(settings.isMuted ? 0 : settings.volume / 100);
    }

    private show(describe: () => MenuContent): void {
        this.menu?.close();
        this.menu = new Menu(describe);
        this.mixer.setMusic(-1);
    }

    private helpItems(): MenuItem[] {
        const leadTo = (showPage: (back: () => void) => void) => (): void => {
            const left = this.menu;
            showPage(() => {
                this.menu?.close();
                if (left) this.menu = left.reopened();
            });
        };
        return [
            { label: "Controls", choose: leadTo(this.showControls.bind(this)) },
            { label: "Options", choose: leadTo(this.showOptions.bind(this)) },
        ];
    }

    private readonly showTitle = (): void => {
        const { game } = this.core;
        const [best] = highScores(game);
        this.show(() => ({
            title: game.title,
            text: game.description,
            table: best ? [{ left: "High score", right: formatScore(best.score), isMarked: true }] : [],
            items: [{ label: "Play", choose: this.restart }, ...this.helpItems()],
        }));
    };

    private readonly showPause = (): void => {
        const items = [
            { label: "Resume", choose: this.resume },
            { label: "Start again", choose: this.restart },
            ...this.helpItems(),
            { label: "Title screen", choose: this.showTitle },
        ];
        this.show(() => ({ title: "Paused", items, back: this.resume }));
    };

    private showOptions(back: () => void): void {
        this.show(() => {
            const sound = { label: soundLabel(), choose: this.changeSound.bind(this, 0), adjust: this.changeSound };
            const size = {
                label: `Full screen: ${document.fullscreenElement ? "on" : "off"}`,
                choose: toggleFullScreen,
            };
            const items = [sound, ...(document.fullscreenEnabled ? [size] : []), { label: "Back", choose: back }];
            return { title: "Options", items, back };
        });
    }

    private showControls(back: () => void): void {
        const { inputs, hasClickables, followsPointer } = this.core.game;
        const table = inputs.map(({ name, keys }): Row => ({ left: name, right: keys.join(", "), isMarked: true }));
        if (followsPointer) table.push({ left: "point", right: "Mouse, a finger, Pad Stick", isMarked: true });
        if (hasClickables) table.push({ left: "click", right: "Mouse Left, a tap, Pad A", isMarked: true });
        table.push(
            { left: "pause", right: isBound(this.core, "P") ? "Esc, Pad Start" : "Esc, P, Pad Start" },
            { left: "volume", right: isBound(this.core, "M") ? "+ and −" : "+ and −; M mutes" },
            { left: "full screen", right: "F11" },
            { left: "frame rate", right: "F3" },
        );
        this.show(() => ({ title: "Controls", table, items: [{ label: "Back", choose: back }], back }));
    }

    private showEnd({ fault, outcome, score }: Status): void {
        const scoreText =
            score === null ? "" : `${this.rank === 0 ? "New high score" : "Score"}: ${formatScore(score)}`;
        const table = highScores(this.core.game).map((entry, place) => ({
            left: formatScore(entry.score),
            right: new Date(entry.time).toLocaleDateString(undefined, { dateStyle: "medium" }),
            isMarked: place === this.rank,
        }));
        const items = [
            { label: "Play again", choose: this.restart },
            { label: "Title screen", choose: this.showTitle },
        ];
        const title = fault ? "The game has a fault" : endTitles[outcome];
        this.show(() => ({ title, text: fault || scoreText, table, items, back: this.showTitle }));
    }
}
