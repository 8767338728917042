// Writes dist/: the site, and the npm package.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundleSite, modulesPlugin } from "./bundle.js";
import { fetched, inlined } from "./cores.js";
import { bundled, source } from "./esbuild.js";
import { noticeComment } from "./notices.js";
import { root } from "./run.js";
import { copyRuntimes } from "./runtimes.js";
import * as wasm from "./wasm.js";

const dist = join(root, "dist");

const zopfli = (/** @type {Buffer} */ input) =>
  execFileSync(process.execPath, [join(root, "scripts/zopfli.js")], { input });

/** The package's types, with the names of the rule sets spelled out from the core's own. */
function declarations() {
  const names = /export type Rules = (.*);/.exec(readFileSync(wasm.output("full", "peelback.d.ts"), "utf8"))?.[1];
  return readFileSync(source("embed/index.d.ts"), "utf8").replace('import("#types").Rules', `${names}`);
}

/** @param {import("./runtimes.js").Runtimes} runtimes */
export async function release(runtimes) {
  const builds = {
    playground: await fetched({ base: "base", full: "full" }),
    embed: await inlined("embed", zopfli),
  };
  const { files, hash } = await bundleSite(builds, runtimes);
  const offline = JSON.stringify({ hash, files: ["./", ...Object.keys(files).sort()] });
  /** These stay out of the offline cache. */
  const others = {
    "service-worker.js": await bundled({
      entryPoints: [source("service-worker.ts")],
      define: { "process.env.RELEASE": JSON.stringify(offline) },
    }),
    "card.png": readFileSync(source("card.png")),
    "index.js": await bundled({
      entryPoints: [source("embed/api.ts")],
      plugins: [modulesPlugin(await inlined("full"), runtimes)],
      format: "esm",
      footer: { js: noticeComment("wasm", []) },
    }),
    "index.d.ts": declarations(),
    "element.d.ts": readFileSync(source("embed/element.d.ts")),
  };

  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, contents] of Object.entries({ ...files, ...others })) writeFileSync(join(dist, name), contents);
  copyRuntimes(runtimes, join(dist, "runtimes"));
  console.error(`Built dist/. peelback.js is ${(gzipSync(files["peelback.js"]).length / 1000).toFixed(1)} kB gzipped.`);
}
