// Keeps one whole release for offline use. A new release is fetched completely before it replaces the old one.

/** The build fills in a hash of the release and the names of its files. @type {{ hash: string, files: string[] }} */
const { hash, files } = JSON.parse(/** @type {string} */ (process.env.RELEASE));

/**
 * What this file uses of a service worker's scope, whose own types cannot be loaded beside the DOM's.
 * @typedef {{ request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} Occasion
 * @type {{ registration: { scope: string }, clients: { claim(): Promise<void> }, skipWaiting(): Promise<void>, addEventListener(type: string, listener: (event: Occasion) => void): void }}
 */
const scope = /** @type {any} */ (self);

// Other sites may share this origin, under other paths.
const prefix = `peelback ${scope.registration.scope} `;

async function install() {
  const cache = await caches.open(prefix + hash);
  await cache.addAll(files.map((file) => new Request(file, { cache: "reload" })));
  await scope.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + hash);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cached = await caches.match(request, { cacheName: prefix + hash, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect `index.html` to its folder, and a page cannot be opened from a redirected response.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope.registration.scope)) event.respondWith(respond(event.request));
});
