// What must hold in every browser. Playwright drives only its own build of Firefox, so these use Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { examples, exportPage, findProgram, nativeResult } from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

/** @param {"chrome" | "firefox"} kind
 * @param {(page: Page) => Promise<void>} run */
async function onPhone(kind, run) {
    const executablePath = findProgram(kind === "chrome" ? "chromium" : "firefox-esr");
    const args = kind === "chrome" ? ["--no-sandbox", "--disable-gpu"] : [];
    const browser = await launch({ browser: kind, executablePath, args, timeout: 120_000 });
    try {
        const page = await browser.newPage();
        page.setDefaultTimeout(120_000);
        await page.setViewport({ width: 667, height: 375, hasTouch: kind === "chrome" });
        await run(page);
    } finally {
        await browser.close();
    }
}

/** @param {Page} page
 * @param {string} game */
async function visit(page, game, options = "") {
    await page.goto(`${pathToFileURL(exportPage(game)).href}#${options}`);
    await page.waitForSelector(".menu");
}

/** @param {Page} page
 * @param {string} selector */
function boxOf(page, selector) {
    return page.$eval(selector, (found) => {
        const { left, right, width, height, top } = found.getBoundingClientRect();
        return { left, right, height, x: left + width / 2, y: top + height / 2 };
    });
}

for (const kind of /** @type {const} */ (["chrome", "firefox"])) {
    test(`several fingers play in ${kind}, beside the game`, () =>
        onPhone(kind, async (page) => {
            const touch = async (/** @type {string} */ selector) => {
                const { x, y } = await boxOf(page, selector);
                return page.touchscreen.touchStart(x, y);
            };
            const untilHeld = (/** @type {string} */ labels) =>
                page.waitForFunction(
                    (wanted) =>
                        [...document.querySelectorAll(".held")].map((each) => each.textContent).join() === wanted,
                    {},
                    labels,
                );
            await visit(page, "resources/examples/tanks");
            assert.ok((await boxOf(page, ".item")).height >= 44);
            await (await touch(".item")).end();
            await page.waitForSelector("#touch:not([hidden])");
            const game = await boxOf(page, "#view");
            assert.ok((await boxOf(page, ".arrows")).right <= game.left);
            assert.ok((await boxOf(page, ".others")).left >= game.right);

            const thumb = await touch("#touch .left");
            await touch(".others button");
            await untilHeld("←,fire");
            const right = await boxOf(page, "#touch .right");
            await thumb.move(right.x, right.y);
            await untilHeld("→,fire");
            await touch(".pause");
            await page.waitForSelector('[aria-label="Paused"]');
        }));
}

test("every example ends in Firefox with the hash that it has natively", () =>
    onPhone("firefox", async (page) => {
        for (const game of examples) {
            await visit(page, game, "verify=win");
            const [outcome, , hash] = await page.$$eval(".menu td", (cells) => cells.map((cell) => cell.textContent));
            assert.equal(outcome, "won");
            assert.equal(hash, nativeResult(game).hash, game);
        }
    }));
