// Serves build/web on loopback, and opens it in headless Chromium for the tests of the page.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before } = require("node:test");
const { chromium } = require("playwright-core");

const site = "build/web";
const results = "build/web-test";
const native = process.env.HAIRPIN_PROGRAM || "build/release/hairpin";
/** Unlike 127.0.0.1, a page from this name over plain HTTP is not a secure context. */
const insecure = "hairpin.test";
const dash = 'name = "Dash"\ncountry = "finland"\nwidth = 12\nnotes = "250"\n';
const blankPage = { contentType: "text/html", body: '<link rel="icon" href="hairpin.svg">' };
const phone = { hasTouch: true, isMobile: true, viewport: { width: 740, height: 360 } };
/** Tests may add a function here that answers for a path, in place of the site. */
const mocks = new Map();
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const server = http.createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://host");
  const mock = mocks.get(pathname.split("/")[1]);
  if (mock) return mock(request, response);
  const file = path.join(site, path.basename(pathname) || "index.html");
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  const bytes = fs.readFileSync(file);
  response.writeHead(200, { "Content-Type": types[path.extname(file)] || "", "Content-Length": bytes.length });
  response.end(bytes);
});
let browser;

before(async () => {
  fs.mkdirSync(results, { recursive: true });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  // No other name resolves, so that nothing leaves this machine.
  const hosts = `MAP ${insecure} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  browser = await chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: [
      "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server", `--host-resolver-rules=${hosts}`,
    ],
  });
});

after(async () => {
  await browser.close();
  server.close();
});

/** Software rendering takes most of a test's time, so a page draws only while `window.draws` is set. */
function drawOnRequest() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((name) => /^(draw(Arrays|Elements)|blit|clear$)/.test(name))) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (window.draws) draw.apply(this, values);
    };
  }
}

/**
 * Opens the game in a new browser context, or in a tab `beside` another player's. `prepare` is given
 * the page before the game loads, and `origin` names another server. The test fails if the page logs
 * an error that does not match `expects`. Unless it `draws`, the page draws only for a screenshot.
 * Unless the player `isNew`, the game opens on the main menu and not on the first start's questions.
 */
async function visit(running, query = "", how = {}) {
  const { host = "127.0.0.1", origin, beside, prepare, expects, draws, isNew, ...options } = how;
  const context = beside
    ? beside.page.context()
    : await browser.newContext({ viewport: { width: 640, height: 360 }, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.HAIRPIN_TIMEOUT_MS) || 90000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => {
    if (line.type() === "error" || /GL_INVALID|WebGL: /.test(line.text())) errors.push(line.text());
  });
  page.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && !["127.0.0.1", insecure].includes(hostname))
      errors.push(`${request.url()} is not on this machine`);
  });
  running.after(async () => {
    await context.close();
    assert.deepEqual(errors.filter((text) => !expects || !expects.test(text)), []);
  });
  const address = `${origin || `http://${host}:${server.address().port}`}/`;
  if (!draws) await page.addInitScript(drawOnRequest);
  if (!isNew) await page.addInitScript(() => (window.skipsWelcome = true));
  if (prepare) await prepare(page, address);
  await page.goto(address + query);

  const player = {
    page,
    sees: () => page.evaluate(() => window.hairpin.describe()),
    until: (condition) => page.waitForFunction(`(game => game && ${condition})(window.hairpin?.describe())`),
    async shot(name) {
      await page.evaluate(() => (window.draws = true));
      await player.nextFrame();
      await page.screenshot({ path: `${results}/${name}.png` });
      await page.evaluate(() => (window.draws = false));
    },
    nextFrame: () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
    async press(key) {
      await page.keyboard.press(key);
      await player.nextFrame();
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
    /** Returns what the game shows, with each box of the menu in the page's CSS pixels. */
    async seesBoxes() {
      const { game, left, top, scale } = await page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const { left, top, width } = canvas.getBoundingClientRect();
        return { game: window.hairpin.describe(), left, top, scale: width / canvas.width };
      });
      const box = ([x, y, width, height]) => ({
        x: left + x * scale,
        y: top + y * scale,
        width: width * scale,
        height: height * scale,
      });
      const { rows, back, items } = game.boxes || {};
      return { ...game, boxes: rows && { rows: box(rows), back: back && box(back), items: items.map(box) } };
    },
    /** Puts fingers on the screen at these points, moves them there, or with none lifts them. */
    async touch(type, ...touchPoints) {
      player.screen = player.screen || (await context.newCDPSession(page));
      await player.screen.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    },
    /** Answers the file picker that the item opens. */
    async pick(label, files) {
      const chooser = page.waitForEvent("filechooser");
      await player.choose(label);
      await (await chooser).setFiles(files);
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

/** Returns the value beside an item of the current menu. */
async function valueOf(player, label) {
  const { items, values } = await player.sees();
  return values[items.indexOf(label)];
}

function hairpinIn(home, ...words) {
  return execFileSync(native, words, { env: { ...process.env, HAIRPIN_HOME: home }, encoding: "utf8" });
}

const hairpin = (...words) => JSON.parse(hairpinIn(`${results}/home`, ...words, "--json"));

/** Prepares a page to download land from the mocks `tiles` and `map`, in place of the real services. */
function useMockLand(page, address) {
  return page.addInitScript(
    (text) => (localStorage["hairpin:settings.toml"] = localStorage["hairpin:settings.toml"] || `1 ${text}`),
    `version = 1\n[downloads]\nelevation_url = "${address}tiles/{z}/{x}/{y}.png"\nmap_url = "${address}map"\n`,
  );
}

/** Returns a short route in GeoJSON. */
function laneFrom(longitude, latitude) {
  const point = (_, index) => [longitude + index / 4000, latitude + Math.sin(index / 4) / 3000];
  return JSON.stringify({ type: "LineString", coordinates: Array.from({ length: 30 }, point) });
}

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

module.exports = {
  blankPage, dash, hairpin, hairpinIn, insecure, laneFrom, middleOf, mocks, native, phone, results, site,
  useMockLand, valueOf, visit,
};
