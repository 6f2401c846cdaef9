// The game's jobs, as a desktop and as a phone.
import assert from "node:assert/strict";

import { desktop, fixture, inBrowser, phone, saveAfter, towersOf } from "./player.js";

const scenario = inBrowser();

for (const [name, device] of Object.entries({ desktop, phone })) {
    scenario(`${name}: start, build, upgrade, pause, save, close the tab, resume, lose`, device, async ({ open }) => {
        let player = await open();
        await player.press("start.normal");
        assert.deepEqual(towersOf(await player.build("basic", 4, 6)), [["basic", 4, 6]]);
        await player.tap(4, 6);
        assert.equal((await player.press("upgrade.damage+1")).game.towers[0].damage, 13);
        await player.press("details.close", "next_round");
        await player.until((screen) => screen.game.enemies.length > 0);
        const saved = await player.press("pause", "save");
        assert.equal(saved.paused, true);
        const slot = await player.page.evaluate(() => localStorage.getItem("glidev.defense3d.save.v1"));
        assert.equal(JSON.parse(slot).time, saved.game.time);

        // This tower is in no save.
        await player.press("pause");
        await player.build("basic", 4, 8);
        await player.page.close({ runBeforeUnload: true });
        player = await open();
        const resumed = await player.press("recover");
        assert.deepEqual(towersOf(resumed), [["basic", 4, 6], ["basic", 4, 8]]);
        assert.equal(resumed.paused, true);
        assert.deepEqual((await player.press("load")).game, saved.game);

        const doomed = [{ do: "next_round" }, { do: "step", dt: 0.1, frames: 450 }];
        await player.import({ "doomed.json": saveAfter({ start: { round: 3, lives: 1 }, script: doomed }) });
        await player.press("pause", "speed.8");
        const over = await player.until((screen) => screen.controls.restart);
        assert.deepEqual([over.game.state, over.best], ["gameover", { new: true, round: 3 }]);
        assert.ok((await player.press("watch")).replay.length > 0);
    });

    scenario(`${name}: open rules, win a battle, and find the reward after a reload`, device, async ({ open }) => {
        const player = await open();
        await player.import({ "rules.json": fixture("play/rules/short-battle/rules.json") });
        assert.equal((await player.press("campaign")).shards, 0);
        await player.press("fight");
        await player.build("rapid", 1, 1);
        await player.build("rapid", 1, 4);
        await player.press("speed.8", "next_round");
        assert.equal((await player.until((screen) => screen.controls.campaign)).game.state, "won");
        await player.reload();
        assert.ok((await player.press("campaign")).shards > 0);

        assert.equal((await player.press("back", "files", "standard_rules")).overlay, "none");
        assert.equal((await player.press("campaign")).shards, 0);
    });

    scenario(`${name}: a full board is upgraded together, and fallen towers are rebuilt`, device, async ({ open }) => {
        const player = await open();
        const plots = [1, 2].flatMap((row) => Array.from({ length: 12 }, (_, col) => ({ row, col })));
        const builds = plots.map((plot) => ({ do: "build", tower: "basic", ...plot }));
        const { game } = await player.import({ "board.json": saveAfter({ start: { round: 70, gold: 1e6 }, script: builds }) });
        await player.press("pause");
        await player.tap(2, 6);
        assert.equal((await player.press("select.all")).selection.length, plots.length);
        const upgraded = await player.press("upgrade.all+1");
        assert.deepEqual(upgraded.game.towers.map(({ damage }) => damage), game.towers.map(() => 13));

        await player.press("details.close", "speed.8", "next_round");
        await player.until((screen) => screen.fallen.length > 0);
        const [[row, col]] = (await player.press("speed.1", "fallen")).fallen;
        const rebuilt = await player.press(`rebuild.${row}.${col}`);
        assert.equal(rebuilt.game.towers.find((tower) => tower.row === row && tower.col === col).damage, 13);
    });

    scenario(`${name}: a lost context comes back, with the game paused`, device, async ({ open }) => {
        const player = await open();
        await player.press("start.normal");
        await player.build("basic", 4, 6);
        await player.press("next_round");
        await player.page.evaluate(() => {
            window.reset = document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context");
            window.reset.loseContext();
        });
        assert.equal((await player.until((screen) => screen.graphics.lost)).paused, true);
        assert.match(await player.page.innerText("#message"), /graphics were reset/);
        await player.page.evaluate(() => window.reset.restoreContext());
        await player.until((screen) => !screen.graphics.lost);
        assert.ok((await player.colours()) > 100);
        await player.press("pause");
        assert.equal(towersOf(await player.build("basic", 4, 8)).length, 2);
    });
}

scenario("keys go by their letter, or by their place on a Korean or French keyboard", desktop, async ({ open }) => {
    const player = await open();
    await player.page.keyboard.press("2");
    assert.equal((await player.screen()).screen, "game");
    const type = async (key, code) => {
        for (const phase of ["keyDown", "keyUp"]) {
            await player.devTools.send("Input.dispatchKeyEvent", { type: phase, key, code });
        }
        return player.screen();
    };
    assert.equal((await type("'", "Digit4")).kind, "cannon");
    assert.equal((await type("ㅜ", "KeyN")).game.round, 1);
    assert.equal((await type(".", "Period")).speed, 2);
    await player.page.keyboard.press("Control+m");
    assert.equal((await player.screen()).overlay, "none");
    await player.page.mouse.move(300, 300);
    await player.page.mouse.wheel(0, -300);
    await player.until((screen) => screen.camera.zoom > 1.2);
});

scenario("phone: open a built-in game, play some of it, and go on by its address", phone, async ({ open }) => {
    const player = await open();
    const [, kind, row, col] = JSON.parse(fixture("play/orders/fords.json"))[0];
    assert.equal((await player.press("game.fords")).rules, "fords");
    assert.equal((await player.press("waves.easy")).mode, "waves");
    assert.deepEqual(towersOf(await player.build(kind, row, col)), [[kind, row, col]]);
    await player.press("next_round");
    await player.until((screen) => screen.game.enemies.length > 0);
    assert.ok((await player.colours()) > 20);
    const saved = await player.press("pause", "save");
    const save = await player.export("game");
    await player.page.close({ runBeforeUnload: true });

    const again = await open("&quality=low&game=fords");
    assert.deepEqual((await again.press("continue.waves")).game, saved.game);
    assert.equal((await again.press("menu", "to_start", "games")).rules, "standard");
    assert.deepEqual((await again.import({ [save.name]: save.text })).game, saved.game);
});
