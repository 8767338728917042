// Fetches a runtime's files from the site, and keeps them for next time. `scripts/runtimes.js` makes them.

import runtimes from "#runtimes";

/** Each file by its own name, deflated. */
export type Files = Record<string, Blob>;

export type Runtime = keyof typeof runtimes;

const folder = () => new URL("runtimes/", document.baseURI);

/** What this visit has fetched, which is all that is kept where there is no cache. */
const fetched: Map<string, Blob> = new Map();

/** The files' names change with their contents, so those of other releases can go. */
async function openCache() {
  const cache = await caches.open(`peelback-runtimes ${folder()}`);
  const paths = Object.values(runtimes).flatMap((files) => files.map(({ path }) => `${folder()}${path}`));
  for (const request of await cache.keys()) if (!paths.includes(request.url)) await cache.delete(request);
  return cache;
}

async function fetchFile(path: string, size: number, signal: AbortSignal, count: (bytes: number) => void) {
  const counter = new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  const blob = await fetch(new URL(path, folder()), { signal, cache: "no-store" })
    .then((response) => new Response(response.body?.pipeThrough(counter)).blob())
    .catch(() => {
      signal.throwIfAborted();
      throw { kind: "debug.no-download", file: `runtimes/${path}` };
    });
  // Some hosts answer every address with a page, so the size tells more than the status.
  if (blob.size !== size) throw { kind: "debug.no-file", file: `runtimes/${path}` };
  return blob;
}

/** @param onProgress In bytes, and only if there is something to fetch. */
export async function download(
  runtime: Runtime,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Files> {
  const cache = await openCache().catch(() => undefined);
  const total = runtimes[runtime].reduce((sum, { size }) => sum + size, 0);
  const files: Files = {};
  let done = 0;
  for (const { name, path, size } of runtimes[runtime]) {
    const address = new URL(path, folder());
    let blob = fetched.get(path) ?? (await (await cache?.match(address))?.blob());
    if (blob) {
      done += size;
    } else {
      onProgress(done, total);
      blob = await fetchFile(path, size, signal, (bytes) => {
        done += bytes;
        onProgress(done, total);
      });
      fetched.set(path, blob);
      // A full cache only means another download next time.
      await cache?.put(address, new Response(blob)).catch(() => {});
    }
    files[name] = blob;
  }
  return files;
}
