// What only a touch screen has.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { inBrowser, phone, towersOf } from "./player.js";

const scenario = inBrowser();
const apart = ([x1, y1], [x2, y2]) => Math.hypot(x1 - x2, y1 - y2);

scenario("two taps build; a drag turns, a pinch zooms, a cancelled or long touch presses nothing", phone, async ({ open }) => {
    const player = await open();
    await player.press("start.normal", "card.basic");
    const first = await player.tap(4, 6);
    assert.deepEqual([first.pending, towersOf(first)], [[4, 6], []]);
    await player.fingers("touchStart", first.cells[4][6]);
    await player.fingers("touchCancel");
    assert.deepEqual(towersOf(await player.screen()), []);
    assert.deepEqual(towersOf(await player.tap(4, 6)), [["basic", 4, 6]]);

    await player.fingers("touchStart", await player.placeOf("next_round"));
    await player.until((screen) => screen.tooltip === "next_round");
    await player.fingers("touchEnd");
    await sleep(100);
    assert.equal((await player.screen()).game.round, 0);

    await player.fingers("touchStart", [150, 400]);
    await player.fingers("touchMove", [250, 400]);
    await player.fingers("touchEnd");
    await player.until((screen) => Math.abs(screen.camera.azimuth - first.camera.azimuth) > 20);

    await player.fingers("touchStart", [170, 400], [220, 400]);
    await player.fingers("touchMove", [150, 400], [240, 400]);
    await player.fingers("touchEnd");
    assert.equal(towersOf(await player.until((screen) => screen.camera.zoom > 1.5)).length, 1);
    assert.equal(await player.page.evaluate(() => visualViewport.scale), 1);
});

scenario("a dense screen: every dot is used, places are CSS pixels, and it turns", { ...phone, deviceScaleFactor: 3 }, async ({ open }) => {
    const player = await open();
    const canvasSize = () => player.page.$eval("#game", ({ width, height }) => [width, height]);
    const upright = await player.press("start.normal");
    assert.deepEqual([upright.width, upright.height, await canvasSize()], [390, 844, [1170, 2532]]);
    for (const control of ["menu", "save", "load", "pause", "next_round", "speed.8", "card.cannon", "zoom_in"]) {
        assert.ok(Math.min(...upright.controls[control].rect.slice(2)) >= 40, control);
    }
    for (const [row, col] of [[0, 0], [14, 11]]) {
        const { cells } = upright;
        assert.ok(Math.min(apart(cells[row][col], cells[row + 1][col]), apart(cells[row][col], cells[row][col + 1])) >= 24);
    }

    await player.devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await player.page.setViewportSize({ width: 844, height: 390 });
    const turned = await player.until((screen) => screen.width === 844 && screen.controls.lives.rect[0] >= 47);
    assert.deepEqual([turned.portrait, turned.camera.projection, turned.camera.azimuth], [false, "isometric", 45]);
    for (const [control, { rect: [x, y, width, height] }] of Object.entries(turned.controls)) {
        assert.ok(x >= 47 && x + width <= 844 - 47 && y + height <= 390 - 21, control);
    }
});
