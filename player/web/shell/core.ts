// The typed face of core/Exports.cpp.
import { fits, type Frame, type Item } from "./drawList";

export interface GameInfo {
    title: string;
    description: string;
    width: number;
    height: number;
    isPixelArt: boolean;
    levels: string[];
    inputs: { name: string; keys: string[] }[];
    hasClickables: boolean;
    followsPointer: boolean;
    /** Paths of files. A sound that is a recipe has an empty one. */
    images: string[];
    sounds: string[];
    fonts: string[];
    sampleRate: number;
}

export interface Status {
    sounds: number[];
    /** A sound, or -1. */
    music: number;
    ticks: number;
    outcome: "playing" | "won" | "lost";
    fault: string;
    score: number | null;
    isFinished: boolean;
    secondsSinceFinish: number;
}

type Address = number;

interface CoreModule {
    HEAPU8: Uint8Array;
    UTF8ToString(text: Address): string;
    stringToNewUTF8(text: string): Address;
    _free(text: Address): void;
    _gameLoad(json: Address): Address;
    _gameBegin(replay: Address, seed: number): Address;
    _gameAdvance(seconds: number): Address;
    _gameSkipTo(tick: number): Address;
    _gameHash(): Address;
    _gameDraw(): Address;
    _gameSynthesize(sound: number): Address;
    _gameSetButton(name: Address, isDown: boolean): void;
    _gameMovePointer(x: number, y: number): void;
    _gameReleaseAll(): void;
}

/** Emscripten's loader, which the page holds before the shell. */
declare function createCore(options: { wasmBinary: ArrayBuffer }): Promise<CoreModule>;

/** A game running in gamecore. Whatever that refuses is thrown as an Error with its message. */
export class Core {
    readonly game: GameInfo;

    static async load(wasmBinary: ArrayBuffer, gameJson: string): Promise<Core> {
        return new Core(await createCore({ wasmBinary }), gameJson);
    }

    private constructor(
        private readonly module: CoreModule,
        gameJson: string,
    ) {
        this.game = this.answer(this.withText(gameJson, (json) => module._gameLoad(json))) as GameInfo;
    }

    /** With no replay, the player is in control. */
    begin(replay: string, seed: number): void {
        this.answer(this.withText(replay, (name) => this.module._gameBegin(name, seed)));
    }

    advance(seconds: number): Status {
        return this.answer(this.module._gameAdvance(seconds)) as Status;
    }

    /** Stops early at the end of the game or the replay. */
    skipTo(tick: number): Status {
        return this.answer(this.module._gameSkipTo(Math.min(tick, 2 ** 31 - 1))) as Status;
    }

    hash(): string {
        return this.answer(this.module._gameHash()) as string;
    }

    /** Each frame must be painted: it tells of each new picture only once. */
    draw(): Frame {
        const frame = this.answer(this.module._gameDraw()) as Frame & { address: Address; count: number };
        const numbers = new Float64Array(this.module.HEAPU8.buffer, frame.address, 12 * frame.count);
        let used = 0;
        const next = () => numbers[used++] ?? 0;
        const items = Array.from({ length: frame.count }, (): Item => ({
            picture: next(),
            fit: fits[next()] ?? "steady",
            opacity: next(),
            matrix: [next(), next(), next(), next(), next(), next()],
            blend: next(),
            color: next(),
            members: next(),
        }));
        return { ...frame, items };
    }

    synthesize(sound: number): Float32Array<ArrayBuffer> {
        const made = this.answer(this.module._gameSynthesize(sound)) as { address: Address; count: number };
        return new Float32Array(this.module.HEAPU8.buffer, made.address, made.count).slice();
    }

    /** A key or a button, by the name that input bindings have for it. */
    setButton(name: string, isDown: boolean): void {
        this.withText(name, (text) => {
            this.module._gameSetButton(text, isDown);
        });
    }

    movePointer(x: number, y: number): void {
        this.module._gameMovePointer(x, y);
    }

    releaseAll(): void {
        this.module._gameReleaseAll();
    }

    private withText<T>(text: string, use: (address: Address) => T): T {
        const address = this.module.stringToNewUTF8(text);
        try {
            return use(address);
        } finally {
            this.module._free(address);
        }
    }

    private answer(address: Address): unknown {
        const reply = JSON.parse(this.module.UTF8ToString(address)) as { value?: unknown; error?: string };
        if (reply.error !== undefined) throw new Error(reply.error);
        return reply.value;
    }
}
