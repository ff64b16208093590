import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { exportPage, inBrowser, menuTable, nativeResult, open, takeOverFrames, writeGame } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

/** A game whose score tells which input ended it: 1000 for "jump", and the pointer's x for "fire". */
const probe = {
    title: "Probe",
    variables: { score: 0 },
    scoreVariable: "score",
    inputs: [
        { name: "jump", keys: ["J", "Mouse Right", "Pad X"] },
        { name: "fire", keys: ["Mouse Left"] },
    ],
    rules: Object.entries({ jump: "1000", fire: "pointerX" }).map(([input, value]) => ({
        when: { kind: "tick" },
        if: `held("${input}")`,
        do: [{ kind: "set", variable: "score", value }, { kind: "win" }],
    })),
    levels: [{}],
};

/** @param {Page} page */
const heading = (page) => page.locator(".menu h1").allTextContents();
/** @param {Page} page */
const menuText = (page) => page.locator(".menu p").allTextContents();

test("the menus speak the browser's language, and the game's own words stay", async () => {
    for (const [locale, code, play] of [
        ["de-AT", "de", "Spielen"],
        ["es-MX", "es", "Jugar"],
        ["ja", "en", "Play"],
    ])
        await inBrowser({ locale }, async (page) => {
            await open(page, exportPage(writeGame({ ...probe, title: "Options" })));
            assert.deepEqual(await heading(page), ["Options"]);
            assert.equal(await page.locator(".menu button").first().textContent(), play);
            assert.equal(await page.locator("html").getAttribute("lang"), code);
        });
});

test("Breakout under real key presses scores what the same input scores natively", () =>
    inBrowser({}, async (page) => {
        const source = "resources/examples/breakout";
        const round = [
            { key: "ArrowLeft", input: "left", ticks: 24 },
            { key: "Space", input: "fire", ticks: 48 },
            { key: "d", input: "right", ticks: 48 },
        ];
        const moves = Array.from({ length: 100 }, () => round).flat();
        const runs = moves.map(({ input, ticks }) => ({ ticks, held: [input] }));
        const replay = { name: "keys", outcome: "lost", level: 1, seed: 500_000 };
        /** @type {unknown} */
        const breakout = JSON.parse(readFileSync(`${source}/game.json`, "utf8"));
        const replays = [{ ...replay, runs }];
        const twin = writeGame({ .../** @type {object} */ (breakout), replays });
        const native = nativeResult(twin, "keys");
        assert.equal(native.outcome, "lost");
        assert.ok(native.variables.score > 0);

        const showFrames = await takeOverFrames(page);
        await page.addInitScript(() => (Math.random = () => 0.5));
        await open(page, exportPage(source));
        await showFrames(1);
        await page.keyboard.press("Enter");
        // An offset of half a tick keeps rounding from moving a tick into the next frame.
        await showFrames(1, 1 / 120);
        let played = 0;
        for (const { key, ticks } of moves) {
            await page.keyboard.down(key);
            await showFrames(ticks / 12, 0.2);
            await page.keyboard.up(key);
            if ((played += ticks) >= native.ticks) break;
        }
        await showFrames(10, 0.2);
        assert.deepEqual(await heading(page), ["Game over"]);
        assert.deepEqual(await menuText(page), [`New high score: ${native.variables.score}`]);

        await page.reload();
        await page.locator(".menu").waitFor();
        assert.deepEqual(Object.keys(await menuTable(page)), [String(native.variables.score)]);
    }));

test("a game's text shows as it was typed", () =>
    inBrowser({}, async (page) => {
        const title = '</script></title><b>"@shell@" &amp; <!-- $& é😀';
        const description = "<img src=x onerror=alert(1)>";
        const rules = [{ when: { kind: "pressed", input: "<i>" } }];
        await open(page, exportPage(writeGame({ ...probe, title, description, rules, inputs: [{ name: "<i>" }] })));
        assert.equal(await page.title(), title);
        assert.deepEqual([await heading(page), await menuText(page)], [[title], [description]]);
        await page.getByRole("button", { name: "Controls" }).click();
        assert.ok("<i>" in (await menuTable(page)));
        assert.equal(await page.locator("b, i, img").count(), 0);
    }));

test("the mouse points in the game's own units, whatever the window's size", () =>
    inBrowser({ viewport: { width: 1480, height: 960 } }, async (page) => {
        await open(page, exportPage(writeGame(probe)));
        await page.getByRole("button", { name: "Play" }).click();
        await page.mouse.click(100 + 2 * 123, 50);
        await page.getByText("New high score: 123").waitFor();
        await page.getByRole("button", { name: "Play again" }).click();
        await page.mouse.click(700, 50, { button: "right" });
        await page.getByText("New high score: 1000").waitFor();
        assert.deepEqual(await page.locator(".menu th").allTextContents(), ["1000", "123"]);
    }));

