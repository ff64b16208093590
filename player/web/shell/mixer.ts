import type { Core, State } from "./core";
import type { Files } from "./files";

const mostVoices = 24;
const ceiling = 0.95;

interface Loaded {
    buffer: AudioBuffer;
    peak: number;
}

function measured(buffer: AudioBuffer): Loaded {
    let peak = 0;
    for (let channel = 0; channel < buffer.numberOfChannels; channel++)
        peak = buffer.getChannelData(channel).reduce((most, value) => Math.max(most, Math.abs(value)), peak);
    return { buffer, peak };
}

/** Plays a game's sounds, which overlap. A sound that the browser cannot decode stays silent. */
export class Mixer {
    private readonly outputs: Record<"music" | "effects", GainNode>;
    private volumes = { music: 0, effects: 0 };
    /** Each playing voice, with its peak. */
    private readonly voices = new Map<AudioBufferSourceNode, number>();
    private music: { sound: number; voice: AudioBufferSourceNode | undefined } = { sound: -1, voice: undefined };

    static async load(core: Core, files: Files): Promise<Mixer> {
        // Otherwise an iPhone's mute switch silences the game.
        const { audioSession } = navigator as { audioSession?: { type: string } };
        if (audioSession) audioSession.type = "playback";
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
            results.map((result) => (result.status === "fulfilled" ? measured(result.value) : undefined)),
        );
    }

    private constructor(
        private readonly audio: AudioContext,
        private readonly sounds: (Loaded | undefined)[],
    ) {
        this.outputs = { music: audio.createGain(), effects: audio.createGain() };
        for (const output of Object.values(this.outputs)) output.connect(audio.destination);
        // A browser lets a page sound only once the player has done something.
        for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => void audio.resume(), true);
    }

    follow({ sounds, music, musicVolume, effectsVolume }: State): void {
        this.volumes = { music: musicVolume, effects: effectsVolume };
        for (const sound of sounds) this.play(sound);
        this.setMusic(music);
        this.applyVolumes();
    }

    /** Turns all down as far as it takes for their peaks together not to clip. */
    private applyVolumes(): void {
        let peak = (this.sounds[this.music.sound]?.peak ?? 0) * this.volumes.music;
        for (const own of this.voices.values()) peak += own * this.volumes.effects;
        for (const kind of ["music", "effects"] as const) {
            const { gain } = this.outputs[kind];
            const wanted = (this.volumes[kind] * ceiling) / Math.max(peak, ceiling);
            // Down at once, and up gently.
            gain.value = Math.min(wanted, gain.value + 0.03);
        }
    }

    private play(sound: number): void {
        // Otherwise all that was held back would sound at once.
        const voice = this.audio.state === "running" ? this.start(sound, false) : undefined;
        if (!voice) return;
        const [oldest] = this.voices.keys();
        if (oldest && this.voices.size === mostVoices) {
            oldest.stop();
            this.voices.delete(oldest);
        }
        this.voices.set(voice, this.sounds[sound]?.peak ?? 0);
        voice.onended = () => this.voices.delete(voice);
    }

    /** Loops the sound, or goes on looping it; -1 is silence. */
    private setMusic(sound: number): void {
        if (sound === this.music.sound) return;
        this.music.voice?.stop();
        this.music = { sound, voice: this.start(sound, true) };
    }

    private start(sound: number, loop: boolean): AudioBufferSourceNode | undefined {
        const buffer = this.sounds[sound]?.buffer;
        if (!buffer) return undefined;
        const voice = new AudioBufferSourceNode(this.audio, { buffer, loop });
        voice.connect(loop ? this.outputs.music : this.outputs.effects);
        voice.start();
        return voice;
    }
}
