// Set BRICKLOOP_SCREENSHOTS to a folder to keep the pictures that these tests compare.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { brickloop, examples, exportPage, inBrowser, newPath, open, viewSize } from "./browser.js";

/** Runs in the browser. The two rasterisers smooth edges differently, so it also compares squares of 8 by 8 pixels.
 * @param {string[]} files PNG files in base 64 */
async function measureDifference(files) {
    const decode = async (/** @type {string} */ file) => {
        const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        return context?.getImageData(0, 0, image.width, image.height);
    };
    const [one, other] = await Promise.all(files.map(decode));
    if (!one || one.width !== other?.width || one.height !== other.height) throw new Error("The sizes differ.");
    const across = Math.ceil(one.width / 8);
    const squares = new Float64Array(4 * across * Math.ceil(one.height / 8));
    let sum = 0;
    one.data.forEach((value, index) => {
        const difference = value - (other.data[index] ?? 0);
        const [x, y] = [(index >> 2) % one.width, Math.floor((index >> 2) / one.width)];
        const square = 4 * ((y >> 3) * across + (x >> 3)) + (index & 3);
        squares[square] = (squares[square] ?? 0) + difference / 64;
        sum += Math.abs(difference);
    });
    const worst = squares.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    return { mean: sum / (3 * one.width * one.height), worst };
}

const scenes = [...examples.map((game) => ({ game, ticks: [1, 400] })), { game: "tests/web/painting", ticks: [1] }];

for (const { game, ticks } of scenes)
    test(`${basename(game)} looks as it does on the desktop`, (context) =>
        inBrowser({ viewport: viewSize(game) }, async (page) => {
            const file = exportPage(game);
            for (const tick of ticks) {
                const rendered = newPath(".png");
                brickloop("render", game, "--replay", "win", "--tick", String(tick), "-o", rendered);
                await open(page, file, `verify=win&tick=${tick}`);
                const web = await page.screenshot({ style: ".menu { display: none }" });
                const pictures = { desktop: readFileSync(rendered), web };
                const kept = process.env.BRICKLOOP_SCREENSHOTS;
                for (const [side, png] of Object.entries(pictures))
                    if (kept) writeFileSync(join(kept, `${basename(game)}-${tick}-${side}.png`), png);

                const files = Object.values(pictures).map((png) => png.toString("base64"));
                const { mean, worst } = await page.evaluate(measureDifference, files);
                const report = `tick ${tick}: mean ${mean.toFixed(2)}, worst square ${worst.toFixed(1)}, of 255`;
                context.diagnostic(report);
                assert.ok(mean < 1.5 && worst < 32, report);
            }
        }));
