// Compiles the two WebAssembly builds.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { installWasmTools, root, run, WASM } from "./setup.js";

/** The page has every feature and is built for speed. The embedded player is built for size. */
const BUILDS = {
  page: { features: "studio", optLevel: 3, flags: ["-Ctarget-feature=+simd128"] },
  embed: { features: "", optLevel: "z", flags: [] },
};

/** Its own folder, since the toolchain for WebAssembly may be another than the native one. */
export const TARGET = join(root, "target/wasm");

/** The module as it ships, which a build writes last. */
const FINISHED = "finished.wasm";

/** @typedef {keyof typeof BUILDS} Build */

/** @param {Build} build @param {string} file */
export const output = (build, file) => join(root, "pkg", build, file);

/** @param {Build} build */
function isFresh(build) {
  const sources = ["src", "wasm"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, String(file))),
  );
  const settings = ["Cargo.toml", "Cargo.lock", "scripts/wasm.js", "scripts/shrink.js"];
  const changed = [...sources, ...settings].map((file) => statSync(join(root, file)).mtimeMs);
  const stamp = output(build, FINISHED);
  return existsSync(stamp) && statSync(stamp).mtimeMs > Math.max(...changed);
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
  if (!existsSync(TARGET)) {
    console.error("The first build takes about 2 minutes on two cores, or 7 if wasm-pack has to compile wasm-bindgen.");
  }
  const env = installWasmTools();
  for (const build of stale) {
    const { features, optLevel, flags } = BUILDS[build];
    // As environment variables, these would also reach wasm-pack's own build of wasm-bindgen.
    const settings = [
      `profile.release.opt-level=${JSON.stringify(optLevel)}`,
      `target.${WASM}.rustflags=${JSON.stringify([...flags, ...withoutLocalPaths()])}`,
    ].flatMap((setting) => ["--config", setting]);
    const cargo = ["--locked", "--features", features, "--target-dir", TARGET, ...settings];
    const isSmall = optLevel === "z";
    const out = ["--out-dir", output(build, ""), "--out-name", "peelback", ...(isSmall ? ["--no-opt"] : [])];
    run("wasm-pack", ["build", "wasm", "--release", "--target", "web", ...out, "--", ...cargo], env);
    const wasm = readFileSync(output(build, "peelback_bg.wasm"));
    // This needs the packages, so it is loaded only now.
    writeFileSync(output(build, FINISHED), isSmall ? (await import("./shrink.js")).shrink(wasm) : wasm);
  }
}

/** @param {Build} build */
export const bytes = (build) => readFileSync(output(build, FINISHED));
