// Runs the service worker and the storage in Node, where a failure can be placed exactly.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const vm = require("node:vm");

test("a page never runs code of two versions, whenever the network fails", async () => {
  const scope = "https://site.invalid/";
  const listeners = {};
  let isOnline = true;
  vm.runInNewContext(fs.readFileSync("web/service-worker.js", "utf8"), {
    self: {
      registration: { scope },
      site: { version: "1", files: ["index.html", "engine.wasm", "woman.ogg"] },
      importScripts() {},
      addEventListener: (kind, listener) => (listeners[kind] = listener),
    },
    caches: { match: async () => new Response("old") },
    fetch: async () => (isOnline ? new Response("new") : Promise.reject(new Error("offline"))),
    Response,
    URL,
  });
  async function get(name, ids) {
    const request = { method: "GET", url: scope + name };
    const response = await new Promise((respondWith) => listeners.fetch({ request, respondWith, ...ids }));
    return response.ok ? response.text() : "failed";
  }

  assert.equal(await get("", { resultingClientId: "first" }), "new");
  isOnline = false;
  assert.equal(await get("engine.wasm", { clientId: "first" }), "failed");
  assert.equal(await get("woman.ogg", { clientId: "first" }), "old");
  assert.equal(await get("", { resultingClientId: "second" }), "old");
  isOnline = true;
  assert.equal(await get("engine.wasm", { clientId: "second" }), "old");
  assert.equal(await get("engine.wasm", { clientId: "first" }), "new");
});

test("more replays than localStorage holds can be imported at once, with their records", async () => {
  const source = fs.readFileSync("web/storage.js", "utf8").replace(/^export /gm, "");
  const storage = vm.runInNewContext(`${source}; new PageStorage()`);
  const entries = new Map();
  storage.log = {
    getItem: (key) => entries.get(key),
    setItem(key, entry) {
      const used = [...entries.values()].reduce((sum, { length }) => sum + length, entry.length);
      if (used > 5e6) throw new Error("It is full.");
      entries.set(key, entry);
    },
  };
  storage.database = {};
  const copied = [];
  storage.checkpoint = async (name) => copied.push(name);

  for (let number = 0; number < 60; ++number)
    assert.equal(storage.write(`replays/${number}.hairpin`, new Uint8Array(1e5)), "");
  assert.equal(storage.write("records.toml", new Uint8Array(1e5)), "");
  assert.ok(entries.has("hairpin:records.toml"));
  assert.equal(copied.length, 61);

  await new Promise(setImmediate);
  storage.write("replays/later.hairpin", new Uint8Array(1e5));
  assert.ok(entries.has("hairpin:replays/later.hairpin"));
});
