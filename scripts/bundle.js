// Bundles www/ and the WebAssembly into the files of the site, in memory.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { deflateSync } from "node:zlib";
import { build, bundled, bundledPackages, source } from "./esbuild.js";
import { noticeComment, notices } from "./notices.js";
import * as wasm from "./wasm.js";

/** @typedef {Record<string, string | Buffer>} Files Each file's contents, by its name. */
/** @typedef {import("./runtimes.js").Runtimes} Runtimes */

const PAGES = ["index.html", "embed/embed.html", "learn/tutorial.html", "learn/tutorial.zh-CN.html"];
const BUNDLED = ["embed/embed.ts", "embed/embed.css", "page.css", "learn/tutorial.ts", "learn/tutorial.css"];
const COPIED = ["icon.svg", "icon-192.png", "icon-512.png", "manifest.json"];

/** Most chat apps want the picture of a link's card at a full address, which only the host knows. @param {string} page */
export function withCard(page, site = process.env.SITE) {
  const card = site ? new URL("card.png", site.replace(/\/?$/, "/")).href : "card.png";
  return readFileSync(source(page), "utf8").replace('content="card.png"', () => `content="${card}"`);
}

function gallery() {
  /** @type {{ id: string }[]} */
  const entries = JSON.parse(readFileSync(source("gallery/index.json"), "utf8"));
  return entries.map((entry) => ({ ...entry, text: readFileSync(source(`gallery/${entry.id}.txt`), "utf8") }));
}

function programs() {
  const files = readdirSync(source("programs")).filter((file) => /\.(py|cpp)$/.test(file));
  return Object.fromEntries(files.map((file) => [file, readFileSync(source(`programs/${file}`), "utf8")]));
}

/** A module whose default export makes a fresh copy of a build's glue. @param {wasm.Build} build */
async function glueOf(build) {
  const glue = await bundled({
    // This leaves out the default export, which is a loader that fetches.
    stdin: { contents: 'export * from "./peelback.js"', resolveDir: wasm.output(build, "") },
    globalName: "glue",
    define: { "import.meta.url": '""' },
  });
  return `export default function () { ${glue}; return glue; }`;
}

/** The modules that carry one build of the core. They change only with the Rust source. @param {wasm.Build} build */
export async function coreModules(build) {
  const deflated = deflateSync(wasm.bytes(build)).toString("base64");
  return { "#glue": await glueOf(build), "#wasm": `export default "${deflated}";` };
}

/** @typedef {Awaited<ReturnType<typeof coreModules>>} Core */

/**
 * Supplies the modules that www/core/modules.d.ts declares, and imports a style sheet as its text.
 * @param {Core} core
 * @param {Runtimes} runtimes
 * @returns {import("esbuild").Plugin}
 */
export function modulesPlugin(core, runtimes) {
  /** @type {Record<string, string>} */
  const modules = {
    ...core,
    "#gallery": `export default ${JSON.stringify(gallery())};`,
    "#runtimes": `export default ${JSON.stringify(runtimes)};`,
    "#programs": `export default ${JSON.stringify(programs())};`,
  };
  return {
    name: "peelback",
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "built" }));
      bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: modules[path] }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await bundled({ entryPoints: [path] }),
        loader: "text",
      }));
    },
  };
}

/** @param {(string | Buffer)[]} contents */
const hashOf = (contents) =>
  contents
    .reduce((sum, content) => sum.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/**
 * The playground's script, and the parts that it fetches when they are needed, whose names change with their contents.
 * @param {import("esbuild").Plugin} modules
 * @returns {Promise<Files>}
 */
async function bundlePlayground(modules) {
  const files = await build({
    entryPoints: { playground: source("main.ts") },
    plugins: [modules],
    format: "esm",
    splitting: true,
    chunkNames: "[name].[hash]",
    outdir: ".",
  });
  return Object.fromEntries(files.map(({ path, text }) => [basename(path), text]));
}

/**
 * Every file that the site needs offline, and a hash of them all. The pages name that hash in the addresses of their
 * scripts and styles.
 * @param {{ page: Core, embed: Core }} cores
 * @param {Runtimes} runtimes
 */
export async function bundleSite({ page, embed }, runtimes) {
  const files = await bundlePlayground(modulesPlugin(page, runtimes));
  /** @param {string} name @param {string} entry @param {import("esbuild").BuildOptions} [options] */
  async function add(name, entry, options) {
    files[name] = await bundled({ entryPoints: [source(entry)], ...options });
  }
  await Promise.all([
    add("peelback.js", "player/index.ts", {
      plugins: [modulesPlugin(embed, runtimes)],
      footer: { js: noticeComment() },
    }),
    ...BUNDLED.map((file) => add(basename(file).replace(/\.ts$/, ".js"), file)),
  ]);
  for (const file of COPIED) files[file] = readFileSync(source(file));
  files["notices.txt"] = notices(bundledPackages);

  const assets = Object.keys(files).sort();
  const hash = hashOf([...assets.map((name) => files[name]), ...PAGES.map((file) => withCard(file))]);
  for (const file of PAGES) {
    files[basename(file)] = withCard(file).replace(/(?<=(src|href)="[\w.-]+\.(js|css))"/g, `?v=${hash}"`);
  }
  return { files, hash };
}
