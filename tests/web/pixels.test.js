import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bytesOf, desktopPicture, exportPage, inBrowser, open, webPicture, writeGame } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const viewport = { width: 1366, height: 768 };

/** Three tiles of 16, with a red margin and spacing of 1: white, black and white checks, and half blue.
 * @param {Page} page */
async function drawSheet(page) {
    const address = await page.evaluate(() => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 52, height: 18 });
        const context = canvas.getContext("2d");
        if (!context) return "";
        for (let y = -1; y < 17; y++)
            for (let x = -1; x < 51; x++) {
                const tiles = ["white", (x + y) % 2 ? "black" : "white", x % 17 < 9 && y < 5 ? "blue" : "white"];
                context.fillStyle = y < 0 || y > 15 || x % 17 === 16 ? "red" : (tiles[Math.floor(x / 17)] ?? "red");
                context.fillRect(x + 1, y + 1, 1, 1);
            }
        return canvas.toDataURL();
    });
    return bytesOf(address);
}

/** A game of 160 by 120 whose camera stands between pixels. "Wall" is a white square, in pixels or as a shape.
 * @param {Page} page
 * @param {{ layers: object[], scaling?: string, svg?: string, wall?: object, rules?: object[] }} options */
async function writePixelGame(page, { layers, scaling = "automatic", svg, wall, rules = [] }) {
    const file = svg ? "assets/sheet.svg" : "assets/sheet.png";
    const whiteCorner = { kind: "image", image: "Sheet", columns: 26, rows: 9, frame: 27 };
    const game = writeGame({
        format: 2,
        viewWidth: 160,
        viewHeight: 120,
        images: [{ name: "Sheet", file, scaling }],
        tilesets: [{ name: "Sheet", image: "Sheet", margin: 1, spacing: 1, columns: 3, rows: 1 }],
        drawings: [{ name: "Wall", parts: [{ name: "Face", width: 16, height: 16, ...(wall ?? whiteCorner) }] }],
        types: [{ name: "Wall", drawing: "Wall" }],
        rules,
        levels: [{ background: "#000000", cameraX: 3.3, cameraY: 5.7, layers }],
        replays: [{ name: "look", level: 1, seed: 1, runs: [{ ticks: 9 }] }],
    });
    mkdirSync(join(game, "assets"));
    writeFileSync(join(game, file), svg ?? (await drawSheet(page)));
    return game;
}

/** @param {string} row */
const tilesOf = (row) => ({ kind: "tiles", tilesets: ["Sheet"], cells: Array.from({ length: 10 }, () => row) });

/** The size of a PNG, a hash of its pixels, and its distinct colours as hexadecimal ABGR.
 * @param {Page} page
 * @param {Buffer} png */
function summaryOf(page, png) {
    return page.evaluate(async (file) => {
        const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        const bytes = context?.getImageData(0, 0, image.width, image.height).data ?? new Uint8ClampedArray();
        const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", bytes)).join();
        const colors = [...new Set(new Uint32Array(bytes.buffer))].map((color) => color.toString(16)).sort();
        return { width: image.width, height: image.height, colors, hash };
    }, png.toString("base64"));
}

/** @param {Page} page
 * @param {string} game */
async function canvasSummary(page, game) {
    await open(page, exportPage(game), "verify=look&tick=5");
    const address = await page.locator("#view").evaluate((view) => /** @type {HTMLCanvasElement} */ (view).toDataURL());
    return summaryOf(page, bytesOf(address));
}

for (const { deviceScaleFactor, scale } of [
    { deviceScaleFactor: 1, scale: 6 },
    { deviceScaleFactor: 1.5, scale: 9 },
])
    test(`pixel art has exactly the desktop's pixels, ${scale} times as large`, () =>
        inBrowser({ viewport, deviceScaleFactor }, async (page) => {
            const game = await writePixelGame(page, { layers: [tilesOf("1 2 2h 2v 2d 2hd 2vd 2hvd . 1 0")] });
            const web = await canvasSummary(page, game);
            assert.deepEqual(web, await summaryOf(page, desktopPicture(game, "look", 5, scale)));
            const screen = await summaryOf(page, await webPicture(page));
            assert.deepEqual(screen.colors, ["ff000000", "ffff0000", "ffffffff"]);
        }));

test("turned pixel art keeps its colours, unless the designer makes it smooth", () =>
    inBrowser({ viewport }, async (page) => {
        const layers = [{ placements: [{ id: 1, type: "Wall", x: 80, y: 60, rotation: 33 }] }];
        const wall = { kind: "image", image: "Sheet", width: 52, height: 18 };
        assert.equal((await canvasSummary(page, await writePixelGame(page, { layers, wall }))).colors.length, 4);
        const smooth = await canvasSummary(page, await writePixelGame(page, { layers, wall, scaling: "smooth" }));
        assert.ok(smooth.colors.length > 50);
        assert.equal(smooth.height, 768);
    }));

test("neighbouring tiles and sprites show no seam, even while the camera zooms", () =>
    inBrowser({ viewport }, async (page) => {
        const placements = Array.from({ length: 120 }, (_, index) => ({
            id: index + 1,
            type: "Wall",
            x: 8 + 16 * (index % 12),
            y: 8 + 16 * Math.floor(index / 12),
            rotation: 90 * (index % 4),
        }));
        const wall = { kind: "rectangle", fill: "#ffffff" };
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="52" height="18">
            <rect width="52" height="18" fill="red"/><rect x="1" y="1" width="16" height="16" fill="white"/></svg>`;
        const zooming = [{ when: { kind: "level-start" }, do: [{ kind: "zoom-camera", zoom: "1.5", seconds: "0.5" }] }];
        const scenes = [
            { layers: [{ placements }] },
            { layers: [{ placements }], wall },
            { layers: [tilesOf("6*0 6*0d")] },
        ];
        for (const options of [{ scaling: "smooth" }, { scaling: "smooth", rules: zooming }, { rules: zooming }])
            for (const scene of scenes) {
                const { colors } = await canvasSummary(page, await writePixelGame(page, { ...scene, ...options }));
                assert.deepEqual(colors, ["ffffffff"], JSON.stringify(options));
            }
        const drawn = await canvasSummary(page, await writePixelGame(page, { layers: [tilesOf("12*0")], svg }));
        assert.deepEqual(drawn.colors, ["ffffffff"]);
    }));
