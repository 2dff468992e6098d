// Keeps a whole release of the static site in one cache, so that it works offline.

// `minescope site` fills this in. A new id changes this file, which makes browsers install it.
const RELEASE = { id: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites and other copies of this one may share.
const PREFIX = `minescope ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

async function storeRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function replaceOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not open from a stored redirect.
  return stored.redirected ? new Response(stored.body, stored) : stored;
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