test("a tap is a click, and other inputs get buttons on a touch screen", () =>
    inBrowser({ hasTouch: true }, async (page) => {
        await open(page, exportPage(writeGame(probe)));
        await page.getByRole("button", { name: "Play" }).tap();
        await page.getByRole("button", { name: "Pause" }).tap();
        await page.getByRole("button", { name: "Resume" }).tap();
        // The game is smaller than the window, which also holds the buttons.
        const { x, y, width } = (await page.locator("#view").boundingBox()) ?? assert.fail();
        await page.touchscreen.tap(x + width / 4, y + 100);
        await page.getByText(/New high score: (159|160|161)$/).waitFor();
        await page.getByRole("button", { name: "Play again" }).tap();
        await page.getByRole("button", { name: "jump" }).tap();
        await page.getByText("New high score: 1000").waitFor();
    }));

test("a gamepad works the menus and the game", () =>
    inBrowser({}, async (page) => {
        const showFrames = await takeOverFrames(page);
        await open(page, exportPage(writeGame(probe)));
        const tap = async (/** @type {number} */ button, stickY = 0) => {
            for (const state of [
                { button, stickY },
                { button: -1, stickY: 0 },
            ]) {
                await page.evaluate(({ button, stickY }) => {
                    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
                    Object.assign(navigator, {
                        getGamepads: () => [
                            null,
                            { index: 1, mapping: "standard", buttons, axes: [0, stickY] },
                            { index: 2, mapping: "", buttons: [], axes: [0, -1] },
                        ],
                    });
                }, state);
                await showFrames(2);
            }
        };
        const [a, b, x, start] = [0, 1, 2, 9];
        await tap(-1, 1);
        await tap(a);
        assert.deepEqual(await heading(page), ["Controls"]);
        await tap(b);
        assert.equal(await page.locator(".menu .current").textContent(), "Controls");
        await tap(-1, -1);
        await tap(a);
        await tap(start);
        assert.deepEqual(await heading(page), ["Paused"]);
        await tap(start);
        await tap(x);
        await showFrames(10, 0.2);
        assert.deepEqual(await menuText(page), ["New high score: 1000"]);
    }));

test("losing the focus pauses, and Options switches full screen", () =>
    inBrowser({}, async (page) => {
        await open(page, exportPage(writeGame(probe)));
        await page.keyboard.press("Enter");
        await page.evaluate(() => dispatchEvent(new Event("blur")));
        assert.deepEqual(await heading(page), ["Paused"]);
        await page.getByRole("button", { name: "Options" }).click();
        await page.getByRole("button", { name: "Full screen: off" }).click();
        await page.getByRole("button", { name: "Full screen: on" }).waitFor();
    }));

test("scores last for the visit where the browser keeps nothing", () =>
    inBrowser({}, async (page) => {
        await page.addInitScript(() => {
            Object.defineProperty(window, "localStorage", {
                get() {
                    throw new DOMException("Denied", "SecurityError");
                },
            });
        });
        await open(page, exportPage(writeGame(probe)));
        await page.keyboard.press("Enter");
        await page.keyboard.press("j");
        await page.getByRole("button", { name: "Title screen" }).click();
        assert.deepEqual(Object.keys(await menuTable(page)), ["1000"]);
    }));

/** Runs in the browser: writes the peak of what reaches the speakers into the body's `data-peak`. */
function listenToOutput() {
    /** @type {number[]} */
    const peaks = [];
    /** @this {GainNode} @param {AudioNode} destination */
    function connect(destination) {
        const analyser = this.context.createAnalyser();
        const own = peaks.push(0) - 1;
        const samples = new Float32Array(analyser.fftSize);
        for (const target of [analyser, destination]) Reflect.apply(plainConnect, this, [target]);
        setInterval(() => {
            analyser.getFloatTimeDomainData(samples);
            peaks[own] = Math.max(...samples);
            document.body.dataset.peak = Math.max(...peaks).toFixed(1);
        }, 10);
    }
    const plainConnect = Reflect.get(AudioNode.prototype, "connect");
    Object.assign(GainNode.prototype, { connect });
}

test("a made sound is heard at its volume", () =>
    inBrowser({}, async (page) => {
        const sounds = [{ name: "Beep", recipe: { wave: "sine", sustain: 0.3, decay: 0.01, volume: 0.5 } }];
        const rules = [{ when: { kind: "every", seconds: 0.5 }, do: [{ kind: "play-sound", sound: "Beep" }] }];
        await page.addInitScript(listenToOutput);
        await open(page, exportPage(writeGame({ sounds, rules, levels: [{}] })));
        await page.keyboard.press("Enter");
        await page.locator('body[data-peak="0.4"]').waitFor();
    }));

test("music from a file loops, and mutes", () =>
    inBrowser({}, async (page) => {
        const game = writeGame({ sounds: [{ name: "Hum", file: "assets/hum.wav" }], levels: [{ music: "Hum" }] });
        // A sine at half of full scale, as ADPCM, which browsers need not decode.
        cpSync("tests/web/hum.wav", `${game}/assets/hum.wav`);
        await page.addInitScript(listenToOutput);
        await open(page, exportPage(game));
        for (const [key, peak] of Object.entries({ Enter: "0.4", m: "0.0", M: "0.4" })) {
            await page.keyboard.press(key);
            await page.locator(`body[data-peak="${peak}"]`).waitFor();
        }
    }));

