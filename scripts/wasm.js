// Compiles the WebAssembly builds into pkg/.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { installWasmTools, root, run, WASM } from "./setup.js";

const BUILDS = {
  /** For the playground and the npm package: every feature, compiled for speed. */
  page: { features: "studio", optLevel: 3, flags: ["-Ctarget-feature=+simd128"] },
  /** For `peelback.js` on other people's pages: compiled for size, and without SIMD so that older Safaris run it too. */
  embed: { features: "", optLevel: "z", flags: [] },
};

/** Cargo's folder for WebAssembly. It is separate because this toolchain may differ from the native one. */
export const TARGET = join(root, "target/wasm");

/** @typedef {keyof typeof BUILDS} Build */

/** @param {Build} build @param {string} file */
export const output = (build, file) => join(root, "pkg", build, file);

/** @param {Build} build */
export const bytes = (build) => readFileSync(output(build, "peelback_bg.wasm"));

/** Cargo skips what is up to date, but wasm-pack would run wasm-bindgen and wasm-opt again. @param {Build} build */
function isFresh(build) {
  const sources = ["src", "wasm"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, String(file))),
  );
  const settings = ["Cargo.toml", "Cargo.lock", "scripts/wasm.js"];
  const changed = [...sources, ...settings].map((file) => statSync(join(root, file)).mtimeMs);
  const writtenLast = output(build, "package.json");
  return existsSync(writtenLast) && statSync(writtenLast).mtimeMs > Math.max(...changed);
}

/** Panic messages name source files. These flags keep the builder's folders out of what gets published. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const registries = existsSync(sources) ? readdirSync(sources).map((name) => join(sources, name)) : [];
  return [sources, ...registries].map((folder) => `--remap-path-prefix=${folder}=`);
}

export async function compile() {
  const stale = /** @type {Build[]} */ (Object.keys(BUILDS)).filter((build) => !isFresh(build));
  if (stale.length === 0) return;
  const env = installWasmTools();
  for (const build of stale) {
    const { features, optLevel, flags } = BUILDS[build];
    // As environment variables, these would also reach wasm-pack's own build of wasm-bindgen.
    const settings = [
      `profile.release.opt-level=${JSON.stringify(optLevel)}`,
      `target.${WASM}.rustflags=${JSON.stringify([...flags, ...withoutLocalPaths()])}`,
    ].flatMap((setting) => ["--config", setting]);
    const cargo = ["--locked", "--features", features, "--target-dir", TARGET, ...settings];
    const out = ["--out-dir", output(build, ""), "--out-name", "peelback"];
    run("wasm-pack", ["build", "wasm", "--release", "--target", "web", ...out, "--", ...cargo], env);
  }
}
