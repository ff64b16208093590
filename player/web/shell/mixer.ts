import type { Core } from "./core";
import type { Files } from "./files";

const mostVoices = 24;

/** Plays a game's sounds, which overlap. A sound that the browser cannot decode stays silent. */
export class Mixer {
    private readonly output: GainNode;
    private readonly voices = new Set<AudioBufferSourceNode>();
    private music: { sound: number; voice: AudioBufferSourceNode | undefined } = { sound: -1, voice: undefined };

    static async load(core: Core, files: Files): Promise<Mixer> {
        const audio = new AudioContext();
        const prepare = async (path: string, sound: number) => {
            if (path) return audio.decodeAudioData(await files.read(path).arrayBuffer());
            const samples = core.synthesize(sound);
            const buffer = audio.createBuffer(1, samples.length, core.game.sampleRate);
            buffer.copyToChannel(samples, 0);
            return buffer;
        };
        const results = await Promise.allSettled(core.game.sounds.map(prepare));
        return new Mixer(
            audio,
            results.map((result) => (result.status === "fulfilled" ? result.value : undefined)),
        );
    }

    private constructor(
        private readonly audio: AudioContext,
        private readonly sounds: (AudioBuffer | undefined)[],
    ) {
        this.output = audio.createGain();
        this.output.connect(audio.destination);
        // A browser lets a page sound only once the player has done something.
        for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => void audio.resume(), true);
    }

    /** From 0 to 1. */
    setVolume(volume: number): void {
        this.output.gain.value = volume;
    }

    play(sound: number): void {
        // Otherwise all that was held back would sound at once.
        const voice = this.audio.state === "running" ? this.start(sound, false) : undefined;
        if (!voice) return;
        const [oldest] = this.voices;
        if (oldest && this.voices.size === mostVoices) {
            oldest.stop();
            this.voices.delete(oldest);
        }
        this.voices.add(voice);
        voice.onended = () => this.voices.delete(voice);
    }

    /** Loops the sound, or goes on looping it; -1 is silence. */
    setMusic(sound: number): void {
        if (sound === this.music.sound) return;
        this.music.voice?.stop();
        this.music = { sound, voice: this.start(sound, true) };
    }

    private start(sound: number, loop: boolean): AudioBufferSourceNode | undefined {
        const buffer = this.sounds[sound];
        if (!buffer) return undefined;
        const voice = new AudioBufferSourceNode(this.audio, { buffer, loop });
        voice.connect(this.output);
        voice.start();
        return voice;
    }
}
