// Plays the page as a phone would.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { middleOf, phone, visit } = require("./browser.js");

const buttonOf = async (page, action) => middleOf(await page.locator(`[data-action=${action}]:visible`).boundingBox());

function setNotch(player, insets) {
  return player.screen.send("Emulation.setSafeAreaInsetsOverride", { insets });
}

test("the touch buttons are there from the start, large, apart, and clear of the notch", async (running) => {
  const player = await visit(running, "", phone);
  const { page } = player;
  // These two choices bring out every button.
  await player.choose("Rally", "Time trial", "Gearbox");
  await page.reload();
  await player.choose("Options", "Assists", "Rewind");
  await page.goto(`${page.url()}?stage=pad-gravel`);
  await player.until("game.page === 'driving'");
  assert.equal(await page.locator("#touch button:visible").count(), 12);
  assert.equal((await player.sees()).hints, undefined, "no keys are named");
  player.screen = await page.context().newCDPSession(page);
  const sizes = [[320, 568], [390, 844], [360, 400], [400, 400], [768, 1024], [568, 320], [844, 390]];
  for (const [width, height] of sizes) {
    const [top, side, bottom] = width > height ? [0, 47, 21] : [47, 0, 34];
    await page.setViewportSize({ width, height });
    await setNotch(player, { top, left: side, right: side, bottom });
    await player.nextFrame();
    const boxes = await page.locator("#touch button:visible").evaluateAll((all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
    for (const a of boxes) {
      const where = `${width}x${height}: ${JSON.stringify(a)}`;
      assert.ok(a.width >= 44 && a.height >= 44, where);
      assert.ok(a.left >= side && a.top >= top && a.right <= width - side && a.bottom <= height - bottom, where);
      const covered = boxes.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
      assert.deepEqual(covered, [a], where);
    }
    if (width === 390 || width === 844) await player.shot(`touch-${width}`);
  }

  const pause = await buttonOf(page, "pause");
  await page.touchscreen.tap(pause.x, pause.y);
  await player.until("game.page === 'pause'");
  const hit = await page.evaluate(() => {
    const ids = new Set();
    for (let x = 48; x < innerWidth - 48; x += 8)
      for (let y = 0; y < innerHeight - 22; y += 8) ids.add(document.elementFromPoint(x, y).id);
    return [...ids];
  });
  assert.deepEqual(hit, ["picture"], "nothing unseen takes a tap");
});

test("fingers drive and change gear with every key unbound, and tilting steers", async (running) => {
  const settings = ["left", "right", "throttle", "shift_up"].map((action) => `${action} = []`).join("\n");
  const prepare = (page) =>
    page.addInitScript((text) => {
      localStorage["hairpin:settings.toml"] = localStorage["hairpin:settings.toml"] || `1 ${text}`;
    }, `version = 1\n[player1]\n${settings}\n`);
  const player = await visit(running, "", { ...phone, prepare });
  const { page } = player;
  await player.choose("Rally", "Time trial", "Gearbox");
  assert.deepEqual((await player.sees()).notices, []);
  await page.goto(`${page.url()}?stage=pad-tarmac`);
  await player.until("game.page === 'driving' && game.time_s > 0");
  const go = { ...(await buttonOf(page, "throttle")), id: 0 };
  await player.touch("Start", go);
  await player.until("game.cars[0].speed > 8");
  assert.equal((await player.sees()).cars[0].gear, 1);
  await player.touch("Start", go, { ...(await buttonOf(page, "shift_up")), id: 1 });
  await player.until("game.cars[0].gear === 2");
  await player.touch("End");

  const tilt = (beta) =>
    player.screen.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta, gamma: -60 });
  await tilt(0);
  await page.tap("#tilt");
  await page.locator("[data-action=left]").waitFor({ state: "hidden" });
  await player.touch("Start", go);
  // With the top of the phone to the left, raising it turns the screen clockwise.
  const side = await page.evaluate(() => (screen.orientation.angle === 90 ? 1 : -1));
  await tilt(16.5 * side);
  await player.until("game.cars[0].steering < -0.1 && game.cars[0].steering > -0.7");
  await tilt(-40 * side);
  await player.until("game.cars[0].steering > 0.3");
  await player.shot("tilt");
  await player.touch("End");
});

test("hints name the device in use", async (running) => {
  const player = await visit(running, "?stage=pad-gravel", phone);
  await player.until("game.page === 'driving'");
  await player.press("KeyC");
  await player.until("game.hints?.pause === 'Esc'");
  assert.equal(await player.page.locator("#touch button:visible").count(), 0);
  await player.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 3, value: 0 }));
    navigator.getGamepads = () => [{ id: "Pad", index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons }];
  });
  await player.until("game.hints?.go === 'Right trigger' && game.hints.steer === 'Left stick'");
});

test("a menu follows the finger, glides when it is flung, and chooses nothing meanwhile", async (running) => {
  const player = await visit(running, "", phone);
  await player.until("game.page === 'main'");
  await player.shot("phone-menu");
  const topOfList = async () => (await player.seesBoxes()).boxes.items[0].y;
  const before = await topOfList();
  await player.touch("Start", { x: 150, y: 250 });
  for (const y of [230, 210, 183]) await player.touch("Move", { x: 150, y });
  await player.nextFrame();
  assert.ok(Math.abs(before - (await topOfList()) - 67) < 1);
  await player.shot("phone-scrolled");
  await player.touch("End");
  await player.nextFrame();
  assert.ok(Math.abs(before - (await topOfList()) - 67) < 1);

  await player.screen.send("Input.synthesizeScrollGesture", {
    x: 150, y: 250, yDistance: -40, speed: 1500, gestureSourceType: "touch", preventFling: false,
  });
  await player.until(`game.boxes.items[0][1] < ${before - 67 - 60}`);
  assert.equal((await player.sees()).page, "main");

  await player.page.setViewportSize({ width: 390, height: 844 });
  await player.nextFrame();
  await player.shot("phone-upright");
});
