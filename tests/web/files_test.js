// Gives the page each kind of file, by its pickers and by dropping.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { dash, hairpinIn, laneFrom, mocks, results, useMockLand, valueOf, visit } = require("./browser.js");

const samples = process.env.HAIRPIN_SAMPLES || "";
const withSamples = { skip: !fs.existsSync(samples) && "HAIRPIN_SAMPLES names no folder" };
const sample = (name) => path.join(samples, name);

/** Drags real files from the desktop, which can be folders. */
async function dropFromDisk(player, ...files) {
  const session = await player.page.context().newCDPSession(player.page);
  const data = { items: [], files: files.map((file) => path.resolve(file)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
}

async function download(player, label, file) {
  const started = player.page.waitForEvent("download");
  await player.choose(label);
  await (await started).saveAs(`${results}/${file}`);
  return `${results}/${file}`;
}

/** Returns an OpenStreetMap PBF file of one node. Every length in it fits in one byte. */
function smallestPbf() {
  const field = (number, bytes) => [number * 8 + 2, bytes.length, ...Buffer.from(bytes)];
  const block = (kind, content) => {
    const blob = field(1, content);
    const header = [...field(1, kind), 3 * 8, blob.length];
    return [0, 0, 0, header.length, ...header, ...blob];
  };
  const data = [...field(1, field(1, "")), ...field(2, field(1, [1 * 8, 2, 8 * 8, 2, 9 * 8, 2]))];
  return Buffer.from([...block("OSMHeader", field(4, "OsmSchema-V0.6")), ...block("OSMData", data)]);
}

async function drive(player) {
  await player.until("game.page === 'driving'");
  await player.page.keyboard.down("ArrowUp");
  await player.until("game.cars[0].speed > 10");
  await player.page.keyboard.up("ArrowUp");
}

test("a disc image is read by ranges, driven, remembered and forgotten", withSamples, async (running) => {
  const image = `${results}/disc.iso`;
  execFileSync("genisoimage", ["-quiet", "-J", "-o", image, sample("cmr2-stand-in")]);
  fs.truncateSync(image, 200e6);
  running.after(() => fs.rmSync(image));
  const countReads = () => {
    const { slice } = Blob.prototype;
    Blob.prototype.slice = function (from, to) {
      window.bytesRead = (window.bytesRead || 0) + to - from;
      return slice.call(this, from, to);
    };
  };
  const player = await visit(running, "", { prepare: (page) => page.addInitScript(countReads) });
  const { page } = player;
  await player.choose("Your disc");
  await player.pick("Choose an image", image);
  await player.until("game.facts?.From === 'disc.iso'");
  await player.shot("disc");
  await page.getByText("will remember your disc").waitFor();
  assert.ok((await page.evaluate(() => window.bytesRead)) < 20e6);

  const listed = JSON.parse(hairpinIn(`${results}/home`, "list", "stages", "--data", image, "--json"));
  const { id } = listed.find((stage) => stage.id.startsWith("cmr2:"));
  const address = page.url();
  await page.goto(`${address}?stage=${id}`);
  await drive(player);
  assert.equal((await player.sees()).stage, id);
  await player.shot("disc-driven");

  await page.goto(address);
  await player.choose("Your disc", "Forget it");
  await player.nextFrame();
  await page.goto(`${address}?stage=${id}`);
  await player.until("game.page === 'main'");
  assert.deepEqual((await player.sees()).notices, [`${id} needs the folder or image of your copy of the game`]);
});

test("a game's folder is picked or dropped, and passes the check", withSamples, async (running) => {
  const player = await visit(running);
  await player.choose("Your disc");
  await player.pick("Choose a folder", sample("cmr2-stand-in"));
  await player.until("game.facts?.From === 'cmr2-stand-in'");
  const { Stages } = (await player.sees()).facts;
  await dropFromDisk(player, sample("nfspu-stand-in"));
  await player.until(`game.facts?.Stages > ${Stages}`);
  await player.choose("Check it");
  await player.until("game.page === 'disc-checked'");
  assert.match((await player.sees()).subtitle, / 0 failed/);
  assert.match(fs.readFileSync(await download(player, "Download the report", "report.txt"), "utf8"), / 0 failed/);
});

test("glTF cars open with their car files, or alone", withSamples, async (running) => {
  const player = await visit(running);
  const cars = (...names) => names.map((name) => sample(`everyday-files/cars/${name}`));
  await player.choose("Your files");
  await player.pick("Open files", cars("draco.toml"));
  await player.until("game.notices.includes('draco.glb: there is no such file')");
  await player.pick("Open files", cars("draco.glb", "draco.toml"));
  await player.until("game.page === 'main'");
  await dropFromDisk(player, ...cars("webp-fallback.gltf"));
  await player.until("/webp-fallback is ready/.test(game.notices)");
  await player.shot("gltf");
  await player.page.goto(`${player.page.url()}?stage=pad-gravel`);
  await drive(player);
  const { cars: [{ car }], notices } = await player.sees();
  assert.deepEqual([car, notices], ["my:webp-fallback", []]);
});

test("a route with its elevation and map becomes a real place", withSamples, async (running) => {
  const player = await visit(running);
  await player.choose("Rally", "Real road");
  fs.writeFileSync(`${results}/ordino.geojson`, laneFrom(1.54, 42.553));
  await player.pick("Open a route file", `${results}/ordino.geojson`);
  await player.until("game.page === 'route-consent'");
  await player.choose("No");
  const land = ["N42E001.hgt.zip", "andorra.osm.gz"].map((name) => sample(`real-places/andorra/${name}`));
  await player.pick("Open elevation or map files", land);
  await player.until("game.values.includes('andorra.osm.gz')");
  await player.nextFrame();
  await player.shot("route");
  await player.choose("Drive");
  await drive(player);
  await player.page.reload();
  await player.choose("Your files");
  await player.choose((await player.sees()).items.find((item) => item.endsWith(".toml")));
  const stage = fs.readFileSync(await download(player, "Download", "place.toml"), "utf8");
  assert.match(stage, /OpenStreetMap/);
});

async function openLane(running) {
  const player = await visit(running, "", { prepare: useMockLand, expects: /Failed to load resource/ });
  await player.drop("lane.geojson", laneFrom(30.01, 10.01));
  await player.until("game.page === 'route-consent'");
  return player;
}

test("a route is driven in invented land when its services cannot be reached", async (running) => {
  for (const name of ["tiles", "map"]) mocks.set(name, (request) => request.socket.destroy());
  const player = await openLane(running);
  await player.choose("Yes", "Drive");
  await player.until("/cannot be reached; the woods/.test(game.notices)");
  await drive(player);
});

test("the land round a route is downloaded, and a busy service is waited for", async (running) => {
  const tile = execFileSync("convert", ["-size", "256x256", "xc:rgb(129,44,0)", "png24:-"]);
  const asked = { tiles: [], maps: 0 };
  mocks.set("tiles", (request, response) => response.end(asked.tiles.push(request.url) && tile));
  mocks.set("map", (_request, response) =>
    ++asked.maps === 1 ? response.writeHead(429, { "Retry-After": "1" }).end() : response.end(smallestPbf()),
  );
  const player = await openLane(running);
  assert.deepEqual(asked, { tiles: [], maps: 0 });
  await player.choose("Yes", "Drive");
  await drive(player);
  assert.deepEqual((await player.sees()).notices.filter((text) => !/is saved/.test(text)), []);
  assert.equal(asked.maps, 2);
  assert.ok(asked.tiles.length > 4 && asked.tiles.length < new Set(asked.tiles).size + 5, String(asked.tiles));
});

test("a stage replaces its older self, and can be deleted", async (running) => {
  const player = await visit(running);
  await player.drop("dash.toml", dash);
  await player.until("game.values?.[0] === 'Dash'");
  await player.drop("dash.toml", dash.replace("Dash", "Dash again"));
  await player.until("game.values?.[0] === 'Dash again'");
  await player.drop("dash.toml", dash.replace("250", "jmup"));
  await player.until("game.notices.some((text) => text.startsWith('dash.toml'))");
  await player.drop("notes.txt", "Hello");
  await player.until("/That is not a stage/.test(game.notices)");
  await player.choose("Your files");
  assert.deepEqual((await player.sees()).values.slice(4), ["Stage", "Backup"]);
  await player.shot("files");
  await player.choose("dash.toml", "Delete", "Yes");
  assert.deepEqual((await player.sees()).values.slice(4), ["Backup"]);
  await player.press("Escape");
  assert.doesNotMatch(await valueOf(player, "Drive"), /dash/i);
});

test("saves go from the page to the installed game and back, and a replay is kept once", async (running) => {
  const player = await visit(running);
  for (let times = 0; times < 2; ++times) {
    await player.drop("run.hairpin", fs.readFileSync("tests/golden/replay-3-rules-2.hairpin"));
    await player.until("game.page === 'viewer'");
    await player.press("Escape");
  }
  await player.drop("dash.toml", dash);
  await player.until("game.values?.[0] === 'Dash'");
  await player.choose("Options", "Sound");
  for (const key of ["ArrowLeft", "Escape", "Escape"]) await player.press(key);
  await player.choose("Your files");
  const zip = await download(player, "Export all saves", "from-page.zip");
  await player.page.close();

  const home = `${results}/installed`;
  fs.rmSync(home, { recursive: true, force: true });
  hairpinIn(home, "saves", "--import", zip);
  assert.equal(fs.readFileSync(`${home}/stages/dash.toml`, "utf8"), dash);
  assert.equal(fs.readdirSync(`${home}/replays`).length, 1);
  fs.copyFileSync("tests/golden/profiles-1.toml", `${home}/profiles.toml`);
  hairpinIn(home, "saves", "-o", `${results}/from-game.zip`, "--force");

  const other = await visit(running);
  await other.choose("Your files");
  await other.pick("Import saves", `${results}/from-game.zip`);
  await other.until("game.page === 'import-saves'");
  await other.shot("import");
  await other.choose("Yes");
  await other.until("game.page === 'main'");
  assert.equal(await valueOf(other, "Drivers"), 'Åsa "Ö" Łuk');
  await other.choose("Options", "Sound");
  assert.equal(await valueOf(other, "Effects"), "90%");
});
