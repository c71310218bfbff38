// Keeps a copy of the site, so that the game works offline. The network comes first, so a visitor
// who is online always has the server's version. The copy is replaced whole, so it is never a mixture.

// The build writes this file. It changes with any of the others, which makes the browser update us.
const worker = /** @type {SiteWorker} */ (/** @type {unknown} */ (self));
worker.importScripts("site-files.js");

const { scope } = worker.registration;
const cachePrefix = `hairpin ${scope} `;
const cacheName = cachePrefix + worker.site.version;
const addresses = worker.site.files.map((name) => (name === "index.html" ? scope : scope + name));

async function keepSite() {
  const cache = await caches.open(cacheName);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function forgetOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function answer(request, address) {
  const response = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  if (response.type !== "error" && response.status < 500) return response;
  return (await caches.match(address, { cacheName, ignoreVary: true })) || response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderCopies()));
// Only the site's own files are handled. A club server's other paths go straight to the network.
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (event.request.method === "GET" && addresses.includes(address)) event.respondWith(answer(event.request, address));
});
