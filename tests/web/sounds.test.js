// Irregular sound files must be as long and as loud in a page as they are on the desktop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { exportPage, inBrowser, open, writeGame } from "./browser.js";

const raw = "--force-raw-format --endian=little --sign=signed --channels=2 --bps=16 --sample-rate=44100";
/** By file name: a shell command that prints the file, and how many times it holds the tune of in.wav.
 * @type {Record<string, [string, number]>} */
const files = {
    "no-header.mp3": ["lame --quiet -t -V 2 in.wav -", 1],
    "zeros.mp3": ["head -c 417 /dev/zero; cat in.mp3", 1],
    "junk.mp3": ["printf '\\377\\373\\220'; seq 20000; cat in.mp3; seq 500", 1],
    "tags.mp3": ["printf 'ID3\\3\\0\\0\\0\\0\\0\\2ab'; seq 20000; lame --quiet --add-id3v2 --tt Title in.wav -", 1],
    "joined.mp3": ["cat in.mp3 in.mp3", 2],
    "joined-rates.mp3": ["cat in.mp3; lame --quiet --resample 32 in.wav -", 2],
    "no-length.flac": [`sox in.wav -t raw - | flac -s ${raw} -c - | cat`, 1],
    "tags.flac": ["printf 'ID3\\3\\0\\0\\0\\0\\0\\2ab'; flac -s -c in.wav", 1],
    "flac.oga": ["flac -s --ogg -c in.wav", 1],
    "joined.ogg": ["oggenc -Q -s 1 -o - in.wav; oggenc -Q -s 2 -o - in.wav", 2],
    "tag.ogg": ["oggenc -Q -o - in.wav; printf TAG; head -c 125 /dev/zero", 1],
    "plain.opus": ["opusenc --quiet in.wav -", 1],
};

/** Runs in the page. Lists the length and the last peak of each sound that it decodes, in the order of asking. */
function recordDecoding() {
    /** @type {Promise<number[]>[]} */
    const decoded = [];
    const decode = /** @type {(data: ArrayBuffer) => Promise<AudioBuffer>} */ (
        Reflect.get(BaseAudioContext.prototype, "decodeAudioData")
    );
    BaseAudioContext.prototype.decodeAudioData = function (/** @type {ArrayBuffer} */ data) {
        const result = decode.call(this, data);
        const measure = (/** @type {AudioBuffer} */ sound) => [
            sound.duration,
            Math.max(...sound.getChannelData(0).slice(-sound.sampleRate / 2, -sound.sampleRate / 4)),
        ];
        decoded.push(result.then(measure, () => [0, 0]));
        return result;
    };
    Object.assign(window, { decoded });
}

test("every kind of sound file plays whole", () =>
    inBrowser({}, async (page) => {
        await page.addInitScript(recordDecoding);
        for (const [name, [command, times]] of Object.entries(files)) {
            const game = writeGame({ sounds: [{ name: "Tune", file: `assets/${name}` }], levels: [{ music: "Tune" }] });
            mkdirSync(`${game}/assets`);
            const tune =
                "sox -R -n -r 44100 -c 2 -b 16 in.wav synth 0.5 whitenoise vol 0.2 : synth 2.5 sine 440 vol 0.5";
            const script = `${tune}; lame --quiet -V 2 in.wav in.mp3; (${command}) >assets/${name}`;
            execFileSync("sh", ["-ec", script], { cwd: game, stdio: "pipe" });
            await open(page, exportPage(game));
            /** @type {number[][]} */
            const [[seconds = 0, peak = 0] = []] = await page.evaluate("Promise.all(decoded)");
            assert.ok(Math.abs(seconds / times - 3) < 0.1, `${name} lasts ${seconds} s.`);
            assert.ok(Math.abs(peak - 0.5) < 0.05, `${name} peaks at ${peak}.`);
        }
    }));

test("Ogg reaches the browser as MP3, which every Safari plays", () =>
    inBrowser({}, async (page) => {
        await page.addInitScript(() => {
            BaseAudioContext.prototype.decodeAudioData = (/** @type {ArrayBuffer} */ data) => {
                document.body.dataset.start = new DataView(data).getUint16(0).toString(16);
                return Promise.reject(new Error("Only the format matters here."));
            };
        });
        for (const command of ["oggenc -Q -o - in.wav", "opusenc --quiet in.wav -"]) {
            const game = writeGame({ sounds: [{ name: "Tune", file: "assets/a.ogg" }], levels: [{ music: "Tune" }] });
            const script = `mkdir assets; sox -n -r 44100 -b 16 in.wav synth 1 sine 440 vol 0.5; ${command} >assets/a.ogg`;
            execFileSync("sh", ["-ec", script], { cwd: game, stdio: "pipe" });
            await open(page, exportPage(game));
            // The start of a frame of MPEG-1 Layer III.
            assert.equal(await page.locator("body").getAttribute("data-start"), "fffb", command);
        }
    }));

test("the audio session is one that an iPhone's mute switch leaves alone", () =>
    inBrowser({}, async (page) => {
        await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
        await open(page, exportPage(writeGame({ levels: [{}] })));
        assert.equal(await page.evaluate("navigator.audioSession.type"), "playback");
    }));
