// Compiles the WebAssembly builds.

import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { installWasmTools, root, run, WASM } from "./setup.js";

/** The page has every feature and is built for speed. The embedded player is built for size, and `lzma` unpacks it. */
const BUILDS = {
  page: { crate: "wasm", features: "studio", optLevel: 3, flags: ["-Ctarget-feature=+simd128"] },
  embed: { crate: "wasm", features: "", optLevel: "z", flags: [] },
  lzma: { crate: "wasm/lzma", features: "", optLevel: "s", flags: [] },
};

/** Its own folder, since the toolchain for WebAssembly may be another than the native one. */
export const TARGET = join(root, "target/wasm");

/** The module as it ships, which a build writes last. */
const FINISHED = "finished.bin";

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

/** @param {Build} build @param {NodeJS.ProcessEnv} env */
async function finish(build, env) {
  const [wasm, finished] = [output(build, "peelback_bg.wasm"), output(build, FINISHED)];
  if (build !== "page") {
    // This needs the packages, so it is loaded only now.
    const { shrink, withoutHashes } = await import("./shrink.js");
    const glue = output(build, "peelback.js");
    const [script, module] = withoutHashes(readFileSync(glue), Buffer.from(shrink(readFileSync(wasm))));
    writeFileSync(glue, script);
    writeFileSync(wasm, module);
  }
  if (build !== "embed") return copyFileSync(wasm, finished);
  const pack = ["--package", "peelback-lzma", "--example", "pack", "--features", "pack", "--target-dir", TARGET];
  run("cargo", ["run", "--locked", "--quiet", ...pack, "--", wasm, finished], env);
}

export async function compile() {
  const stale = /** @type {Build[]} */ (Object.keys(BUILDS)).filter((build) => !isFresh(build));
  if (stale.length === 0) return;
  if (!existsSync(TARGET)) {
    console.error("The first build takes about 2 minutes on two cores, or 7 if wasm-pack has to compile wasm-bindgen.");
  }
  const env = installWasmTools();
  for (const build of stale) {
    const { crate, features, optLevel, flags } = BUILDS[build];
    // As environment variables, these would also reach wasm-pack's own build of wasm-bindgen.
    const settings = [
      `profile.release.opt-level=${JSON.stringify(optLevel)}`,
      `target.${WASM}.rustflags=${JSON.stringify([...flags, ...withoutLocalPaths()])}`,
    ].flatMap((setting) => ["--config", setting]);
    const cargo = ["--locked", "--features", features, "--target-dir", TARGET, ...settings];
    const out = ["--out-dir", output(build, ""), "--out-name", "peelback", ...(build === "page" ? [] : ["--no-opt"])];
    run("wasm-pack", ["build", crate, "--release", "--target", "web", ...out, "--", ...cargo], env);
    await finish(build, env);
  }
}

/** @param {Build} build */
export const bytes = (build) => readFileSync(output(build, FINISHED));
