import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { brickloop, examples, exportPage, inBrowser, menuTable, open, writeGame } from "./browser.js";

/** @param {import("playwright-core").Page} page
 * @param {string} game */
async function expectNativeResult(page, game) {
    /** @type {unknown} */
    const native = JSON.parse(brickloop("run", game, "--replay", "win", "--json"));
    const { hash, ticks } = /** @type {{hash: string, ticks: number}} */ (native);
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

test("an unknown replay is named, with those that there are", () =>
    inBrowser({}, async (page) => {
        await open(page, exportPage("tests/games/pong"), "verify=<b>lose");
        assert.match(await page.locator(".failure").innerText(), /no replay “<b>lose”\. The game has win\./);
    }));

test("the page of an empty game is under 1.5 MB", () => {
    assert.ok(statSync(exportPage(writeGame({ levels: [{}] }))).size < 1_500_000);
});
