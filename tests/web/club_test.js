// Two pages and an installed game meet at a real `hairpin serve`, on loopback.
/* global BigInt */
const assert = require("node:assert/strict");
const { spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const readline = require("node:readline");
const { test } = require("node:test");
const { hairpinIn, native, results, site, valueOf, visit } = require("./browser.js");

const folder = `${results}/club`;
const home = `${folder}/installed`;
const stage = "circuit-03";

/** Starts a program that is stopped when the test ends, or after ten minutes. */
function start(running, command, words, environment = {}) {
  const child = spawn("timeout", ["600", command, ...words], {
    env: { ...process.env, HAIRPIN_HOME: home, ...environment },
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.after(() => child.kill());
  return child;
}

async function firstMatch(stream, pattern) {
  for await (const line of readline.createInterface({ input: stream })) {
    if (pattern.test(line)) return line.match(pattern)[0];
  }
  throw new Error(`the program ended before it printed ${pattern}`);
}

async function serve(running) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  const club = start(running, native, ["serve", "--port", "0", "--dir", `${folder}/server`, "--page", site]);
  return firstMatch(club.stderr, /http:\S+/);
}

/** Plays the installed game's menus, and returns its last `dump`. */
function script(...lines) {
  fs.writeFileSync(`${folder}/script.txt`, [...lines, "dump", ""].join("\n"));
  return JSON.parse(hairpinIn(home, "script", `${folder}/script.txt`));
}

/** Changes one bit of a replay, and mends the FNV-1a checksum at its end. */
function withBitChanged(replay, at) {
  const changed = Buffer.from(replay);
  changed[at] ^= 1;
  const hash = changed
    .subarray(0, -8)
    .reduce((sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  changed.writeBigUInt64LE(hash, changed.length - 8);
  return changed;
}

async function enter(player, text) {
  await player.page.fill("#entry input", text);
  await player.press("Enter");
}

async function joinClub(player, name) {
  await player.choose("Join this club");
  await enter(player, name);
  await player.until("game.page === 'club'");
  await player.press("Escape");
}

/** Presses a key on a row until the row shows `wanted`. */
async function adjust(player, label, key, wanted) {
  while ((await player.sees()).focused !== label) await player.press("ArrowDown");
  for (let presses = 0; (await valueOf(player, label)) !== wanted; ++presses) {
    assert.ok(presses < 100, `${label} never shows ${wanted}`);
    await player.press(key);
  }
}

const useAutopilot = async (player) => {
  await player.until("true");
  await player.page.evaluate(() => window.hairpin.setAutopilot(true));
};
const untilLong = (player, condition) =>
  player.page.waitForFunction(`(game => game && ${condition})(window.hairpin?.describe())`, null, {
    timeout: 300000,
    polling: 250,
  });

test("two pages and an installed game race in a room, share a board and race each other's ghosts", async (running) => {
  const origin = await serve(running);
  const json = (...words) => JSON.parse(hairpinIn(home, ...words, "--json"));
  const small = { origin, viewport: { width: 480, height: 360 }, permissions: ["clipboard-read", "clipboard-write"] };
  const cars = json("list", "cars");

  const ann = await visit(running, "?quality=low", small);
  await ann.choose("Online", "Make a room");
  await joinClub(ann, "Ann");
  await ann.choose("Make a room");
  await ann.until("game.page === 'lobby'");
  await ann.choose("Invite");
  const code = await valueOf(ann, "Invite");
  assert.equal(await ann.page.evaluate(() => navigator.clipboard.readText()), `${origin}/?room=${code}`);
  await ann.choose("Choose the race");
  await adjust(ann, "Stage", "ArrowLeft", json("info", stage).name);
  await ann.choose("Back");

  const bo = await visit(running, "?quality=low", small);
  await bo.choose("Club");
  await joinClub(bo, "Bo");
  await bo.page.goto(`${origin}/?room=${code}&quality=low`);
  await bo.until("game.page === 'lobby'");
  // A club refuses a second run that is the same as the first, so each autopilot has another car.
  await adjust(bo, "Car", "ArrowRight", cars[1].name);

  script("choose Club", "choose Join a club", `text ${origin}`, "key enter", "text Ines", "key enter", "until club");
  const xvfb = start(running, "Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "320x180x24"]);
  const display = await firstMatch(xvfb.stdout, /\d+/);
  const driving = ["--driver", "autopilot", "--car", cars[2].id, "--size", "320x180", "--quality", "low"];
  const screen = { DISPLAY: `:${display}` };
  const installed = start(running, native, ["join", code, ...driving], screen);
  await ann.until("game.rows.length === 3");
  await ann.shot("room-lobby");

  const pages = [ann, bo];
  for (const player of pages) {
    await useAutopilot(player);
    await player.choose("Ready");
  }
  await ann.until("game.rows.filter((row) => row.gap === 'Ready').length === 2");
  await once(start(running, "xdotool", ["mousemove", "300", "20", "key", "Return"], screen), "exit");
  await untilLong(bo, "game.time_s > 4");
  await bo.page.reload();
  await useAutopilot(bo);
  await untilLong(bo, "game.page === 'driving' && game.time_s > 4");
  await bo.shot("room-rejoined");
  for (const player of pages) await untilLong(player, "game.page === 'lobby' && game.items.includes('Results')");
  const { rows } = await ann.sees();
  assert.deepEqual(rows.map(({ name }) => name).sort(), ["Ann", "Bo", "Ines"]);
  assert.deepEqual((await bo.sees()).rows.map(({ figure }) => figure), rows.map(({ figure }) => figure));

  let entries = [];
  for (let tries = 0; entries.length < 3 && tries < 60; ++tries) {
    await ann.page.waitForTimeout(1000);
    entries = json("board", stage, "--club", origin).entries;
  }
  const seconds = (figure) => Number(figure.split(":").reduce((sum, part) => sum * 60 + Number(part), 0).toFixed(2));
  assert.deepEqual(
    entries.map(({ name, time_s }) => [name, time_s]),
    rows.map(({ name, figure }) => [name, seconds(figure)]),
  );
  installed.kill();

  const runOf = (name) => entries.find((entry) => entry.name === name).run;
  await ann.page.goto(`${origin}/?run=${runOf("Ines")}&quality=low`);
  await ann.until(`game.page === 'driving' && game.ghost && game.stage === '${stage}'`);
  await bo.page.goto(`${origin}/?run=${runOf("Ann")}&quality=low`);
  await bo.until(`game.page === 'driving' && game.ghost && game.stage === '${stage}'`);
  await bo.page.goto(`${origin}/?run=${runOf("Ann")}&watch&quality=low`);
  await bo.until("game.page === 'viewer'");
  const link = `${origin}/?run=${runOf("Bo")}`;
  const racing = script("choose Club", "wait 1", "choose Race a link", `text ${link}`, "key enter", "until driving");
  assert.ok(racing.ghost && racing.stage === stage);

  const file = `${folder}/run.hairpin`;
  const attempt = (...words) =>
    spawnSync(native, [...words, "--json"], { env: { ...process.env, HAIRPIN_HOME: home }, encoding: "utf8" }).stdout;
  hairpinIn(home, "drive", stage, "--car", cars[3].id, "--record", file);
  const genuine = fs.readFileSync(file);
  // Most changes make the file unreadable. This finds one that only simulating the run can show.
  let fromEnd = 100;
  do fs.writeFileSync(file, withBitChanged(genuine, genuine.length - ++fromEnd));
  while (!/"valid": ?false/.test(attempt("verify", file)) && fromEnd < 200);
  assert.equal(JSON.parse(attempt("verify", file)).valid, false);
  assert.equal(JSON.parse(attempt("submit", file, "--club", origin, "--name", "Eve")).accepted, false);
  assert.equal(json("board", stage, "--club", origin).entries.length, 3);
  fs.writeFileSync(file, genuine);
  assert.equal(json("submit", file, "--club", origin, "--name", "Eve").accepted, true);
});

test("a link to a room that has closed says so, and leaves the visitor in the menu", async (running) => {
  const visitor = await visit(running, "?room=BBBBBB&quality=low", { origin: await serve(running) });
  await visitor.until("game.page === 'main' && game.notices.join().includes('no room BBBBBB')");
  assert.equal(new URL(visitor.page.url()).search, "?quality=low");
});
