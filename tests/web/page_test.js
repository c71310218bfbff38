// Plays build/web in headless Chromium, and leaves its screenshots in build/web-test.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const zlib = require("node:zlib");
const {
  blankPage, dash, hairpin, insecure, middleOf, mocks, phone, results, site, valueOf, visit,
} = require("./browser.js");

test("the download is under 4 MB compressed, and the voices that follow it are under 3 MB", () => {
  const total = (names) =>
    names.reduce((sum, name) => sum + zlib.gzipSync(fs.readFileSync(path.join(site, name))).length, 0);
  const names = fs.readdirSync(site);
  assert.ok(total(names.filter((name) => !name.endsWith(".ogg"))) < 4e6);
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

test("a new player is welcomed once, and can reach the first drive", async (running) => {
  const player = await visit(running, "", { isNew: true });
  await player.until("game.page === 'welcome'");
  await player.choose("Go on as", "Classic", "Take the first drive");
  await player.until("game.page === 'driving' && game.lesson === 'first-drive'");
  await player.page.reload();
  await player.until("game.page === 'main'");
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
  // Sound needs a finger to have lifted once.
  await page.touchscreen.tap(400, 100);
  await player.touch("Start", middleOf(await page.locator("[data-action=throttle]").boundingBox()));
  await player.until("game.cars[0].speed > 12 && window.loudest > 0.05");
  await player.shot("touch");
  await player.touch("End");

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
  const { page } = await visit(running, "?stage=pad-gravel&quality=high", { prepare, draws: true });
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
    await player.until("/cannot be saved, because this browser/.test(game.notices.join())");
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

test("a link keeps the player's car, and a wrong one is explained without a command", async (running) => {
  const player = await visit(running, "?stage=nowhere");
  await player.until("game.page === 'main'");
  assert.deepEqual((await player.sees()).notices, ["there is no stage 'nowhere'"]);
  await player.drop("mine.toml", 'name = "Mine"\nclass = "works-saloon"\n');
  await player.until("/Mine is ready/.test(game.notices)");
  await player.page.goto(new URL("?stage=pad-gravel", player.page.url()).href);
  await player.until("game.page === 'driving'");
  assert.equal((await player.sees()).cars[0].car, "my:mine");
});

test("a download that fails offers to try again, and the link is kept", async (running) => {
  for (const file of ["engine.wasm", "engine.js"]) {
    const prepare = (page) => page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    const player = await visit(running, "?stage=pad-gravel", { prepare, expects: /Failed to load resource/ });
    await player.page.getByText("could not be downloaded").waitFor();
    await player.page.screenshot({ path: `${results}/failure.png` });
    await player.page.getByRole("button", { name: "Try again" }).click();
    await player.until("game.stage === 'pad-gravel'");
    await player.page.close();
  }
});

test("it can be installed, works offline, and leaves a club's paths alone", async (running) => {
  let asked = 0;
  mocks.set("api", (_request, response) => response.end(String(++asked)));
  const player = await visit(running, "", { serviceWorkers: "allow", expects: /Failed to load resource/ });
  const { page } = player;
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const files = [...fs.readdirSync(site), ""];
  for (const name of files) mocks.set(name, (request) => request.socket.destroy());
  running.after(() => mocks.clear());
  const response = await page.goto(`${page.url()}?stage=pad-gravel`);
  assert.equal(response.fromServiceWorker(), true);
  await player.until("game.page === 'driving'");
  assert.equal(await page.evaluate(() => fetch("woman.ogg").then(({ ok }) => ok)), true);
  for (const expected of ["1", "2"]) {
    const answered = page.waitForResponse("**/api/boards");
    assert.equal(await page.evaluate(() => fetch("/api/boards").then((answer) => answer.text())), expected);
    assert.equal((await answered).fromServiceWorker(), false);
  }
});

test("a name is typed, edited and pasted as in any text field", async (running) => {
  const player = await visit(running, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = player;
  await player.choose("Drivers", "New driver");
  await page.keyboard.type("Anxxa");
  await page.keyboard.press("ArrowLeft");
  // A held key repeats.
  for (let repeat = 0; repeat < 2; ++repeat) await page.keyboard.down("Backspace");
  await page.keyboard.up("Backspace");
  await page.evaluate(() => navigator.clipboard.writeText("nik"));
  await page.keyboard.press("Control+v");
  await page.keyboard.press("End");
  await page.keyboard.insertText(" Öh");
  await player.until("game.title === 'Annika Öh_'");
  const { boxes, items } = await player.seesBoxes();
  const { x, y } = middleOf(boxes.items[items.indexOf("M")]);
  await page.mouse.click(x, y);
  await page.keyboard.type("s");
  await player.shot("typing");
  await player.press("Enter");
  await player.until("game.page !== 'text' && JSON.stringify(game).includes('Annika Öhms')");
  assert.equal(await page.isVisible("#entry input"), false);
});

test("the picture comes back after its context is lost, and the run waits", async (running) => {
  const player = await visit(running, "?stage=pad-gravel", { expects: /CONTEXT_LOST/ });
  const { page } = player;
  await player.until("game.page === 'driving'");
  await page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await player.until("game.page === 'pause'");
  await page.evaluate(() => window.loser.restoreContext());
  await page.locator("#message").waitFor({ state: "hidden" });
  await player.choose("");
  await player.shot("restored");
  // A blank picture would compress to almost nothing.
  assert.ok(fs.statSync(`${results}/restored.png`).size > 50000);
});

test("pedals are unknown until they move, a hat is four buttons, and a Linux pad is a pad", async (running) => {
  const prepare = (page, address) => page.route(`${address}blank`, (route) => route.fulfill(blankPage));
  const { page } = await visit(running, "blank", { prepare });
  const [first, second] = await page.evaluate(async () => {
    const { Gamepads } = await import("./gamepads.js");
    const buttons = (count) => Array.from({ length: count }, () => ({ pressed: false, value: 0 }));
    const wheel = { id: "Racing Wheel", mapping: "", axes: [0, 0, 9 / 7], buttons: buttons(2) };
    const pad = { id: "045e-028e-Microsoft X-Box 360 pad", mapping: "", axes: Array(8).fill(0), buttons: buttons(11) };
    navigator.getGamepads = () => [wheel, pad];
    const gamepads = new Gamepads();
    const before = gamepads.take();
    wheel.axes = [0, 1, -3 / 7];
    pad.axes = [0.5, 0, -1, 0, 0, 1, 0, -1];
    pad.buttons[7].pressed = true;
    return [before, gamepads.take()];
  });
  const heldOf = ({ held }) => [...held.keys()].filter((index) => held[index]);
  assert.deepEqual([first[0].axes, heldOf(first[0]), first[0].firstHat], [[NaN, NaN, NaN], [], 2]);
  assert.deepEqual([second[0].axes, heldOf(second[0])], [[NaN, 1, NaN], [3]]);
  assert.deepEqual([first[1].isPad, first[1].axes], [true, [0, 0, 0, 0, 0, 0]]);
  assert.deepEqual([second[1].axes, heldOf(second[1])], [[0.5, 0, 0, 0, 0, 1], [6, 11]]);
});
