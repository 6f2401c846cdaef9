// The site as a host serves it: its size, its language, offline play and updates.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { desktop, fixture, inBrowser, phone, towersOf } from "./player.js";
import { builtFiles, root } from "./site.js";

const scenario = inBrowser();
const installed = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = ({ page }) => page.$eval("script[type=module]", ({ src }) => /release-\w+/.exec(src)[0]);

test("the golden games end alike in WebAssembly", () => {
    const program = join(root, "build/web/tests/determinism/golden_games.js");
    assert.equal(execFileSync(process.execPath, [program], { encoding: "utf8" }), fixture("determinism/golden.txt"));
});

scenario("the start screen takes under 2 MB, speaks the browser's language, and nothing is sent", { ...desktop, locale: "ko-KR" }, async ({ host, context, open }) => {
    const elsewhere = [];
    context.on("request", (request) => request.url().startsWith(host.url) || elsewhere.push(request.url()));
    const player = await open("");
    assert.equal((await player.screen()).language, "ko");
    const bytes = [...new Set(host.asked.map(({ name }) => name))].reduce((sum, name) => sum + gzipSync(host.files.get(name)).length, 0);
    assert.ok(bytes < 2e6, `${bytes} bytes`);
    await player.press("start.normal", "save", "menu", "help");
    assert.deepEqual(elsewhere, []);
    assert.deepEqual(host.asked.filter(({ method, name }) => method !== "GET" || name.startsWith("fonts/")), []);

    const { data, errors } = await player.devTools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    assert.ok(JSON.parse(data).icons.every(({ src }) => host.files.has(src)));
});

scenario("the whole font is fetched for rules that need it", desktop, async ({ host, open }) => {
    const player = await open();
    const fetched = player.page.waitForResponse(/fonts\//);
    await player.import({ "rules.json": '{"difficulties": {"easy": {"label": "뷁똠"}}}' });
    assert.equal((await fetched).status(), 200);
    assert.equal((await player.press("start.easy")).screen, "game");
    assert.ok(host.asked.some(({ name }) => name.startsWith("fonts/")));
});

for (const [name, device] of Object.entries({ desktop, phone })) {
    scenario(`${name}: it plays offline after one visit`, device, async ({ host, open }) => {
        const first = await open();
        await installed(first);
        await first.page.close();
        host.down = true;
        const player = await open();
        await player.press("start.normal");
        assert.equal(towersOf(await player.build("basic", 4, 6)).length, 1);
    });
}

scenario("an update is taken whole, or not at all", desktop, async ({ host, open }) => {
    const player = await open();
    await installed(player);
    const old = await releaseOf(player);
    const renamed = (text) => text.replaceAll(old, "release-next");
    const next = new Map(
        [...builtFiles()].map(([name, bytes]) => [renamed(name), name.includes("/") ? bytes : renamed(`${bytes}`)]),
    );

    // Half uploaded: the page says so, and offline the old release still plays.
    host.files = new Map([...next].filter(([name]) => !name.endsWith(".wasm")));
    await player.page.reload();
    await player.page.getByText("could not be loaded").waitFor();
    host.down = true;
    await player.reload();
    assert.equal(await releaseOf(player), old);

    Object.assign(host, { files: next, down: false });
    await player.reload();
    const loaded = await player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.ok(loaded.length > 5 && loaded.every((url) => !url.includes(old)), loaded.join());
    await player.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        while (registration.installing || registration.waiting || registration.active.state !== "activated") {
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    });
    host.down = true;
    await player.reload();
    assert.equal(await releaseOf(player), "release-next");
});

scenario("a bar shows the loading, and a plain message the lack of WebGL 2", desktop, async ({ host, context }) => {
    const page = await context.newPage();
    await page.route("**/td.wasm", () => {});
    await page.goto(host.url);
    await page.waitForFunction(() => document.querySelector("progress").value > 0);
    assert.ok((await page.$eval("progress", ({ value }) => value)) < 0.5);
    assert.ok(await page.isVisible("progress"));

    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.reload();
    await page.getByText("This game needs WebGL 2").waitFor();
    assert.equal(await page.isVisible("progress"), false);
});
