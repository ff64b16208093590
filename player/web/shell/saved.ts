// What the browser keeps between visits. Where it refuses, as in a sandboxed frame, that lasts until the page closes.
import type { GameInfo } from "./core";

export interface HighScore {
    score: number;
    /** Milliseconds since 1970. */
    time: number;
}

const keptScores = 5;
const unsaved = new Map<string, unknown>();

function read(key: string): unknown {
    try {
        return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`brickloop ${key}`) ?? "null");
    } catch {
        return null;
    }
}

function write(key: string, value: unknown): void {
    try {
        localStorage.setItem(`brickloop ${key}`, JSON.stringify(value));
    } catch {
        unsaved.set(key, value);
    }
}

function scoresKey(game: GameInfo): string {
    return `scores ${JSON.stringify([game.title, ...game.levels])}`;
}

function isHighScore(entry: unknown): entry is HighScore {
    const { score, time } = (entry ?? {}) as Partial<HighScore>;
    return typeof score === "number" && typeof time === "number";
}

/** The best five, best first. */
export function highScores(game: GameInfo): HighScore[] {
    const scores = read(scoresKey(game));
    return Array.isArray(scores) ? scores.filter(isHighScore) : [];
}

/** Returns the place in the table, or -1 when the score is too low for it. */
export function addHighScore(game: GameInfo, score: number): number {
    const scores = highScores(game);
    const place = scores.filter((other) => other.score >= score).length;
    if (place >= keptScores || score <= 0) return -1;
    scores.splice(place, 0, { score, time: Date.now() });
    write(scoresKey(game), scores.slice(0, keptScores));
    return place;
}

export const settings = {
    /** In percent. */
    get volume(): number {
        const volume = read("volume");
        return typeof volume === "number" ? volume : 80;
    },
    set volume(volume: number) {
        write("volume", Math.min(Math.max(volume, 0), 100));
    },
    get isMuted(): boolean {
        return read("muted") === true;
    },
    set isMuted(isMuted: boolean) {
        write("muted", isMuted);
    },
};