test("a game that was left continues, beside the scores of the first release", () =>
    inBrowser({}, async (page) => {
        const rules = [{ when: { kind: "pressed", input: "jump" }, do: [{ kind: "next-level" }] }];
        const showFrames = await takeOverFrames(page);
        await open(page, exportPage(writeGame({ ...probe, rules, levels: [{ name: "A" }, { name: "B" }] })));
        await page.evaluate(() => {
            localStorage.setItem('brickloop scores ["Probe","A","B"]', '[{"score":70,"time":1777896000000}]');
        });
        await page.reload();
        await page.getByRole("button", { name: "Play" }).waitFor();
        await page.keyboard.press("Enter");
        await page.keyboard.press("j");
        await showFrames(5);
        await page.reload();
        assert.equal(await page.locator(".menu .current").textContent(), "Continue2 · B");
        await page.getByRole("button", { name: "Levels" }).click();
        assert.equal(await page.locator(".item canvas").count(), 2);
        await page.keyboard.press("Escape");
        assert.deepEqual(await menuTable(page), { 70: "2026-05-04" });
    }));

test("Esc pauses while Ctrl is held, and P does under any layout", () =>
    inBrowser({}, async (page) => {
        await open(page, exportPage(writeGame(probe)));
        await page.keyboard.press("Enter");
        await page.keyboard.press("Control+Escape");
        assert.deepEqual(await heading(page), ["Paused"]);
        const isLeftToThePage = (/** @type {{key: string, code: string}} */ init) =>
            page.evaluate((own) => dispatchEvent(new KeyboardEvent("keydown", { ...own, cancelable: true })), init);
        assert.equal(await isLeftToThePage({ key: "з", code: "KeyP" }), false);
        assert.deepEqual(await heading(page), []);
        assert.equal(await isLeftToThePage({ key: "PageDown", code: "PageDown" }), false);
    }));

test("a thumb that rests on the margin cancels no tap", () =>
    inBrowser({ hasTouch: true, viewport: { width: 667, height: 375 } }, async (page) => {
        await open(page, exportPage(writeGame(probe)));
        await page.getByRole("button", { name: "Play" }).tap();
        const { x, y, width } = (await page.locator("#view").boundingBox()) ?? assert.fail();
        assert.ok(x > 10);
        const screen = await page.context().newCDPSession(page);
        const thumb = { id: 0, x: 4, y: 100 };
        const finger = { id: 1, x: x + width / 4, y: y + 100 };
        await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
        await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb, finger] });
        await screen.send("Input.dispatchTouchEvent", {
            type: "touchMove",
            touchPoints: [{ ...thumb, y: 150 }, finger],
        });
        await page.getByText(/New high score: (159|160|161)$/).waitFor();
    }));

test("inputs bound to Left and Right get arrow buttons, whatever they are called", () =>
    inBrowser({ hasTouch: true }, async (page) => {
        const inputs = Object.entries({ links: "Left", rechts: "Right", Sprung: "Up" }).map(([name, key]) => ({
            name,
            keys: [key],
        }));
        const rules = inputs.map(({ name }) => ({ when: { kind: "pressed", input: name } }));
        await open(page, exportPage(writeGame({ inputs, rules, levels: [{}] })));
        assert.deepEqual(await page.locator(".arrows button").allTextContents(), ["←", "→"]);
        assert.deepEqual(await page.locator(".others button").allTextContents(), ["Sprung"]);
    }));

test("the screen is kept awake during play, and only then", () =>
    inBrowser({}, async (page) => {
        await page.addInitScript(() => {
            let locks = 0;
            const count = (/** @type {number} */ change) => (document.body.dataset.locks = String((locks += change)));
            const request = (/** @type {string} */ type) => {
                count(type === "screen" ? 1 : 0);
                return Promise.resolve({ release: () => count(-1) });
            };
            Object.defineProperty(navigator, "wakeLock", { value: { request } });
        });
        await open(page, exportPage(writeGame(probe)));
        assert.equal(await page.locator("body[data-locks]").count(), 0);
        for (const [key, locks] of Object.entries({ Enter: 1, Escape: 0, p: 1, j: 0 })) {
            await page.keyboard.press(key);
            await page.locator(`body[data-locks="${locks}"]`).waitFor();
        }
    }));

test("Enter after a click on + neither mutes nor adjusts", () =>
    inBrowser({}, async (page) => {
        await open(page, exportPage(writeGame(probe)));
        await page.getByRole("button", { name: "Options" }).click();
        await page.getByRole("button", { name: "+" }).first().click();
        const shown = await page.locator(".label").allTextContents();
        assert.ok(shown.includes("Volume: 90%") && shown.includes("Sound: on"));
        await page.getByRole("button", { name: "+" }).first().focus();
        for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
        assert.deepEqual(await page.locator(".label").allTextContents(), shown);
    }));

test("a browser that cannot run the core is told so", () =>
    inBrowser({}, async (page) => {
        await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
        await open(page, exportPage(writeGame(probe)));
        assert.match(await page.locator(".failure").innerText(), /needs a newer browser/);
    }));
