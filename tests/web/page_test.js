// Plays build/web in headless Chromium, and leaves its screenshots in build/web-test.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const zlib = require("node:zlib");
const { blankPage, dash, hairpin, insecure, results, site, valueOf, visit } = require("./browser.js");

test("the download is under 5 MB compressed, and the voices that follow it are under 3 MB", () => {
  const total = (names) =>
    names.reduce((sum, name) => sum + zlib.gzipSync(fs.readFileSync(path.join(site, name))).length, 0);
  const names = fs.readdirSync(site);
  assert.ok(total(names.filter((name) => !name.endsWith(".ogg"))) < 5e6);
  assert.ok(total(names.filter((name) => name.endsWith(".ogg"))) < 3e6);
});

test("a stage starts without the co-driver's voice, which is taken when it arrives", async (running) => {
  const held = [];
  const prepare = (page) => page.route("**/*.ogg", (route) => held.push(route));
  const player = await visit(running, "?stage=sweden@friday", { prepare });
  await player.until("game.page === 'driving'");
  assert.deepEqual(held.map((route) => path.basename(route.request().url())), ["man.ogg"]);
  const arrived = player.page.waitForEvent("requestfinished");
  await held[0].continue();
  await arrived;
  for (let frames = 0; frames < 5; ++frames) await player.nextFrame();
  assert.doesNotMatch(await player.page.textContent("body"), /could not be fetched/);
});

test("a run is a record after a reload at the finish line, and its replay holds natively", async (running) => {
  const player = await visit(running);
  await player.until("game.page === 'main'");
  await player.shot("menu");
  await player.drop("dash.toml", dash);
  await player.until("game.values?.[0] === 'Dash'");
  await player.choose("Rally", "Time trial", "Start");
  await player.until("game.page === 'driving'");
  await player.page.keyboard.down("ArrowUp");
  await player.until("game.time_s > 3");
  await player.shot("driving");
  // The results are not due for some seconds yet.
  await player.until("game.cars[0].finished");
  await player.page.reload();
  await player.page.keyboard.up("ArrowUp");
  await player.choose("Replays");
  const { facts } = await player.sees();
  await player.choose("Dash");
  const download = player.page.waitForEvent("download");
  await player.choose("Download");
  await (await download).saveAs(`${results}/from-browser.hairpin`);
  assert.equal(hairpin("verify", `${results}/from-browser.hairpin`).valid, true);

  for (const key of ["Escape", "Escape"]) await player.press(key);
  await player.choose("Records", "Best times");
  await player.shot("records");
  assert.match(facts.Time, /^0:\d\d\.\d\d$/);
  assert.ok(JSON.stringify(await player.sees()).includes(facts.Time));
});

test("replays recorded natively hold in the browser", async (running) => {
  const contact = `${results}/contact.hairpin`;
  hairpin("drive", "circuit-03", "--driver", "keys", "--opponents", "7", "--seconds", "40", "--record", contact);
  for (const file of ["tests/golden/replay-3-rules-2.hairpin", "tests/golden/replay-3-rules-4.hairpin", contact]) {
    const player = await visit(running);
    await player.drop(path.basename(file), fs.readFileSync(file));
    await player.until("game.page === 'viewer'");
    await player.press("Escape");
    await player.choose("Replays", "", "Check");
    assert.match((await player.sees()).notices.join(), /Valid: those/);
    await player.page.close();
  }
});

test("a link opens its stage, where fingers and a gamepad drive, with sound", async (running) => {
  const phone = { hasTouch: true, viewport: { width: 800, height: 370 } };
  const player = await visit(running, "?stage=sweden@friday", phone);
  const { page } = player;
  await player.until("game.page === 'driving' && game.stage === 'sweden@friday'");
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.loudest = Math.max(window.loudest || 0, ...this.buffer.getChannelData(0));
      start.call(this, time);
    };
  });
  await page.touchscreen.tap(400, 100);
  const { x, y } = await page.locator("[data-key=ArrowUp]").boundingBox();
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  await player.until("game.cars[0].speed > 12 && window.loudest > 0.05");
  await player.shot("touch");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 6, value: index === 6 ? 1 : 0 }));
    window.pad = { id: "Pad", index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  await player.until("game.cars[0].speed < 3");
  await page.evaluate(() => (window.pad.buttons[9].pressed = true));
  await player.until("game.page === 'pause'");
});

