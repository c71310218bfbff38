// Plays build/web in headless Chromium, and leaves its screenshots in build/web-test.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, test } = require("node:test");
const zlib = require("node:zlib");
const { chromium } = require("playwright-core");

const site = "build/web";
const results = "build/web-test";
const native = process.env.HAIRPIN_PROGRAM || "build/release/hairpin";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const server = http.createServer((request, response) => {
  const file = path.join(site, path.basename(new URL(request.url, "http://host").pathname) || "index.html");
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  const bytes = fs.readFileSync(file);
  response.writeHead(200, { "Content-Type": types[path.extname(file)] || "", "Content-Length": bytes.length });
  response.end(bytes);
});
let browser;

before(async () => {
  fs.mkdirSync(results, { recursive: true });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  browser = await chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
});

after(async () => {
  await browser.close();
  server.close();
});

/** A player with a browser of their own. The test fails if its console complains. */
async function visit(running, query = "", options = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(90000);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => {
    if (line.type() === "error" || /GL_INVALID|WebGL: /.test(line.text())) complaints.push(line.text());
  });
  running.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/${query}`);

  const player = {
    page,
    sees: () => page.evaluate(() => window.hairpin.describe()),
    until: (condition) => page.waitForFunction(`(game => game && ${condition})(window.hairpin?.describe())`),
    shot: (name) => page.screenshot({ path: `${results}/${name}.png` }),
    async press(key) {
      await page.keyboard.press(key);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    },
    async choose(...labels) {
      for (const label of labels) {
        await player.until("game.items.length > 0");
        const { items, focus } = await player.sees();
        const wanted = items.findIndex((item) => item.startsWith(label));
        assert.ok(wanted >= 0, `${label} is not among ${items}`);
        for (let at = focus; at !== wanted; at += Math.sign(wanted - focus))
          await player.press(wanted > focus ? "ArrowDown" : "ArrowUp");
        await player.press("Enter");
      }
    },
    async drop(name, bytes) {
      await player.until("game.page === 'main'");
      const dataTransfer = await page.evaluateHandle(
        ([name, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], name));
          return transfer;
        },
        [name, [...Buffer.from(bytes)]],
      );
      await page.dispatchEvent("canvas", "drop", { dataTransfer });
    },
  };
  return player;
}

function hairpin(...words) {
  const env = { ...process.env, HAIRPIN_HOME: `${results}/home` };
  return JSON.parse(execFileSync(native, [...words, "--json"], { env }));
}

test("the download is under 5 MB compressed", () => {
  const sizes = fs.readdirSync(site).map((name) => zlib.gzipSync(fs.readFileSync(path.join(site, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 5e6);
});

test("a run driven with keys is a record after a reload, and its replay holds natively", async (running) => {
  const stage = 'name = "Dash"\ncountry = "finland"\nwidth = 12\nnotes = "250"\n';
  const player = await visit(running);
  await player.until("game.page === 'main'");
  await player.shot("menu");
  await player.drop("dash.toml", stage);
  await player.until("game.values?.[0] === 'Dash'");
  await player.choose("Rally", "Time trial", "Start");
  await player.until("game.page === 'driving'");
  await player.page.keyboard.down("ArrowUp");
  await player.until("game.time_s > 3");
  await player.shot("driving");
  await player.until("game.items.length > 0");
  await player.page.keyboard.up("ArrowUp");
  await player.shot("results");

  await player.page.reload();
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
  for (const file of ["tests/golden/replay-1-rules-1.hairpin", contact]) {
    const player = await visit(running);
    await player.drop(path.basename(file), fs.readFileSync(file));
    await player.until("game.page === 'viewer'");
    await player.press("Escape");
    await player.choose("Replays", "", "Check");
    assert.match((await player.sees()).notices.join(), /It holds/);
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

test("high quality draws without a complaint, on the whole screen", async (running) => {
  const player = await visit(running, "?stage=greece-02&quality=high");
  await player.until("game.page === 'driving'");
  await player.shot("high");
  await player.press("F11");
  await player.page.waitForFunction(() => document.fullscreenElement !== null);
});
