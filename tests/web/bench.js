// Prints the page's main-thread time: for a frame of a siege, and for opening a panel on a dense screen.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { launchBrowser, phone, Player, saveAfter } from "./player.js";
import { root, serve } from "./site.js";

// Marks the frames that draw, in the trace and in a count.
function markDrawing() {
    window.copies = 0;
    const { blitFramebuffer } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.blitFramebuffer = function (...values) {
        if (!this.getParameter(this.DRAW_FRAMEBUFFER_BINDING)) {
            console.timeStamp("drawn");
            ++window.copies;
        }
        blitFramebuffer.apply(this, values);
    };
}

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const print = (name, ...cells) =>
    console.log(name.padEnd(36) + cells.map((cell) => (cell.toFixed?.(1) ?? cell).padStart(10)).join(""));
const copies = ({ page }) => page.evaluate(() => window.copies);

/**
 * The page's frames and inputs while `work` ran, in milliseconds: `busy` on the processor, and `held`
 * by the clock. Without a GPU the two differ, as the renderer takes the cores from the page.
 */
async function trace(player, work) {
    await browser.startTracing(player.page, { categories: ["devtools.timeline"] });
    await work();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const marks = traceEvents.filter(({ name }) => name === "TimeStamp").map(({ ts }) => ts);
    return traceEvents
        .filter(({ name, dur }) => ["FireAnimationFrame", "EventDispatch"].includes(name) && dur)
        .sort((a, b) => a.ts - b.ts)
        .map(({ ts, dur, tdur = 0, args }) => ({
            input: args.data?.type,
            drew: marks.some((mark) => mark >= ts && mark <= ts + dur),
            busy: tdur / 1000,
            held: dur / 1000,
        }));
}

async function timeSiege(player) {
    const siege = JSON.parse(readFileSync(join(root, "bench/workloads/siege.json"), "utf8"));
    const script = siege.script.slice(0, siege.script.findIndex((entry) => entry.do === "step") + 1);
    await player.import({ "siege.json": saveAfter({ ...siege, script }) });
    await player.press("pause");
    const enemies = [];
    const play = async (frames) => {
        for (const end = (await copies(player)) + frames; (await copies(player)) < end; await sleep(1000)) {
            enemies.push((await player.screen()).game.enemies.length);
            if (enemies.at(-1) < 700) {
                await player.page.keyboard.press("n");
            }
        }
    };
    await play(60); // These fill the caches.
    const frames = (await trace(player, () => play(100))).filter(({ drew }) => drew);
    const [busy, held] = ["busy", "held"].map((kind) => frames.map((frame) => frame[kind]));
    print("A frame at 1280x720", "median", "95%", "limit", "by clock");
    print(`siege at 8x, ${percentile(enemies, 0.5)} enemies`, percentile(busy, 0.5), percentile(busy, 0.95), "4", percentile(held, 0.5));
}

/** From the finger's release to the end of the first frame that is drawn after it. */
async function timeOpening(player, place) {
    await sleep(500);
    const spans = await trace(player, async () => {
        // Not through Player.pressAt: its look at the screen would describe the panel, untimed.
        await Promise.all([player.fingers("touchStart", place), player.fingers("touchEnd")]);
        await player.page.waitForFunction((before) => window.copies > before, await copies(player), { polling: 100 });
    });
    const after = spans.slice(spans.findIndex(({ input }) => input === "pointerup"));
    const opening = after.slice(0, after.findIndex(({ drew }) => drew) + 1);
    return ["busy", "held"].map((kind) => opening.reduce((sum, span) => sum + span[kind], 0));
}

async function timePanels(player) {
    await player.press("start.normal");
    await player.build("basic", 4, 6);
    const inMenu = (control) => async () => {
        await player.press("menu");
        return player.placeOf(control);
    };
    print("At 390x844 and a pixel ratio of 3", "median", "first", "limit", "by clock");
    for (const [name, placeOf, closers] of [
        ["a tower's details", async () => (await player.screen()).cells[4][6], ["details.close"]],
        ["the menu", () => player.placeOf("menu"), ["menu.back"]],
        ["the settings", inMenu("settings"), ["settings.close", "menu.back"]],
    ]) {
        const times = [];
        while (times.length < 5) {
            times.push(await timeOpening(player, await placeOf()));
            await player.press(...closers);
        }
        const median = (which) => percentile(times.map((time) => time[which]), 0.5);
        print(`opening ${name}`, median(0), times[0][0], "16", median(1));
    }
}

const host = await serve();
const browser = await launchBrowser();
console.log(`Chromium ${browser.version()}, milliseconds of the main thread`);
for (const [device, time] of [
    [{ viewport: { width: 1280, height: 720 } }, timeSiege],
    [{ ...phone, deviceScaleFactor: 3 }, timePanels],
]) {
    const context = await browser.newContext({ locale: "en-GB", ...device });
    await context.addInitScript(markDrawing);
    await time(await Player.open(context, host.url, ""));
    await context.close();
}
await browser.close();
host.close();