test("high quality draws sky over land without a complaint", async (running) => {
  // In software a frame takes many seconds, so the page stops at the first one of the stage.
  const prepare = (page) =>
    page.addInitScript(() => {
      const request = window.requestAnimationFrame;
      window.requestAnimationFrame = (frame) =>
        request((time) => {
          if (window.firstFrame) return;
          frame(time);
          if (window.hairpin?.describe().page !== "driving") return;
          const canvas = document.querySelector("canvas");
          const { width, height } = canvas;
          const copy = new OffscreenCanvas(width, height).getContext("2d");
          copy.drawImage(canvas, 0, 0);
          // The HUD leaves the middle of the top and bottom rows clear.
          const bands = [0, height - 1].map((y) => {
            const { data } = copy.getImageData(width / 4, y, width / 2, 1);
            const sums = [0, 0, 0, 0];
            data.forEach((value, index) => (sums[index % 4] += value));
            return sums.map((sum) => sum / (data.length / 4));
          });
          window.firstFrame = { bands, png: canvas.toDataURL() };
        });
    });
  const { page } = await visit(running, "?stage=pad-gravel&quality=high", { prepare });
  await page.waitForFunction("window.firstFrame", null, { polling: 1000, timeout: 240000 });
  const { bands, png } = await page.evaluate("window.firstFrame");
  fs.writeFileSync(`${results}/high.png`, png.split(",")[1], "base64");
  const [[skyRed, , skyBlue], [landRed, , landBlue]] = bands;
  assert.ok(skyBlue > skyRed + 20 && landRed > landBlue && landRed > 60, String(bands));
});

test("F11 fills the screen", async (running) => {
  const player = await visit(running, "?stage=greece-02");
  await player.until("game.page === 'driving'");
  await player.press("F11");
  await player.page.waitForFunction(() => document.fullscreenElement !== null);
});

test("a change outlasts a reload in the very frame that made it", async (running) => {
  const prepare = (page) => page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  const player = await visit(running, "", { prepare });
  await player.choose("Options", "Sound");
  assert.equal(await player.page.evaluate(() => window.asked), true);
  assert.equal(await valueOf(player, "Effects"), "100%");
  const reloaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => {
    // Nothing reaches the database from now on, as when a reload aborts its transactions.
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
    const changed = () => window.hairpin.describe().values[0] !== "100%";
    const watch = () => (changed() ? location.reload() : requestAnimationFrame(watch));
    watch();
  });
  await player.page.keyboard.press("ArrowLeft");
  await reloaded;
  await player.choose("Options", "Sound");
  assert.equal(await valueOf(player, "Effects"), "90%");
});

test("two tabs over plain HTTP both save, and keep each other's changes", async (running) => {
  const first = await visit(running, "", { host: insecure });
  await first.choose("Options", "Sound");
  assert.equal(await first.page.evaluate(() => isSecureContext), false);
  const second = await visit(running, "", { host: insecure, beside: first });
  await second.drop("dash.toml", dash);
  await second.until("game.values?.[0] === 'Dash'");
  await second.choose("Options", "Sound");
  for (const key of ["ArrowDown", "ArrowLeft", "Escape", "Escape"]) await second.press(key);
  await second.choose("Rally", "Championship", "Start");
  await second.until("game.page === 'service'");
  await second.page.close();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await first.press(key);

  await first.page.reload();
  await first.until("game.items.includes('Continue championship')");
  await first.choose("Options", "Sound");
  assert.deepEqual([await valueOf(first, "Effects"), await valueOf(first, "Co-driver")], ["80%", "90%"]);
  await first.page.goto(`${first.page.url()}?stage=my:dash.toml`);
  await first.until("game.stage === 'my:dash.toml'");
});

test("a browser that refuses storage, or has no room, is never said to have saved", async (running) => {
  const refusals = [
    () => Object.defineProperty(window, "indexedDB", { value: undefined }),
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("It is full.", "QuotaExceededError");
      };
    },
  ];
  for (const refusal of refusals) {
    const player = await visit(running, "", { prepare: (page) => page.addInitScript(refusal) });
    await player.choose("Rally", "Championship", "Start");
    await player.until("/championship.toml: cannot be written: this browser/.test(game.notices.join())");
    await player.shot("refused");
    assert.equal(await player.page.isVisible("#full-screen"), false, "the button must not cover the notice");
    await player.page.close();
  }
});

