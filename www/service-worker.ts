// Keeps one whole release for offline use. While there is a network, the server decides what a page is.
//
// A page names its release in the addresses of its scripts and styles, as `?v=HASH`. Those come from the cache if it has
// that release, as do the files that have a hash in their names. Whatever is not the cache's is left to the
// browser: Firefox stops a service worker after 30 seconds, and with it any download that passes through.

/** The build fills in a hash of the release and the names of its files. */
const { hash, files }: { hash: string; files: string[] } = JSON.parse(process.env.RELEASE as string);

/** Such as `base.0a1b2c3d4e5f.wasm`. */
const HASHED_NAME = /\.\w{8,}\.(js|wasm)$/;

/** Milliseconds that a server has to begin its answer, before the cache answers in its place. */
const PATIENCE = 4000;

/** What this file uses of a service worker's scope, whose own types cannot be loaded beside the DOM's. */
export type WorkerEvent = {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};

const scope: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
} = self as never;

// Other sites may share this origin, under other paths.
const prefix = `peelback ${scope.registration.scope} `;
const paths = files.map((file) => new URL(file, location.href).pathname);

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

async function fromCache(request: Request) {
  const cached = await caches.match(request, { cacheName: prefix + hash, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect `index.html` to its folder, and a page cannot be opened from a redirected response.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

async function fromServer(request: Request) {
  const late: Promise<undefined> = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  return response && response.status < 500 ? response : fromCache(request);
}

/** Ends this worker if another site has taken the address, as happens on a local port. */
async function leaveIfReplaced() {
  const { ok, status, headers } = await fetch(location.href, { cache: "no-cache" });
  const isReplaced = ok ? !headers.get("content-type")?.includes("javascript") : status === 404;
  if (isReplaced) await Promise.all([scope.registration.unregister(), caches.delete(prefix + hash)]);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  if (origin !== location.origin || request.method !== "GET" || !paths.includes(pathname)) return;
  const isPage = request.mode === "navigate";
  if (isPage) event.waitUntil(leaveIfReplaced().catch(() => {}));
  if (HASHED_NAME.test(pathname)) event.respondWith(fromCache(request));
  else if (isPage || !searchParams.has("v")) event.respondWith(fromServer(request));
  else if (searchParams.get("v") === hash) event.respondWith(fromCache(request));
});
