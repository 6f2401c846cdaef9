// Works the page as a player does, through the mouse, the keys or a touch screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { root, serve } from "./site.js";

const patience = 180_000; // Only a failing test waits this long.

// Without a GPU every dot costs time, so only the tests of density ask for more.
const deviceScaleFactor = 0.5;
export const desktop = { viewport: { width: 1000, height: 640 }, deviceScaleFactor };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor, isMobile: true, hasTouch: true };

export function launchBrowser() {
    const program = process.env.TD_CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
    return chromium.launch({ executablePath: program, args });
}

export const fixture = (name) => readFileSync(join(root, "tests", name), "utf8");

/** Runs td-sim in a folder that holds these files. Returns its last line, and the files afterwards. */
export function simulate(words, files, written = []) {
    const folder = mkdtempSync(join(tmpdir(), "td-web-"));
    try {
        for (const [name, text] of Object.entries(files)) {
            writeFileSync(join(folder, name), text);
        }
        const options = { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 };
        const lines = execFileSync(join(root, "build/release/bin/td-sim"), [...words, "--json"], options);
        return [JSON.parse(lines.trim().split("\n").at(-1)), ...written.map((name) => readFileSync(join(folder, name), "utf8"))];
    } finally {
        rmSync(folder, { recursive: true });
    }
}

/** A save of the game as this script leaves it. */
export const saveAfter = (script) =>
    simulate(["run", "s.json", "--save", "p.json"], { "s.json": JSON.stringify(script) }, ["p.json"])[1];

export class Player {
    /** Opens the game in a new tab of that browser profile. */
    static async open(context, url, query = "&quality=low") {
        const player = new Player();
        player.page = await context.newPage();
        player.page.setDefaultTimeout(patience);
        player.problems = [];
        player.page.on("pageerror", (error) => player.problems.push(error.message));
        player.page.on("console", (message) => {
            if (/GL_INVALID|WebGL: INVALID/.test(message.text())) {
                player.problems.push(message.text());
            }
        });
        await player.page.goto(`${url}?inspect${query}`);
        player.touch = await player.page.evaluate(() => navigator.maxTouchPoints > 0);
        player.devTools = await context.newCDPSession(player.page);
        await player.until(() => true);
        return player;
    }

    /** Returns the screen once it is as wanted. */
    async until(wanted) {
        let screen;
        for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(30)) {
            screen = await this.page.evaluate(() => window.tdInspect?.());
            assert.deepEqual(this.problems, []);
            if (screen && wanted(screen)) {
                return screen;
            }
        }
        assert.fail(`waited in vain for ${wanted}, and last saw ${JSON.stringify({ ...screen, cells: 0 })}`);
    }

    screen() {
        return this.until((screen) => !screen.camera.moving);
    }

    /** One of touchStart, touchMove, touchEnd and touchCancel, with the fingers that are then down. */
    fingers(type, ...points) {
        return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    }

    async pressAt([x, y]) {
        const { presses } = await this.screen();
        if (this.touch) {
            // Sent together, so that a slow frame between them cannot make it a long press.
            await Promise.all([this.fingers("touchStart", [x, y]), this.fingers("touchEnd")]);
        } else {
            await this.page.mouse.click(x, y);
        }
        return this.until((screen) => screen.presses > presses);
    }

    async placeOf(control) {
        const [x, y, width, height] = (await this.until((screen) => control in screen.controls)).controls[control].rect;
        return [x + width / 2, y + height / 2];
    }

    async press(...controls) {
        for (const control of controls) {
            await this.pressAt(await this.placeOf(control));
        }
        return this.screen();
    }

    async tap(row, col) {
        return this.pressAt((await this.screen()).cells[row][col]);
    }

    async build(kind, row, col) {
        if ((await this.screen()).kind !== kind) {
            await this.press(`card.${kind}`);
        }
        const screen = await this.tap(row, col);
        return this.touch ? this.tap(row, col) : screen;
    }

    async showFiles() {
        const screen = await this.screen();
        if (screen.overlay !== "files") {
            await this.press(...(screen.controls.files ? [] : ["menu"]), "files");
        }
    }

    async import(files) {
        await this.showFiles();
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("import")]);
        await chooser.setFiles(
            Object.entries(files).map(([name, text]) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) })),
        );
        return this.until((screen) => screen.overlay !== "files" || screen.question);
    }

    async export(what) {
        await this.showFiles();
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(`export.${what}`)]);
        return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
    }

    async reload() {
        await this.page.reload();
        return this.screen();
    }

    /** How many colours the middle of the picture has. A blank one has one. */
    colours() {
        return this.page.evaluate(async () => {
            const copy = new OffscreenCanvas(40, 40).getContext("2d");
            // The canvas can be read only in a frame that drew it.
            do {
                await new Promise(requestAnimationFrame);
                const canvas = document.querySelector("#game");
                copy.drawImage(canvas, canvas.width / 2, canvas.height / 3, 80, 80, 0, 0, 40, 40);
            } while (!copy.getImageData(0, 0, 40, 40).data.some((value, at) => at % 4 < 3 && value > 0));
            return new Set(new Uint32Array(copy.getImageData(0, 0, 40, 40).data.buffer)).size;
        });
    }
}

export const towersOf = (screen) => screen.game.towers.map(({ kind, row, col }) => [kind, row, col]);

/** Returns a function that declares a test, which gets a new browser profile and a host of its own. */
export function inBrowser() {
    let browser;
    before(async () => (browser = await launchBrowser()));
    after(() => browser.close());
    return (name, device, body) =>
        test(name, { timeout: 4 * patience }, async (running) => {
            const host = await serve();
            const context = await browser.newContext({ locale: "en-GB", ...device });
            running.after(async () => {
                await context.close();
                host.close();
            });
            await body({ host, context, open: (query) => Player.open(context, host.url, query) });
        });
}
