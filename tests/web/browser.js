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
  // No other name resolves, so that nothing leaves this machine.
  const hosts = `MAP ${insecure} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  browser = await chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--host-resolver-rules=${hosts}`],
  });
});

after(async () => {
  await browser.close();
  server.close();
});

/**
 * Opens the game in a new browser context, or in a tab `beside` another player's. `prepare` is given
 * the page before the game loads, and `origin` names another server. The test fails if the page logs
 * an error that does not match `expects`.
 */
async function visit(running, query = "", { host = "127.0.0.1", origin, beside, prepare, expects, ...options } = {}) {
  const context = beside
    ? beside.page.context()
    : await browser.newContext({ viewport: { width: 640, height: 360 }, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(90000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (line) => {
    if (line.type() === "error" || /GL_INVALID|WebGL: /.test(line.text())) errors.push(line.text());
  });
  running.after(async () => {
    await context.close();
    assert.deepEqual(errors.filter((text) => !expects || !expects.test(text)), []);
  });
  const address = `${origin || `http://${host}:${server.address().port}`}/`;
  if (prepare) await prepare(page, address);
  await page.goto(address + query);

  const player = {
    page,
    sees: () => page.evaluate(() => window.hairpin.describe()),
    until: (condition) => page.waitForFunction(`(game => game && ${condition})(window.hairpin?.describe())`),
    shot: (name) => page.screenshot({ path: `${results}/${name}.png` }),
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

function hairpin(...words) {
  const env = { ...process.env, HAIRPIN_HOME: `${results}/home` };
  return JSON.parse(execFileSync(native, [...words, "--json"], { env }));
}

module.exports = { blankPage, dash, hairpin, insecure, native, results, site, valueOf, visit };
