// A typed wrapper around the functions of core/Exports.cpp.
import { fits, type Frame, type Item } from "./drawList";
import { setWords, type Words } from "./words";

export interface GameInfo {
    width: number;
    height: number;
    isPixelArt: boolean;
    /** Each with its input's name, the key that it presses, and its direction if it is an arrow. */
    touchButtons: { name: string; key: string; arrow: "left" | "right" | "up" | "down" | "" }[];
    /** Paths of files. A sound that is a recipe has an empty one. */
    images: string[];
    sounds: string[];
    fonts: string[];
    sampleRate: number;
}

/** As gamecore/screens/Menu.h has it. */
export interface MenuContent {
    title: string;
    byline: string;
    picture: number | null;
    text: string;
    caption: string;
    table: { heading: string; cells: string[]; isMarked: boolean }[];
    items: { label: string; detail: string; picture: number | null; isSetting: boolean }[];
    isLocked: boolean;
}

/** What gamecore's Screens and Devices can be told. */
export type Command = { byTouch?: boolean; stored?: Record<string, string> } & (
    | { do: "open"; replay: string }
    | { do: "advance"; seconds: number }
    | { do: "press" | "name-key"; key: string; typed: string }
    | { do: "release"; key: string }
    | { do: "move"; x: number; y: number }
    | { do: "pad"; pad: number; down: string[]; x: number; y: number; seconds: number }
    | { do: "unplug"; pad: number }
    | { do: "choose"; item: number; steps: number }
    | { do: "point-at"; item: number }
    | { do: "lose-focus" | "refresh" }
);

export interface HostState {
    today: string;
    seed: number;
    /** Null if the browser does not allow full screen. */
    fullScreen: boolean | null;
}

export interface State {
    menu: MenuContent | null;
    current: number;
    notice: string;
    sounds: number[];
    /** A sound, or -1. */
    music: number;
    musicVolume: number;
    effectsVolume: number;
    usesTouch: boolean;
    /** Where to draw a cursor, while a stick moves the pointer. */
    stickCursor: [number, number] | null;
    written: Record<string, string>;
    togglesFullScreen: boolean;
    /** Whether the screens or the game use the key that was pressed. */
    isTaken: boolean;
}

type Address = number;

interface CoreModule {
    HEAPU8: Uint8Array;
    UTF8ToString(text: Address): string;
    stringToNewUTF8(text: string): Address;
    _free(text: Address): void;
    _gameSetLanguage(languages: Address): Address;
    _shellWords(): Address;
    _gameLoad(json: Address): Address;
    _gameExecute(command: Address): Address;
    _gameVerify(replay: Address, hasTick: boolean, tick: Address): Address;
    _gameDraw(isPicture: boolean, picture: number): Address;
    _gameSynthesize(sound: number): Address;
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
        const languages = JSON.stringify(navigator.languages);
        document.documentElement.lang = this.answer(
            this.withText(languages, (json) => module._gameSetLanguage(json)),
        ) as string;
        setWords(this.answer(module._shellWords()) as Words);
        this.game = this.answer(this.withText(gameJson, (json) => module._gameLoad(json))) as GameInfo;
    }

    execute(command: Command & HostState): State {
        return this.answer(this.withText(JSON.stringify(command), (json) => this.module._gameExecute(json))) as State;
    }

    /** Plays a replay up to a tick, or to its end. */
    verify(replay: string, tick: string | null): MenuContent {
        const upTo = (name: Address) =>
            this.withText(tick ?? "", (text) => this.module._gameVerify(name, tick !== null, text));
        return this.answer(this.withText(replay, upTo)) as MenuContent;
    }

    /** The game, or a menu's picture. Each frame must be painted: it tells of each new picture only once. */
    draw(picture?: number): Frame {
        const frame = this.answer(this.module._gameDraw(picture !== undefined, picture ?? 0)) as Frame & {
            address: Address;
            count: number;
        };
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
