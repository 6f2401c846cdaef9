// Nothing is lost: not by a second tab, by storage that fails, or on the way to a desktop.
import assert from "node:assert/strict";

import { desktop, fixture, inBrowser, phone, simulate, towersOf } from "./player.js";

const scenario = inBrowser();
const slotKey = "glidev.defense3d.save.v1";
const released = (name) => fixture(`files/fixtures/1.0.0/${name}`);
const slotOf = async ({ page }) => JSON.parse(await page.evaluate((key) => localStorage.getItem(key), slotKey));

for (const [name, device] of Object.entries({ desktop, phone })) {
    scenario(`${name}: a second tab asks before it replaces the first one's save`, device, async ({ open }) => {
        const [first, second] = [await open(), await open()];
        await first.press("start.easy", "save");
        await second.page.waitForFunction((key) => localStorage.getItem(key), slotKey);
        assert.equal((await second.press("start.hard", "save")).question, "Replace the other save?");
        await second.press("no");
        assert.equal((await slotOf(second)).difficulty, "easy");
        await second.press("save", "yes");
        assert.equal((await slotOf(second)).difficulty, "hard");
    });

    scenario(`${name}: full storage is told, keeps the old save, and play goes on`, device, async ({ open }) => {
        const player = await open();
        await player.press("start.normal", "save");
        await player.page.evaluate(() => {
            for (let size = 1 << 22, number = 0; size >= 1; ) {
                try {
                    localStorage.setItem(`filler ${number++}`, "x".repeat(size));
                } catch {
                    size /= 2;
                }
            }
        });
        await player.build("basic", 4, 6);
        assert.equal((await player.press("save")).question, "Could not save");
        await player.press("yes");
        assert.deepEqual((await slotOf(player)).towers, []);
        await player.build("basic", 4, 8);
        assert.equal(JSON.parse((await player.export("game")).text).towers.length, 2);

        // The database still has room for the unfinished game.
        await player.press("files.close", "to_start");
        await player.reload();
        assert.equal(towersOf(await player.press("recover")).length, 2);
    });
}

scenario("hiding or reloading the tab keeps the game, and replays leave localStorage", desktop, async ({ open }) => {
    const player = await open();
    await player.press("start.normal");
    await player.build("basic", 4, 6);
    await player.press("next_round");
    const keptAtOnce = await player.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        return JSON.parse(localStorage.getItem(Object.keys(localStorage).filter((key) => key.includes("/recovery/")).sort().at(-1)));
    });
    const hidden = await player.screen();
    assert.deepEqual([hidden.paused, keptAtOnce.time], [true, hidden.game.time]);
    await player.page.waitForFunction(() => localStorage.length === 0);

    await player.press("pause");
    await player.build("basic", 4, 8);
    await player.reload();
    const { controls } = await player.press("library");
    assert.deepEqual(Object.keys(controls).filter((id) => /\.\d+$/.test(id) && !id.startsWith("start")), ["unfinished.0", "replay.0"]);
    assert.equal(towersOf(await player.press("unfinished.0")).length, 2);
});

scenario("blocked storage is told, and play goes on", desktop, async ({ context, open }) => {
    await context.addInitScript(() => {
        for (const name of ["localStorage", "indexedDB"]) {
            Object.defineProperty(window, name, {
                get() {
                    throw new DOMException("Access is denied", "SecurityError");
                },
            });
        }
    });
    const player = await open();
    assert.equal((await player.screen()).question, "Nothing can be kept here");
    await player.press("yes", "start.normal");
    await player.build("basic", 4, 6);
    await player.press("save");
    await player.build("basic", 4, 8);
    assert.equal(towersOf(await player.press("load")).length, 1);
});

scenario("a damaged save is set aside, and its backup offered", desktop, async ({ open }) => {
    const player = await open();
    await player.press("start.normal");
    await player.build("basic", 4, 6);
    await player.press("save");
    await player.build("basic", 4, 8);
    await player.press("save");
    await player.page.evaluate((key) => localStorage.setItem(key, '{"gol'), slotKey);
    assert.equal((await player.press("load")).question, "A file cannot be opened");
    assert.equal(towersOf(await player.press("yes")).length, 1);
    assert.equal((await player.export(`${slotKey}.json.damaged-1`)).text, '{"gol');
});

scenario("a game goes from a desktop to the browser and back, bit for bit", desktop, async ({ open }) => {
    const player = await open();
    const { game } = await player.import({ "mine.json": released("saves/endless.json") });
    await player.press("pause", "speed.4");
    await player.until((screen) => screen.game.time > game.time + 3);
    await player.press("pause");
    const save = await player.export("game");
    assert.equal(save.name, `${slotKey}.json`);
    await player.press("files.close", "menu.back", "pause");
    const { time } = JSON.parse(save.text);
    await player.until((screen) => screen.game.time > time + 3);
    await player.press("pause");

    // What the browser played after the save, played by the desktop from that save, ends alike.
    const recording = JSON.parse((await player.export("recording")).text);
    assert.equal(simulate(["verify", "r.json"], { "r.json": JSON.stringify(recording) })[0].ok, true);
    const onward = recording.script.slice(recording.script.findLastIndex((entry) => entry.do === "resume"));
    const files = { "s.json": save.text, "on.json": JSON.stringify({ script: onward }) };
    const [verdict] = simulate(["verify", "on.json", "--load", "s.json"], files);
    assert.deepEqual([verdict.ok, verdict.hash], [true, recording.script.at(-1).hash]);
    assert.ok(verdict.frames > 10);
});

scenario("profiles and replays come in and go out, and other files are refused", desktop, async ({ open }) => {
    const player = await open();
    const veteran = fixture("files/fixtures/profile-v1.json");
    const novice = released("player/profile.json");
    assert.equal((await player.import({ "a.json": Buffer.from(`\ufeff${veteran}`, "utf16le") })).commander, 100);
    await player.press("back");
    assert.equal((await player.import({ "b.json": novice })).question, "Replace your commander?");
    assert.equal((await player.press("yes")).commander, 1);
    await player.press("back");
    assert.deepEqual(await player.export("profile"), { name: "profile.json", text: novice });
    assert.equal((await player.export("profile.replaced-1.json")).text, veteran);

    for (const text of ["", "PK\u0003\u0004", '{"towers": {"basic": {"prise": 1}}}', released("saves/endless.json").slice(0, 900)]) {
        assert.equal((await player.import({ "bad.json": text })).question, "A file cannot be opened");
        await player.press("yes");
    }
    const recording = released("recordings/endless.json");
    assert.ok((await player.import({ "r.json": recording })).replay.length > 10);
    await player.reload();
    assert.equal((await player.export("replay.0")).text, recording);
});
