// Keeps the static site in a cache, so that it works offline.
//
// A release's scripts and engine lie in a folder named after it, which its pages point to. So a tab
// can only ever get the files of the release that it began with, from here or from the network.

// `minescope site` fills this in. A new id changes this file, which makes browsers install it.
const RELEASE = { id: "", files: [""], reader: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites and other copies of this one may share.
const PREFIX = `minescope ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.id;

async function storeRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  if (await hasReadPictures()) await storeReader();
  await worker.skipWaiting();
}

/** The picture reader is large, so it is kept only once it has been used. */
async function storeReader() {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(RELEASE.reader[0], { ignoreVary: true }))) await cache.addAll(RELEASE.reader);
}

async function hasReadPictures() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const stored = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().some(({ url }) => url.endsWith(".whl"));
}

/** Each tab holds a lock with the name of its release, for as long as it is open. */
async function dropUnusedReleases() {
  if (worker.registration.installing) return; // One of the caches is a newer release.
  const { held = [] } = await navigator.locks.query();
  const used = [CACHE, ...held.map(({ name }) => PREFIX + name)];
  const unused = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !used.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const release = pathname.match(/\/(release-\w+)\//)?.[1] ?? RELEASE.id;
  const stored = await caches.match(file, { cacheName: PREFIX + release, ignoreVary: true });
  if (!stored) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not open from a stored redirect.
  return stored.redirected ? new Response(stored.body, stored) : stored;
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropUnusedReleases().then(() => worker.clients.claim()));
});
worker.addEventListener("message", (event) => event.waitUntil(storeReader()));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(dropUnusedReleases());
  event.respondWith(answer(event.request));
});