test("a replay too large for localStorage is stored, or its loss is reported", async (running) => {
  const prepare = (page, address) => page.route(`${address}blank`, (route) => route.fulfill(blankPage));
  const { page } = await visit(running, "blank", { prepare });
  const outcome = await page.evaluate(async (size) => {
    const { PageStorage } = await import("./storage.js");
    const open = async (showMessage) => {
      const storage = new PageStorage(showMessage);
      await storage.load();
      return storage;
    };
    const whyNot = (await open()).write("replays/large.hairpin", new Uint8Array(size));
    const stored = (await open()).read("replays/large.hairpin").length;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
    const message = await new Promise((shown) =>
      open(shown).then((storage) => storage.write("replays/lost.hairpin", new Uint8Array(size))),
    );
    return { whyNot, stored, message };
  }, 12e6);
  assert.deepEqual([outcome.whyNot, outcome.stored], ["", 12e6]);
  assert.match(outcome.message, /lost.hairpin could not be saved/);
});

test("what version 0.1.0 stored opens, and can be changed", async (running) => {
  const files = {
    "settings.toml": "version = 1\n[sound]\neffects_volume = 40\n",
    "profiles.toml": fs.readFileSync("tests/golden/profiles-1.toml"),
    "championship.toml": fs.readFileSync("tests/golden/championship-1.toml"),
    "replays/kept.hairpin": fs.readFileSync("tests/golden/replay-1-rules-1.hairpin"),
  };
  // This stores the files as Emscripten's IDBFS did.
  const store = (entries) =>
    new Promise((done) => {
      const opening = indexedDB.open("/hairpin", 21);
      opening.onupgradeneeded = () => {
        const records = opening.result.createObjectStore("FILE_DATA");
        const timestamp = new Date();
        records.createIndex("timestamp", "timestamp");
        records.put({ timestamp, mode: 0o40777 }, "/hairpin/replays");
        for (const [name, bytes] of entries)
          records.put({ timestamp, mode: 0o100666, contents: new Uint8Array(bytes) }, `/hairpin/${name}`);
      };
      opening.onsuccess = () => done(opening.result.close());
    });
  async function prepare(page, address) {
    await page.route(`${address}blank`, (route) => route.fulfill(blankPage));
    await page.goto(`${address}blank`);
    await page.evaluate(store, Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]));
  }
  const player = await visit(running, "", { prepare });
  await player.until("game.items.includes('Continue championship')");
  assert.equal(await valueOf(player, "Drivers"), 'Åsa "Ö" Łuk');
  await player.choose("Options", "Sound");
  await player.press("ArrowLeft");
  await player.page.reload();
  await player.choose("Options", "Sound");
  assert.equal(await valueOf(player, "Effects"), "30%");
  for (const key of ["Escape", "Escape"]) await player.press(key);
  await player.choose("Replays", "", "Watch");
  await player.until("game.page === 'viewer'");
});

test("a click or a tap reaches every row of a menu", async (running) => {
  const player = await visit(running, "", { hasTouch: true });
  const { page } = player;
  await player.until("game.page === 'main'");
  const { items } = await player.sees();
  // The menu is laid out for a height of 720, which is twice this page's.
  const middleOf = (row) => [60, (150 + 37 * (row + 0.5)) / 2];
  for (const row of items.keys()) {
    await page.mouse.move(...middleOf(row));
    await player.until(`game.focus === ${row}`);
  }
  for (const pointer of [page.mouse.click.bind(page.mouse), page.touchscreen.tap.bind(page.touchscreen)]) {
    for (const label of ["Options", "Credits"]) {
      await pointer(...middleOf(items.indexOf(label)));
      await player.until(`game.page === '${label.toLowerCase()}'`);
      await player.press("Escape");
    }
  }
});

test("the touch buttons are apart and on the screen, and nothing unseen takes a tap", async (running) => {
  const player = await visit(running, "?stage=pad-gravel", { hasTouch: true });
  const { page } = player;
  await player.until("game.page === 'driving'");
  await page.touchscreen.tap(300, 100);
  const sizes = [[320, 568], [390, 844], [360, 400], [400, 400], [768, 1024], [568, 320], [844, 390]];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const boxes = await page.$$eval("#touch button", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    assert.equal(await page.locator("#touch button:visible").count(), 8);
    for (const a of boxes) {
      assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, `${width}x${height}`);
      const covered = boxes.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
      assert.deepEqual(covered, [a], `${width}x${height}`);
    }
    if (width !== 390) continue;
    await player.nextFrame();
    await player.shot("upright");
  }

  await player.press("Escape");
  await player.until("game.page === 'pause'");
  const hit = await page.evaluate(() => {
    const ids = new Set();
    for (let x = 0; x < innerWidth; x += 8)
      for (let y = 0; y < innerHeight; y += 8) ids.add(document.elementFromPoint(x, y).id);
    return [...ids].sort();
  });
  assert.deepEqual(hit, ["full-screen", "picture"]);
});
