// Goes through the school, the editor, sharing, the analysis, rewind and the photo mode as a new player would.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { phone, results, visit } = require("./browser.js");
const { Hand } = require("./hand.js");

/** While `window.hurries` is set, each frame seems to take as long as the game lets one take. */
function hurryOnRequest() {
  const request = window.requestAnimationFrame;
  let addedMs = 0;
  window.requestAnimationFrame = (frame) => request((time) => frame(time + (addedMs += window.hurries ? 180 : 0)));
}

async function open(running, screen, query = "", how = {}) {
  const prepare = (page) => page.addInitScript(hurryOnRequest);
  const player = await visit(running, query, { ...screen, prepare, ...how });
  return { player, page: player.page, hand: new Hand(player, screen === phone) };
}

async function driveByAutopilot(player, resultsPage) {
  const set = (on) => player.page.evaluate((on) => window.hairpin.setAutopilot((window.hurries = on)), on);
  await set(true);
  await player.until(`game.page === '${resultsPage}'`);
  await set(false);
}

const screens = { mouse: { viewport: { width: 960, height: 540 } }, finger: phone };
for (const [device, screen] of Object.entries(screens)) {
  test(`a ${device} builds a stage, sets a time, and sends both to a friend`, async (running) => {
    const { player, page, hand } = await open(running, screen, "", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const first = await hand.choose("Stage editor", "New stage");
    const added = await hand.choose("four left");
    assert.equal(added.calls.length, first.calls.length + 1);
    await player.until("game.built");
    const drawn = await hand.drag(hand.pointAt((await player.sees()).extend_handle), 25, 15);
    assert.ok(drawn.length_m > added.length_m);
    await player.until("game.built");
    await player.shot(`editor-${device}`);

    await page.reload();
    await player.until("game.values?.includes('Unsaved work')");
    assert.deepEqual((await hand.choose("Stage editor", "My stage")).calls, drawn.calls);
    assert.equal((await hand.choose("Test drive")).page, "driving");
    await (hand.byTouch ? hand.hit(await hand.button("Pause")) : player.press("Escape"));
    await player.until("game.page === 'editor'");
    await (hand.byTouch ? hand.choose("Save") : player.press("Control+s"));
    await player.until("game.saved");

    await hand.choose("Time trial");
    await driveByAutopilot(player, "results");
    assert.equal((await hand.choose("Analyse the run")).page, "analysis");
    await player.shot(`analysis-${device}`);
    const corner = (await player.sees()).items[1];
    assert.equal((await hand.choose(corner)).corner, corner);
    await player.shot(`corner-${device}`);
    if (hand.byTouch) assert.equal((await hand.hit(await hand.button("Play / pause"))).paused, true);
    await (hand.byTouch ? hand.hit(await hand.button("Leave")) : page.mouse.click(400, 200, { button: "right" }));
    await player.until("game.page === 'analysis'");
    const { back } = (await player.seesBoxes()).boxes;
    await hand.hit({ x: back.x + 5, y: back.y + 5 });

    await hand.choose("Share");
    await player.shot(`share-${device}`);
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(link.origin, new URL(page.url()).origin);
    const download = page.waitForEvent("download");
    await hand.choose("Download a file");
    assert.match((await download).suggestedFilename(), /\.hairpin-share$/);
    await page.close();

    const friend = await open(running, screen, link.hash, { isNew: true });
    await friend.player.until("game.page === 'received' && game.subtitle === 'My stage'");
    await friend.player.shot(`received-${device}`);
    await friend.hand.choose("Race the ghost");
    await friend.player.until("game.page === 'driving' && game.ghost");
  });

  test(`a ${device} frames a photograph, which is downloaded`, async (running) => {
    const { player, page, hand } = await open(running, screen, "?stage=pad-gravel");
    await player.until("game.page === 'driving'");
    await (hand.byTouch ? hand.hit(await hand.button("Pause")) : player.press("Escape"));
    const before = await hand.choose("Photo mode");
    const turned = await hand.drag({ x: 300, y: 60 }, 120, 40);
    const height = before.items.indexOf("Height");
    assert.notEqual(turned.values[height], before.values[height]);
    const size = before.items.indexOf("Size");
    const { x, y } = hand.pointAt(before.places[size]);
    assert.match((await hand.hit({ x: x - 5, y })).values[size], /^1280.+720$/);
    await player.shot(`photo-mode-${device}`);

    const download = page.waitForEvent("download");
    await page.evaluate(() => (window.draws = true));
    await hand.choose("Take the picture");
    await page.evaluate(() => (window.draws = false));
    const file = `${results}/photo-${device}.png`;
    await (await download).saveAs(file);
    const png = fs.readFileSync(file);
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1280, 720]);
    // A blank picture would compress to almost nothing.
    assert.ok(png.length > 100000);
    assert.equal((await hand.choose("Leave")).page, "pause");
  });
}

test("a finger answers the first questions, starts the first drive and passes a lesson", async (running) => {
  const { player, page, hand } = await open(running, phone, "", { isNew: true });
  await hand.settled();
  await player.shot("welcome");
  await hand.choose("Enter your name");
  await page.keyboard.insertText("Ann");
  await page.keyboard.press("Enter");
  await hand.choose("Classic");
  await player.shot("welcome-drive");
  await hand.choose("Take the first drive");
  await player.touch("Start", await hand.button("Go"));
  await player.until("game.cars[0].speed > 3 && /Hold .Go./.test(game.tip)");
  assert.equal((await player.sees()).cars[0].driver, "Ann");
  await player.shot("first-drive");
  await player.touch("End");

  await hand.hit(await hand.button("Pause"));
  await hand.choose("All lessons", "Braking");
  await player.shot("lesson");
  assert.equal((await hand.choose("Watch the demonstration")).page, "lesson-demonstration");
  assert.equal((await hand.hit({ x: 400, y: 150 })).page, "lesson");
  await hand.choose("Start");
  await driveByAutopilot(player, "lesson-results");
  await player.shot("lesson-results");
  assert.match((await player.sees()).title, /Bronze|Silver|Gold|Platinum/);
});

test("a finger holds Rewind, and the car goes back", async (running) => {
  const { player, page, hand } = await open(running, phone, "?stage=finland-01");
  await player.until("game.page === 'driving'");
  assert.equal(await page.locator("[data-action=rewind]:visible, .gears button:visible").count(), 0);
  await hand.hit(await hand.button("Pause"));
  await hand.choose("Rewind", "Continue");
  await player.touch("Start", await hand.button("Go"));
  await player.until("game.time_s > 3");
  await player.touch("End");
  const far = (await player.sees()).cars[0].distance_m;
  await player.touch("Start", await hand.button("Rewind"));
  await player.until(`game.rewound && game.cars[0].distance_m < ${far - 5}`);
  await player.shot("rewind");
  await player.touch("End");
});
