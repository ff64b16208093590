// Set BRICKLOOP_SCREENSHOTS to a folder to keep the pictures that these tests compare.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import {
    brickloop,
    bytesOf,
    desktopPicture,
    examples,
    exportPage,
    inBrowser,
    newPath,
    open,
    viewSize,
    webPicture,
    writeGame,
} from "./browser.js";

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

/** Returns a line that says how much the two differ.
 * @param {import("playwright-core").Page} page
 * @param {Buffer[]} pictures Two PNG files
 * @param {string} label */
async function assertAlike(page, pictures, label) {
    const files = pictures.map((png) => png.toString("base64"));
    const { mean, worst } = await page.evaluate(measureDifference, files);
    const report = `${label}: mean ${mean.toFixed(2)}, worst square ${worst.toFixed(1)}, of 255`;
    assert.ok(mean < 1.5 && worst < 32, report);
    return report;
}

const scenes = [
    ...examples.map((game) => ({ game, ticks: [1, 400] })),
    { game: "tests/web/painting", ticks: [1] },
    // Blend modes, groups, each look of particle, a trail, a flash, a morph, emoji and Hebrew; then both halves of a wipe.
    { game: "tests/web/effects", ticks: [30, 48, 63] },
    // A question that wraps, and a tinted answer.
    { game: "tests/games/quiz", ticks: [140] },
    // The camera is zooming.
    { game: "tests/games/marching", ticks: [1590] },
];

for (const { game, ticks } of scenes)
    test(`${basename(game)} looks as it does on the desktop`, (context) =>
        inBrowser({ viewport: viewSize(game) }, async (page) => {
            const file = exportPage(game);
            for (const tick of ticks) {
                await open(page, file, `verify=win&tick=${tick}`);
                const pictures = { desktop: desktopPicture(game, "win", tick), web: await webPicture(page) };
                const kept = process.env.BRICKLOOP_SCREENSHOTS;
                for (const [side, png] of Object.entries(pictures))
                    if (kept) writeFileSync(join(kept, `${basename(game)}-${tick}-${side}.png`), png);
                context.diagnostic(await assertAlike(page, Object.values(pictures), `tick ${tick}`));
            }
        }));

/** Writes a game that shows image files side by side, each in a part of this size.
 * @param {string[]} files
 * @param {{ width: number, height: number }} size */
function gameShowing(files, size) {
    const names = files.map((file, index) => `${index}-${basename(file)}`);
    const parts = names.map((name, index) => ({
        name,
        kind: "image",
        image: name,
        x: 128 * (index % 5),
        y: 96 * Math.floor(index / 5),
        ...size,
    }));
    const game = writeGame({
        images: names.map((name) => ({ name, file: `assets/${name}` })),
        drawings: [{ name: "All", parts }],
        types: [{ name: "All", drawing: "All" }],
        levels: [{ layers: [{ placements: [{ id: 1, type: "All", x: 64, y: 48 }] }] }],
        replays: [{ name: "look", level: 1, seed: 1, runs: [{ ticks: 1 }] }],
    });
    mkdirSync(join(game, "assets"));
    for (const [index, file] of files.entries()) copyFileSync(file, join(game, "assets", names[index] ?? ""));
    return game;
}

/** @param {import("playwright-core").Page} page
 * @param {string} game */
async function assertLooksAsOnTheDesktop(page, game) {
    await open(page, exportPage(game), "verify=look&tick=1");
    await assertAlike(page, [desktopPicture(game, "look", 1), await webPicture(page)], "tick 1");
}

test("a PNG or WebP with an orientation is turned as on the desktop, imported or not", () =>
    inBrowser({}, async (page) => {
        const originals = ["p.png", "w.webp"].map((name) => `tests/import/pictures/${name}`);
        const imported = newPath("");
        brickloop("import", ...originals, "--into", imported);
        const turned = readdirSync(join(imported, "assets")).map((name) => join(imported, "assets", name));
        assert.equal(turned.length, 2);
        await assertLooksAsOnTheDesktop(page, gameShowing([...originals, ...turned], { width: 80, height: 80 }));
    }));

test("a game's own font goes into the page", () =>
    inBrowser({}, async (page) => {
        const text = {
            name: "Text",
            kind: "text",
            text: "Game over\nAgain?",
            font: "Serif",
            fontSize: 80,
            fill: "#ffffff",
        };
        const game = writeGame({
            format: 2,
            fonts: [{ name: "Serif", file: "assets/serif.ttf" }],
            drawings: [{ name: "Text", parts: [text] }],
            types: [{ name: "Text", drawing: "Text" }],
            levels: [{ layers: [{ placements: [{ id: 1, type: "Text", x: 320, y: 240 }] }] }],
            replays: [{ name: "look", level: 1, seed: 1, runs: [{ ticks: 1 }] }],
        });
        mkdirSync(join(game, "assets"));
        const serif = execFileSync("fc-match", ["--format=%{file}", "DejaVu Serif:bold"], { encoding: "utf8" });
        copyFileSync(serif, join(game, "assets", "serif.ttf"));
        await assertLooksAsOnTheDesktop(page, game);
    }));

test("twenty phone photos all show, and one seen closely is sharp", () =>
    inBrowser({}, async (page) => {
        // Red, with lines in the middle that are too fine for a reduced copy.
        const address = await page.evaluate(() => {
            const canvas = Object.assign(document.createElement("canvas"), { width: 4032, height: 3024 });
            const context = canvas.getContext("2d");
            if (!context) return "";
            context.fillStyle = "red";
            context.fillRect(0, 0, 4032, 3024);
            for (let x = 1800; x < 2400; x += 2) {
                context.fillStyle = x % 4 === 0 ? "black" : "white";
                context.fillRect(x, 1400, 2, 400);
            }
            return canvas.toDataURL("image/jpeg");
        });
        const photo = newPath(".jpg");
        writeFileSync(photo, bytesOf(address));
        const twenty = Array.from({ length: 20 }, () => photo);
        await assertLooksAsOnTheDesktop(page, gameShowing(twenty, { width: 126, height: 94 }));
        await assertLooksAsOnTheDesktop(page, gameShowing([photo], { width: 4032, height: 3024 }));
    }));
