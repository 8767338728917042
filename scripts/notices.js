// The license notices of other people's code that Peelback ships.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";
import { WASM } from "./setup.js";

/** The notices that `licenses.js` generates, and the builds whose crates they list. */
export const CRATE_NOTICES = {
  wasm: { file: "licenses/wasm-crates.txt", manifest: "wasm/Cargo.toml", features: "studio", targets: [WASM] },
  embed: { file: "licenses/embed-crates.txt", manifest: "wasm/Cargo.toml", features: "", targets: [WASM] },
  command: {
    file: "licenses/command-crates.txt",
    manifest: "Cargo.toml",
    features: "cli",
    targets: ["x86_64-unknown-linux-musl", "aarch64-apple-darwin", "x86_64-apple-darwin", "x86_64-pc-windows-msvc"],
  },
};

/** Two packages contain other projects without their licenses. For each such project, this names its file in `licenses/`. @type {Record<string, Record<string, string>>} */
const CONTENTS = {
  pyodide: { "Pyodide, unchanged": "mpl-2.0", CPython: "cpython", Emscripten: "emscripten", musl: "musl" },
  "@yowasp/clang": {
    "LLVM, with Clang, LLD and libc++, and wasi-libc": "llvm",
    "musl, in wasi-libc": "musl",
    "cloudlibc, in wasi-libc": "cloudlibc",
  },
};

const read = (/** @type {string[]} */ ...path) => readFileSync(join(root, ...path), "utf8");

/** @param {string} name Of an npm package. */
function notice(name) {
  const folder = join("node_modules", name);
  const { version, license, repository } = JSON.parse(read(folder, "package.json"));
  const own = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
  return [
    `# ${name} ${version}\n\nLicense: ${license}\nSource: ${repository.url ?? repository}`,
    ...own.map((file) => read(folder, file)),
    ...Object.entries(CONTENTS[name] ?? {}).map(([part, file]) => `## ${part}\n\n${read("licenses", `${file}.txt`)}`),
  ].join("\n\n");
}

/** @param {"wasm" | "embed"} crates @param {Iterable<string>} packages The npm packages that are bundled. */
export const notices = (crates, packages) =>
  [read(CRATE_NOTICES[crates].file), ...[...packages].sort().map(notice)].join("\n\n");

/**
 * The notices as a comment, for a script that other sites copy. Minifiers keep a comment that starts with `!`.
 * Each paragraph goes on one line, so that licenses that differ only in their line breaks compress as one.
 * @type {typeof notices}
 */
export const noticeComment = (crates, packages) => {
  const unwrapped = notices(crates, packages).replace(/(?<=\S) *\r?\n *(?=\S)/g, " ");
  return `/*! ${unwrapped.replaceAll("*/", "* /")}*/`;
};
