// Bundles www/ and the WebAssembly into the files of the site, in memory.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { hashOf } from "./cores.js";
import { build, bundled, bundledPackages, source } from "./esbuild.js";
import { noticeComment, notices } from "./notices.js";

/** @typedef {import("./cores.js").Files} Files */
/** @typedef {import("./cores.js").BuildsModule} BuildsModule */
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

function problems() {
  const files = readdirSync(source("problems")).flatMap((rules) =>
    readdirSync(source(`problems/${rules}`)).map((file) => `${rules}/${file}`),
  );
  return Object.fromEntries(files.map((file) => [file, readFileSync(source(`problems/${file}`), "utf8")]));
}

/**
 * Supplies the modules that www/core/modules.d.ts declares, and imports a style sheet as its text.
 * @param {BuildsModule} builds
 * @param {Runtimes} runtimes
 * @returns {import("esbuild").Plugin}
 */
export function modulesPlugin(builds, runtimes) {
  /** @type {Record<string, string>} */
  const modules = {
    "#builds": builds.source,
    "#gallery": `export default ${JSON.stringify(gallery())};`,
    "#runtimes": `export default ${JSON.stringify(runtimes)};`,
    "#programs": `export default ${JSON.stringify(programs())};`,
    "#problems": `export default ${JSON.stringify(problems())};`,
  };
  return {
    name: "peelback",
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "built" }));
      bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: modules[path],
        resolveDir: source(""),
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await bundled({ entryPoints: [path] }),
        loader: "text",
      }));
    },
  };
}

/**
 * The playground's script, its parts and its WebAssembly. All but the script have names that change with their contents.
 * `preloads` are the tags that fetch what the first screen needs without waiting for the script.
 * @param {BuildsModule} builds
 * @param {Runtimes} runtimes
 */
async function bundlePlayground(builds, runtimes) {
  const { outputFiles, metafile } = await build({
    entryPoints: { playground: source("main.ts") },
    plugins: [modulesPlugin(builds, runtimes)],
    format: "esm",
    splitting: true,
    // Modules are always read as UTF-8, which halves the size of Chinese.
    charset: "utf8",
    chunkNames: "[name].[hash]",
    outdir: ".",
  });
  const [, script] = Object.entries(metafile.outputs).find(([path]) => basename(path) === "playground.js") ?? [];
  const parts = script?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  const preloads = [
    ...parts.map(({ path }) => `<link rel="modulepreload" href="./${basename(path)}">`),
    `<link rel="preload" as="fetch" crossorigin href="${Object.keys(builds.files)[0]}">`,
  ];
  /** @type {Files} */
  const files = { ...Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])), ...builds.files };
  return { files, preloads: preloads.join("") };
}

/**
 * Every file that the site needs offline, and a hash of them all. The pages name that hash in the addresses of their
 * scripts and styles.
 * @param {Record<"playground" | "embed", BuildsModule>} builds
 * @param {Runtimes} runtimes
 */
export async function bundleSite({ playground, embed }, runtimes) {
  const { files, preloads } = await bundlePlayground(playground, runtimes);
  /** @param {string} name @param {string} entry @param {import("esbuild").BuildOptions} [options] */
  async function add(name, entry, options) {
    files[name] = await bundled({ entryPoints: [source(entry)], ...options });
  }
  await Promise.all([
    add("peelback.js", "player/index.ts", {
      plugins: [modulesPlugin(embed, runtimes)],
      legalComments: "none",
      footer: { js: noticeComment("embed", ["lit"]) },
    }),
    ...BUNDLED.map((file) => add(basename(file).replace(/\.ts$/, ".js"), file)),
  ]);
  for (const file of COPIED) files[file] = readFileSync(source(file));
  files["notices.txt"] = notices("wasm", bundledPackages);

  const assets = Object.keys(files).sort();
  const hash = hashOf([...assets.map((name) => files[name]), ...PAGES.map((file) => withCard(file))]);
  for (const file of PAGES) {
    files[basename(file)] = withCard(file)
      .replace(/(?<=(src|href)="[\w.-]+\.(js|css))"/g, `?v=${hash}"`)
      .replace("<!-- preloads -->", preloads);
  }
  return { files, hash };
}
