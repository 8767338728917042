// npm run dev: serves the site, and rebuilds it and reloads its tabs whenever a source file changes.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { coalesce } from "../www/core/coalesce.js";
import { fail, root } from "./run.js";
import { servePlayground } from "./serve.js";
import { installPackages } from "./setup.js";
import { compile } from "./wasm.js";

await installPackages();
// These imports need those packages, so they cannot come earlier.
const { watch } = await import("chokidar");
const { bundleSite } = await import("./bundle.js");
const { fetched, inlined } = await import("./cores.js");
const { copyRuntimes, makeRuntimes } = await import("./runtimes.js");

/** Not dist/, which the tests run and the package ships. There is no service worker here, so nothing is served stale. */
const folder = join(root, "target/dev-site");
/** Not the port of `npm start`, where a browser may have that site's service worker installed. */
const PORT = 8081;
const RELOAD_SCRIPT = '<script>new EventSource("reload").onmessage = () => location.reload()</script>';

/** The two slow parts of the site. Each is made again only after its own sources have changed. */
const stale = { core: true, runtimes: true };
/** @type {Parameters<typeof bundleSite>[0]} */
let builds;
/** @type {import("./runtimes.js").Runtimes} */
let runtimes;
/** The open event stream of each tab. @type {Set<import("node:http").ServerResponse>} */
const tabs = new Set();

/** @param {keyof typeof stale} part @param {() => Promise<void>} make */
async function refresh(part, make) {
  if (!stale[part]) return;
  // A change that arrives while `make` runs marks the part as stale again.
  stale[part] = false;
  await make().catch((error) => {
    stale[part] = true;
    throw error;
  });
}

async function build() {
  await refresh("core", async () => {
    if (!(await compile("dev"))) throw new Error("The WebAssembly could not be built.");
    builds = { playground: await fetched({ base: "dev", full: "dev" }), embed: await inlined("dev") };
  });
  await refresh("runtimes", async () => {
    runtimes = await makeRuntimes();
    copyRuntimes(runtimes, join(folder, "runtimes"));
  });
  const { files } = await bundleSite(builds, runtimes);
  for (const [name, contents] of Object.entries(files)) {
    writeFileSync(join(folder, name), name.endsWith(".html") ? contents + RELOAD_SCRIPT : contents);
  }
}

const rebuild = coalesce(async () => {
  const start = performance.now();
  try {
    await build();
    for (const tab of tabs) tab.write("data: reload\n\n");
    console.log(`Rebuilt in ${((performance.now() - start) / 1000).toFixed(1)} s.`);
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\nStill serving the last good build.`);
  }
});

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
await build().catch((error) => fail(error.message));
await servePlayground(folder, PORT, {
  "/reload"(response) {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    tabs.add(response.on("close", () => tabs.delete(response)));
  },
});
// Node's own recursive watcher loses a file on Linux once an editor has saved it by renaming a new one over it.
watch(["src", "www"], { cwd: root, ignoreInitial: true }).on("all", (_, file) => {
  stale.core ||= file.startsWith("src");
  stale.runtimes ||= file.startsWith(join("www", "code", "runner"));
  rebuild();
});
