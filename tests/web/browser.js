// Exports games with the program that BRICKLOOP names, and opens them from disk in the browser that CHROMIUM names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "brickloop web "));
process.on("exit", () => {
    rmSync(folder, { recursive: true });
});
let filesMade = 0;

/** The examples that can be won. A benchmark has no end, and so no such replay. */
export const examples = readdirSync("resources/examples")
    .map((name) => `resources/examples/${name}`)
    .filter((game) => /"name": "win",/.test(readFileSync(join(game, "game.json"), "utf8").split('"replays"')[1] ?? ""));

/** @param {string} suffix */
export function newPath(suffix) {
    return join(folder, `${++filesMade}${suffix}`);
}

/** @param {string[]} words */
export function brickloop(...words) {
    return execFileSync(process.env.BRICKLOOP ?? "build/bin/brickloop", words, { encoding: "utf8" });
}

/** @param {string} game */
export function exportPage(game) {
    const page = newPath(".html");
    brickloop("export", game, "--as", "web", "-o", page);
    return page;
}

/** Writes a game.json, and returns its folder.
 * @param {object} game */
export function writeGame(game) {
    const path = mkdtempSync(join(folder, "game"));
    writeFileSync(join(path, "game.json"), JSON.stringify({ format: 1, ...game }));
    return path;
}

/** What `brickloop run` reports at the end of a stored replay.
 * @param {string} game */
export function nativeResult(game, replay = "win") {
    /** @type {unknown} */
    const json = JSON.parse(brickloop("run", game, "--replay", replay, "--json"));
    return /** @type {{outcome: string, ticks: number, hash: string, variables: {score: number}}} */ (json);
}

/** Renders a tick of a stored replay with the desktop's painter, and returns the PNG.
 * @param {string} game
 * @param {string} replay
 * @param {number} tick */
export function desktopPicture(game, replay, tick, scale = 1) {
    const file = newPath(".png");
    brickloop("render", game, "--replay", replay, "--tick", String(tick), "--scale", String(scale), "-o", file);
    return readFileSync(file);
}

/** A PNG of the page without its menu.
 * @param {Page} page */
export function webPicture(page) {
    return page.screenshot({ style: ".menu { display: none }" });
}

/** @param {string} dataUrl */
export function bytesOf(dataUrl) {
    return Buffer.from(dataUrl.split(",")[1] ?? "", "base64");
}

/** @param {string} name */
export function findProgram(name) {
    return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

/** @param {string} game */
export function viewSize(game) {
    /** @type {unknown} */
    const json = JSON.parse(readFileSync(join(game, "game.json"), "utf8"));
    const { viewWidth = 640, viewHeight = 480 } = /** @type {Record<string, number>} */ (json);
    return { width: viewWidth, height: viewHeight };
}

/** Runs a test on a blank page with no network. An error in the page, or a request for anything, fails it.
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} run */
export async function inBrowser(options, run) {
    const executablePath = process.env.CHROMIUM ?? findProgram("chromium");
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    try {
        const page = await browser.newPage({ offline: true, viewport: { width: 640, height: 480 }, ...options });
        page.setDefaultTimeout(120_000);
        /** @type {string[]} */
        const faults = [];
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
        await run(page);
        assert.deepEqual(faults, []);
    } finally {
        await browser.close();
    }
}

/** Returns once the game has loaded, or failed to.
 * @param {Page} page
 * @param {string} file */
export async function open(page, file, options = "") {
    await page.goto("about:blank");
    await page.goto(`${pathToFileURL(file).href}#${options}`);
    assert.equal(await page.locator(".menu, .failure").count(), 1, "The load event came before the game was ready.");
}

/** The rows of the table in the menu.
 * @param {Page} page */
export async function menuTable(page) {
    const rights = await page.locator(".menu td").allTextContents();
    const lefts = await page.locator(".menu th").allTextContents();
    return Object.fromEntries(lefts.map((left, row) => [left, rights[row]]));
}

/** Stops the frames of pages opened from now on, so that no test depends on how fast the machine is.
 * @param {Page} page
 * @returns {Promise<(count: number, seconds?: number) => Promise<void>>} Shows frames, each that long after the last. */
export async function takeOverFrames(page) {
    await page.addInitScript(() => {
        let now = 0;
        /** @type {FrameRequestCallback | undefined} */
        let waiting;
        window.requestAnimationFrame = (callback) => ((waiting = callback), 1);
        addEventListener("test-frame", (event) => {
            waiting?.((now += /** @type {CustomEvent<number>} */ (event).detail));
        });
    });
    return (count, seconds = 1 / 60) =>
        page.evaluate(
            ({ count, detail }) => {
                for (let frame = 0; frame < count; frame++) dispatchEvent(new CustomEvent("test-frame", { detail }));
            },
            { count, detail: 1000 * seconds },
        );
}
