// Keeps a copy of the site, so that the game works offline. The network comes first, so a visitor
// who is online always has the server's version. The copy is replaced whole.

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

/** @type {Map<string, boolean>} It says of each page that was opened whether it came from the copy. */
const isPageFromCopy = new Map();

/**
 * The copy may be of an older version, so a page's code comes only from where the page itself came.
 * @param {WorkerEvent} event
 * @param {string} address
 */
async function answer({ request, clientId, resultingClientId }, address) {
  const fromCopy = /\.(js|wasm)$/.test(address) ? isPageFromCopy.get(clientId) : undefined;
  const response = fromCopy
    ? Response.error()
    : await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const usesCopy = fromCopy !== false && (response.type === "error" || response.status >= 500);
  const copy = usesCopy ? await caches.match(address, { cacheName, ignoreVary: true }) : undefined;
  if (resultingClientId) isPageFromCopy.set(resultingClientId, Boolean(copy));
  return copy || response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderCopies()));
// Only the site's own files are handled. A club server's other paths go straight to the network.
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (event.request.method === "GET" && addresses.includes(address)) event.respondWith(answer(event, address));
});
