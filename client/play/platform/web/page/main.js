// Loads the compiled client, and ties it to the life of the tab.

import { Curtain } from "./curtain.js";
import { connectInput } from "./input.js";
import { Files } from "./storage.js";
import createClient from "./td.js";
import { acceptFiles, download } from "./transfer.js";

/** @typedef {import("./input.js").WithTab} WithTab */
/** @typedef {{url: string, size: number}} Asset */
/** @type {{wasm: Asset, fonts: Asset[], wholeFonts: Asset[]}} */
const assets = JSON.parse(document.querySelector("#assets")?.textContent ?? "");
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#game"));
const query = new URLSearchParams(location.search);

/**
 * @param {string} name
 * @param {string[]} allowed
 */
const asked = (name, allowed) => allowed.find((value) => value === query.get(name)) ?? "";
const language = asked("lang", ["en", "ko"]);
const systemLanguage = navigator.languages.find((name) => /^(en|ko)\b/.test(name)) ?? "en";
const curtain = new Curtain((language || systemLanguage).startsWith("ko") ? "ko" : "en");

/**
 * @param {Asset[]} wanted
 * @param {(share: number) => void} onProgress
 */
function fetchAll(wanted, onProgress = () => {}) {
    const total = wanted.reduce((sum, { size }) => sum + size, 0);
    let arrived = 0;
    /** @param {Asset} asset */
    const fetchOne = async ({ url, size }) => {
        const response = await fetch(url);
        if (!response.ok || !response.body) {
            throw new Error(`${url}: ${response.status}`);
        }
        const bytes = new Uint8Array(size);
        const reader = response.body.getReader();
        let filled = 0;
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
            bytes.set(part.value, filled);
            filled += part.value.length;
            arrived += part.value.length;
            onProgress(arrived / total);
        }
        if (filled !== size) {
            throw new Error(`${url}: ${filled} bytes of ${size}`);
        }
        return bytes;
    };
    return Promise.all(wanted.map(fetchOne));
}

/** @param {WithTab} withTab */
function followTab(withTab) {
    const keep = () => withTab((tab) => tab.keep());
    document.addEventListener("visibilitychange", () => document.hidden && keep());
    addEventListener("pagehide", keep);
    addEventListener("beforeunload", (event) => withTab((tab) => tab.keep() || event.preventDefault()));
    document.addEventListener("fullscreenchange", () =>
        withTab((tab) => tab.noteFullScreen(document.fullscreenElement !== null)),
    );
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // Asks for it back.
        curtain.fall("contextLost");
        withTab((tab) => tab.setContextLost(true));
    });
    canvas.addEventListener("webglcontextrestored", () => {
        curtain.rise();
        withTab((tab) => tab.setContextLost(false));
    });
}

/**
 * @param {boolean} on
 * @param {() => void} onRefusal
 */
function setFullScreen(on, onRefusal) {
    if (on !== Boolean(document.fullscreenElement)) {
        // An iPhone has none, and no browser grants it as the page opens.
        const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
        (change ?? Promise.reject()).catch(onRefusal);
    }
}

/**
 * @param {import("./td.js").Client} client
 * @param {Files} files
 * @param {Uint8Array[]} fonts
 */
function play(client, files, fonts) {
    /** @type {import("./td.js").Tab | null} */
    let running = null;
    /** @param {unknown} error */
    const stop = (error) => {
        const tab = running;
        running = null;
        const cause = error instanceof Error ? error.message : client.getExceptionMessage(error)[1];
        curtain.fall("failed", cause);
        reportError(error);
        tab?.keep();
    };
    /** @type {WithTab} */
    const withTab = (use) => {
        try {
            if (running) {
                use(running);
            }
        } catch (error) {
            stop(error);
        }
    };
    /** @type {import("./td.js").Page} */
    const page = {
        files,
        fonts,
        systemLanguage,
        language,
        quality: asked("quality", ["low", "high"]),
        game: query.get("game") ?? "",
        touch: query.has("touch") || matchMedia("(pointer: coarse)").matches,
        fingers: navigator.maxTouchPoints > 0,
        setFullScreen: (on) => setFullScreen(on, () => withTab((tab) => tab.noteFullScreen(!on))),
        chooseFiles: acceptFiles((chosen) => withTab((tab) => tab.takeFiles(chosen))),
        download,
    };
    try {
        running = new client.Tab(page);
    } catch (error) {
        stop(error);
    }
    files.onUnwritten = (cause) => withTab((tab) => tab.reportUnwritten(cause));
    connectInput(canvas, withTab);
    followTab(withTab);

    // The fonts that come with the page have only the game's own letters, and not all of a user's.
    let wholeFontsAsked = false;
    const fetchWholeFonts = async () => {
        wholeFontsAsked = true;
        page.fonts = await fetchAll(assets.wholeFonts).catch(() => page.fonts);
        withTab((tab) => tab.takeFonts());
    };
    /** @param {number} milliseconds */
    const frame = (milliseconds) =>
        withTab((tab) => {
            tab.frame(milliseconds);
            if (!wholeFontsAsked && tab.lacksLetters()) {
                fetchWholeFonts();
            }
            requestAnimationFrame(frame);
        });
    withTab((tab) => {
        frame(performance.now());
        if (running) {
            curtain.rise();
        }
        if (query.has("inspect")) {
            Object.assign(window, { tdInspect: () => JSON.parse(tab.inspect()) });
        }
    });
}

async function load() {
    const trial = document.createElement("canvas").getContext("webgl2");
    if (!trial) {
        curtain.fall("noWebGl");
        return;
    }
    trial.getExtension("WEBGL_lose_context")?.loseContext();
    const opening = Files.open();
    const [wasmBinary, ...fonts] = await fetchAll([assets.wasm, ...assets.fonts], (share) =>
        curtain.showProgress(share),
    );
    play(await createClient({ wasmBinary }), await opening, fonts);
    // Only now, so that it does not slow the first start. Plain HTTP has none, and plays online only.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

load().catch((error) => curtain.fall("unreachable", `${error}`));
