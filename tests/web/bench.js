// Prints the page's main-thread time: for a frame of a siege, and for opening a panel on a dense screen.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launchBrowser, phone, Player, saveAfter } from "./player.js";
import { root, serve } from "./site.js";

// Notes how long each of the page's frames and inputs holds the thread, and whether it drew.
function installTimers() {
    window.spans = [];
    let drew = false;
    const timed = (kind, work) =>
        function (...values) {
            const start = performance.now();
            drew = false;
            work.apply(this, values);
            window.spans.push({ kind, drew, took: performance.now() - start });
        };
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (work) => requestAnimationFrame(timed("frame", work));
    const { addEventListener } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.addEventListener = function (kind, work, options) {
        addEventListener.call(this, kind, timed(kind, work), options);
    };
    const { blitFramebuffer } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.blitFramebuffer = function (...values) {
        drew = true;
        blitFramebuffer.apply(this, values);
    };
}

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const print = (name, ...cells) => console.log(name.padEnd(34) + cells.map((cell) => (cell.toFixed?.(1) ?? cell).padStart(9)).join(""));

async function timeSiege(player) {
    const siege = JSON.parse(readFileSync(join(root, "bench/workloads/siege.json"), "utf8"));
    const steps = siege.script.flatMap((entry, at) => (entry.do === "step" ? [at] : []));
    await player.import({ "siege.json": saveAfter({ ...siege, script: siege.script.slice(0, steps[0] + 1) }) });
    await player.press("pause");
    await player.page.waitForFunction(() => window.spans.filter(({ drew }) => drew).length > 40, null, { polling: 500 });
    await player.page.evaluate(() => (window.spans = []));
    const enemies = [];
    let frames = [];
    while (frames.length < 200) {
        await sleep(2000);
        const screen = await player.screen();
        enemies.push(screen.game.enemies.length);
        if (screen.game.enemies.length < 700) {
            await player.page.keyboard.press("n");
        }
        frames = await player.page.evaluate(() => window.spans.filter(({ drew }) => drew).map(({ took }) => took));
    }
    print(`siege at 8x, ${percentile(enemies, 0.5)} enemies`, percentile(frames, 0.5), percentile(frames, 0.95), percentile(frames, 1), "4");
}

/** From the finger's release to the end of the first frame that is drawn after it. */
async function timeOpening(player, open) {
    await sleep(1500);
    await player.page.evaluate(() => (window.spans = []));
    await open();
    const handle = await player.page.waitForFunction(() => {
        const spans = window.spans.slice(window.spans.findIndex(({ kind }) => kind === "pointerup"));
        const drawn = spans.findIndex(({ drew }) => drew);
        return spans[0]?.kind === "pointerup" && drawn > 0 && spans.slice(0, drawn + 1).reduce((sum, { took }) => sum + took, 0);
    });
    return handle.jsonValue();
}

async function timePanels(player) {
    await player.press("start.normal");
    await player.build("basic", 4, 6);
    // Not through Player.pressAt: its look at the screen would describe the panel, untimed.
    const touch = (place) => () => Promise.all([player.fingers("touchStart", place), player.fingers("touchEnd")]);
    const panels = [
        ["a tower's details", async () => (await player.screen()).cells[4][6], ["details.close"]],
        ["the menu", () => player.placeOf("menu"), ["menu.back"]],
        ["the settings", async () => (await player.press("menu"), player.placeOf("settings")), ["settings.close", "menu.back"]],
        ["the controls", async () => (await player.press("menu"), player.placeOf("help")), ["help.close", "menu.back"]],
    ];
    for (const [name, placeOf, closers] of panels) {
        const times = [];
        while (times.length < 5) {
            times.push(await timeOpening(player, touch(await placeOf())));
            await player.press(...closers);
        }
        print(`opening ${name}`, percentile(times, 0.5), times[0], percentile(times, 1), "16");
    }
}

const host = await serve();
const browser = await launchBrowser();
console.log(`Chromium ${browser.version()}, milliseconds of the main thread`);
for (const [heading, second, device, time] of [
    ["A frame at 1280x720", "95%", { viewport: { width: 1280, height: 720 } }, timeSiege],
    ["At 390x844 and a pixel ratio of 3", "first", { ...phone, deviceScaleFactor: 3 }, timePanels],
]) {
    print(heading, "median", second, "worst", "limit");
    const context = await browser.newContext({ locale: "en-GB", ...device });
    await context.addInitScript(installTimers);
    await time(await Player.open(context, host.url, ""));
    await context.close();
}
await browser.close();
host.close();
