// WebKitGTK has Safari's engine. Only plain WebDriver drives it, and only on a display.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { examples, exportPage, nativeResult } from "./browser.js";

/** @typedef {(path: string, body: object) => Promise<unknown>} Ask */

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await once(server.close(), "close");
    return port;
}

/** @param {(ask: Ask) => Promise<void>} run */
async function inWebKit(run) {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    // In a process group of its own, so that the display and the browser end with it.
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
    /** @type {Ask} */
    const ask = async (path, body) => {
        const reply = await fetch(address + path, { method: "POST", body: JSON.stringify(body) });
        /** @type {unknown} */
        const json = await reply.json();
        const { value } = /** @type {{value: unknown}} */ (json);
        assert.ok(reply.ok, JSON.stringify(value));
        return value;
    };
    try {
        for (let tries = 0; tries < 600 && !(await fetch(`${address}/status`).catch(() => null)); tries++)
            await setTimeout(100);
        const capabilities = { alwaysMatch: { timeouts: { implicit: 120_000 } } };
        const { sessionId } = /** @type {{sessionId: string}} */ (await ask("/session", { capabilities }));
        await run((path, body) => ask(`/session/${sessionId}${path}`, body));
    } finally {
        if (driver.pid) process.kill(-driver.pid);
    }
}

const skip =
    spawnSync("sh", ["-c", "command -v WebKitWebDriver"]).status !== 0 && "webkit2gtk-driver is not installed.";

test("every example ends in WebKit with the hash that it has natively", { skip }, () =>
    inWebKit(async (ask) => {
        for (const game of examples) {
            await ask("/url", { url: `${pathToFileURL(exportPage(game)).href}#verify=win` });
            await ask("/element", { using: "css selector", value: ".menu, .failure" });
            const script = 'return [...document.querySelectorAll("td, .failure")].map((each) => each.textContent)';
            const [outcome, , hash] = /** @type {string[]} */ (await ask("/execute/sync", { script, args: [] }));
            assert.equal(outcome, "won", game);
            assert.equal(hash, nativeResult(game).hash, game);
        }
    }),
);
