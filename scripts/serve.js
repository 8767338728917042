// A static server for a folder, on this machine only.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fail } from "./run.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * @param {string} folder
 * @param {number} port With 0, any free one.
 * @param {Record<string, (response: import("node:http").ServerResponse) => void>} [routes] Handlers for paths that are not files.
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function serve(folder, port, routes = {}) {
  const server = createServer(async (request, response) => {
    // Parsing resolves every `..`, and nothing is decoded afterwards, so the path stays inside the folder.
    const path = new URL(`http://127.0.0.1${request.url?.replace(/^\/*/, "/")}`).pathname.replace(/\/$/, "/index.html");
    if (path in routes) return routes[path](response);
    const body = await readFile(join(folder, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      "content-type": (body && TYPES[extname(path)]) ?? "text/plain",
      "cache-control": "no-cache",
    });
    response.end(body ?? "Not found");
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ address: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}

/**
 * Serves a folder on the port in PORT, and prints its address. Ends this process if the port is taken.
 * @param {string} folder
 * @param {number} defaultPort
 * @param {Parameters<typeof serve>[2]} [routes]
 */
export async function servePlayground(folder, defaultPort, routes) {
  const port = process.env.PORT || defaultPort;
  try {
    console.log(`The playground is at ${(await serve(folder, Number(port), routes)).address}`);
  } catch (error) {
    fail(`Cannot serve on port ${port}: ${/** @type {Error} */ (error).message}\nSet PORT to use another.`);
  }
}
