import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import {
    brickloop,
    examples,
    exportPage,
    inBrowser,
    menuTable,
    nativeResult,
    newPath,
    open,
    writeGame,
} from "./browser.js";

/** @param {import("playwright-core").Page} page
 * @param {string} game */
async function expectNativeResult(page, game) {
    const { hash, ticks } = nativeResult(game);
    await open(page, exportPage(game), "verify=win");
    assert.deepEqual(await menuTable(page), { outcome: "won", ticks: String(ticks), hash }, game);
}

test("every winning replay ends with the hash that it has natively", () =>
    inBrowser({}, async (page) => {
        assert.ok(examples.length >= 4);
        const testGames = readdirSync("tests/games").map((name) => `tests/games/${name}`);
        for (const game of [...examples, ...testGames]) await expectNativeResult(page, game);
    }));

test("numbers in expressions are read to the same bits as natively", () =>
    inBrowser({}, async (page) => {
        const numbers = ["0.1", "5.", ".5", "123456.789012345678901234567", "0.30000000000000004441"];
        const game = writeGame({
            variables: Object.fromEntries(numbers.map((_, index) => [`n${index}`, 0])),
            rules: [
                {
                    when: { kind: "level-start" },
                    do: [
                        ...numbers.map((value, index) => ({ kind: "add", variable: `n${index}`, value })),
                        { kind: "win" },
                    ],
                },
            ],
            levels: [{}],
            replays: [{ name: "win", level: 1, seed: 1, outcome: "won", runs: [{ ticks: 5 }] }],
        });
        await expectNativeResult(page, game);
    }));

test("a heap that comes to rest on a lift, and is crushed, ends with the hash that it has natively", () =>
    inBrowser({}, async (page) => {
        const falls = (/** @type {string} */ name, /** @type {object} */ shape, /** @type {object} */ response) => ({
            name,
            tags: ["solid"],
            shape,
            behaviours: [{ kind: "gravity" }, response, { kind: "edges", policy: "stop" }],
        });
        const heap = Array.from({ length: 80 }, (_, index) => ({
            type: index % 3 === 0 ? "Crate" : "Ball",
            x: 200 + 21 * (index % 10) + index / 10,
            y: 60 + 22 * Math.floor(index / 10),
        }));
        const lift = { type: "Lift", x: 320, y: 400, direction: -90, speed: 70 };
        const game = writeGame({
            types: [
                { name: "Lift", tags: ["solid"], shape: { kind: "box", width: 640 } },
                falls("Crate", { kind: "box", width: 18, height: 18 }, { kind: "blocked", by: "#solid" }),
                falls("Ball", { kind: "circle", radius: 8 }, { kind: "bounce", off: "#solid", bounciness: 0.6 }),
            ],
            rules: [
                { for: "#solid", when: { kind: "crushed" }, do: [{ kind: "destroy" }] },
                { when: { kind: "becomes-true", condition: "count('Crate') < 20" }, do: [{ kind: "win" }] },
            ],
            levels: [{ layers: [{ placements: [lift, ...heap].map((each, index) => ({ id: index + 1, ...each })) }] }],
            replays: [{ name: "win", level: 1, seed: 1, outcome: "won", runs: [{ ticks: 600 }] }],
        });
        await expectNativeResult(page, game);
    }));

test("an unknown replay is named, with those that there are", () =>
    inBrowser({}, async (page) => {
        await open(page, exportPage("tests/games/pong"), "verify=<b>lose");
        assert.match(await page.locator(".failure").innerText(), /no replay “<b>lose”\. The game has win\./);
        await open(page, exportPage("tests/games/pong"), "verify=win&tick=-1");
        assert.match(await page.locator(".failure").innerText(), /cannot be played\.\nThe tick must be .*“-1”/);
    }));

test("the page of an empty game is under 1.5 MB", () => {
    assert.ok(statSync(exportPage(writeGame({ levels: [{}] }))).size < 1_500_000);
});

test("an export warns of Ctrl beside W, which no example has", () => {
    const saidOf = (/** @type {string} */ game) => brickloop("export", game, "-o", newPath(".html"));
    const inputs = [{ name: "fire", keys: ["Ctrl", "W"] }];
    assert.match(saidOf(writeGame({ inputs, levels: [{}] })), /Ctrl\+W closes the tab/);
    for (const game of examples) assert.doesNotMatch(saidOf(game), /Ctrl/);
});
