// Bundles www/ and the WebAssembly into dist/.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { noticeComment, notices } from "./notices.js";
import { copyRuntimes, makeRuntimes } from "./runtimes.js";
import { root } from "./setup.js";
import * as wasm from "./wasm.js";

const dist = join(root, "dist");
/** @param {string} file */
const source = (file) => join(root, "www", file);

/** The oldest browsers that the READMEs promise. docs/architecture.md says what sets each. */
export const BROWSERS = ["chrome115", "firefox113", "safari17.2"];
/** `charset` stays ASCII, so no host can misread it. */
const COMMON = {
  bundle: true,
  minify: true,
  target: BROWSERS,
  logLevel: /** @type {const} */ ("warning"),
};
const PAGES = ["index.html", "embed/embed.html", "learn/tutorial.html", "learn/tutorial.zh-CN.html"];
const COPIED = ["icon.svg", "icon-192.png", "icon-512.png", "manifest.json"];

/** @param {esbuild.BuildOptions} options */
async function text(options) {
  const { outputFiles } = await esbuild.build({ ...COMMON, ...options, write: false });
  return outputFiles[0].text;
}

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

/** The package's types, with the names of the rule sets spelled out from the core's own. */
function declarations() {
  const names = /export type Rules = (.*);/.exec(readFileSync(wasm.output("page", "peelback.d.ts"), "utf8"))?.[1];
  return readFileSync(source("embed/index.d.ts"), "utf8").replace('import("#types").Rules', `${names}`);
}

/** A module whose default export makes a fresh copy of a build's glue. @param {wasm.Build} build */
async function glueOf(build) {
  const glue = await text({
    // This leaves out the default export, which is a loader that fetches.
    stdin: { contents: 'export * from "./peelback.js"', resolveDir: wasm.output(build, "") },
    globalName: "glue",
    define: { "import.meta.url": '""' },
  });
  return `export default function () { ${glue}; return glue; }`;
}

/** The files that went into the debugger's scripts, which are the only ones with other people's JavaScript. @type {string[]} */
const borrowed = [];

/** @param {esbuild.BuildOptions} options */
async function borrowing(options) {
  const { outputFiles, metafile } = await esbuild.build({ ...COMMON, ...options, write: false, metafile: true });
  borrowed.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

/** A worker for a sandbox, where there are no modules and no addresses. @param {string} file */
const workerScript = (file) =>
  borrowing({
    entryPoints: [source(`debug/runner/${file}`)],
    inject: [source("debug/runner/serve.js")],
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
  });

/** Supplies the modules of www/core/modules.d.ts for one build. @param {wasm.Build} build @param {object} [runtimes] @returns {Promise<esbuild.Plugin>} */
async function modulesFor(build, runtimes) {
  /** @type {Record<string, string>} */
  const modules = {
    "#glue": await glueOf(build),
    "#wasm": `export default "${deflateSync(wasm.bytes(build)).toString("base64")}";`,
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
        contents: await text({ entryPoints: [path] }),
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

/** Writes the editor's script under a name that changes with it, and has the playground import that. @returns {Promise<esbuild.Plugin>} */
async function emitEditor() {
  const script = await borrowing({ entryPoints: [source("debug/editor.js")], format: "esm" });
  const name = `editor.${hashOf([script])}.js`;
  writeFileSync(join(dist, name), script);
  return {
    name: "editor",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\/editor\.js$/ }, () => ({ path: `./${name}`, external: true })),
  };
}

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const runtimes = await makeRuntimes(workerScript);
  const [page, embed] = await Promise.all([modulesFor("page", runtimes), modulesFor("embed")]);
  /** @param {string} from @param {string} to @param {esbuild.BuildOptions} [options] */
  const emit = (from, to, options) =>
    esbuild.build({ ...COMMON, entryPoints: [source(from)], outfile: join(dist, to), ...options });
  await Promise.all([
    emit("main.js", "playground.js", { plugins: [page, await emitEditor()] }),
    emit("player/index.js", "peelback.js", { plugins: [embed], footer: { js: noticeComment() } }),
    ...["embed/embed.js", "embed/embed.css", "page.css", "learn/tutorial.js", "learn/tutorial.css"].map((file) =>
      emit(file, basename(file)),
    ),
  ]);
  for (const file of COPIED) cpSync(source(file), join(dist, file));
  writeFileSync(join(dist, "notices.txt"), notices(borrowed));

  const assets = readdirSync(dist).sort();
  const hash = hashOf([
    ...assets.map((file) => readFileSync(join(dist, file))),
    ...PAGES.map((page) => withCard(page)),
  ]);
  for (const page of PAGES)
    writeFileSync(
      join(dist, basename(page)),
      withCard(page).replace(/(?<=(src|href)="[\w.-]+\.(js|css))"/g, `?v=${hash}"`),
    );
  const release = JSON.stringify({ hash, files: ["./", ...readdirSync(dist).sort()] });
  await emit("service-worker.js", "service-worker.js", { define: { "process.env.RELEASE": JSON.stringify(release) } });

  // What follows stays out of the offline cache.
  cpSync(source("card.png"), join(dist, "card.png"));
  copyRuntimes(runtimes, join(dist, "runtimes"));
  await emit("embed/api.js", "index.js", { plugins: [page], format: "esm", footer: { js: noticeComment() } });
  cpSync(source("embed/element.d.ts"), join(dist, "element.d.ts"));
  writeFileSync(join(dist, "index.d.ts"), declarations());
  const size = gzipSync(readFileSync(join(dist, "peelback.js"))).length;
  console.error(`Built dist/. peelback.js is ${(size / 1000).toFixed(1)} kB gzipped.`);
}
