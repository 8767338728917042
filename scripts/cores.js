// Makes `#builds`, the module through which a script gets its WebAssembly. www/core/modules.d.ts declares it.

import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { bundled } from "./esbuild.js";
import * as wasm from "./wasm.js";

/** @typedef {Record<string, string | Buffer>} Files Each file's contents, by its name. */
/** @typedef {{ source: string, files: Files }} BuildsModule The module's source, and the files that it fetches. */

/** @param {(string | Buffer)[]} contents */
export const hashOf = (contents) =>
  contents
    .reduce((sum, content) => sum.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** The source of a function that makes a fresh copy of a build's glue. @param {wasm.Build} build */
async function glueOf(build) {
  const glue = await bundled({
    // This leaves out the default export, which is a loader that fetches.
    stdin: { contents: 'export * from "./peelback.js"', resolveDir: wasm.output(build, "") },
    globalName: "glue",
    define: { "import.meta.url": '""' },
  });
  return `function () { ${glue}; return glue; }`;
}

/**
 * One build, inside the script. Only that form loads from `file://`, from other origins and under strict policies.
 * @param {wasm.Build} build
 * @param {(bytes: Buffer) => Buffer} deflate Writes the zlib format.
 * @returns {Promise<BuildsModule>}
 */
export async function inlined(build, deflate = deflateSync) {
  const deflated = deflate(wasm.bytes(build)).toString("base64");
  const source = `
    import { inflateBase64 } from "./core/inflate.ts";
    export const base = { createGlue: ${await glueOf(build)}, read: () => inflateBase64("${deflated}") };
    export const full = base;`;
  return { source, files: {} };
}

/**
 * Two builds, each in a file whose name changes with its contents.
 * @param {Record<"base" | "full", wasm.Build>} builds
 * @returns {Promise<BuildsModule>}
 */
export async function fetched(builds) {
  /** @type {BuildsModule} */
  const made = { source: "", files: {} };
  for (const [name, build] of Object.entries(builds)) {
    const bytes = wasm.bytes(build);
    const file = `${name}.${hashOf([bytes])}.wasm`;
    made.files[file] = bytes;
    made.source += `export const ${name} = { createGlue: ${await glueOf(build)}, read: () => fetch("${file}") };`;
  }
  return made;
}
