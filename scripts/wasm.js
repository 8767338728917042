// Compiles the WebAssembly builds into pkg/.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, tryToRun } from "./run.js";
import { installWasmTools, WASM } from "./setup.js";

/** `profile` overrides Cargo's release profile, and `flags` go to rustc. */
const BUILDS = {
  /** For the playground's worker and the npm package: every feature, compiled for speed. */
  full: { features: "studio", profile: { "opt-level": 3 }, flags: ["-Ctarget-feature=+simd128"] },
  /** What the playground opens with, and draws with: compiled for size. Its solvers are used only until `full` arrives. */
  base: { features: "playground", profile: { "opt-level": "z" }, flags: ["-Ctarget-feature=+simd128"] },
  /** For `peelback.js` on other people's pages: compiled for size, and without SIMD so that older Safaris run it too. */
  embed: { features: "", profile: { "opt-level": "z" }, flags: [] },
  /** For `npm run dev`, which never ships: every feature, compiled as quickly as possible. */
  dev: {
    features: "studio",
    profile: { "opt-level": 1, lto: "off", "codegen-units": 256, incremental: true },
    flags: [],
  },
};

/** Cargo's folder for WebAssembly. It is separate because this toolchain may differ from the native one. */
export const TARGET = join(root, "target/wasm");

/** Holds the time at which the last good build began, so that an edit made during a build counts as newer. */
const STAMP = "started.txt";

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
  const stamp = output(build, STAMP);
  return existsSync(stamp) && Number(readFileSync(stamp, "utf8")) > Math.max(...changed);
}

/** Panic messages name source files. These flags keep the builder's folders out of what gets published. */
function withoutLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const registries = existsSync(sources) ? readdirSync(sources).map((name) => join(sources, name)) : [];
  return [sources, ...registries].map((folder) => `--remap-path-prefix=${folder}=`);
}

/** Resolves to whether the build is now up to date. The compiler prints any errors. @param {Build} build */
export async function compile(build) {
  if (isFresh(build)) return true;
  const { features, profile, flags } = BUILDS[build];
  const settings = [
    ...Object.entries(profile).map(([name, value]) => `profile.release.${name}=${JSON.stringify(value)}`),
    `target.${WASM}.rustflags=${JSON.stringify([...flags, ...withoutLocalPaths()])}`,
  ].flatMap((setting) => ["--config", setting]);
  const cargo = ["--locked", "--features", features, "--target-dir", TARGET, ...settings];
  const out = ["--out-dir", output(build, ""), "--out-name", "peelback", ...(build === "dev" ? ["--no-opt"] : [])];
  // If wasm-pack cannot download the wasm-bindgen tool, it compiles the tool with Cargo's release profile. This variable
  // turns optimization off for the tool, which saves minutes. It does not affect Peelback, since `--config` wins over it.
  const env = { ...(await installWasmTools()), CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
  const started = Date.now();
  const isBuilt = await tryToRun(
    "wasm-pack",
    ["build", "wasm", "--release", "--target", "web", ...out, "--", ...cargo],
    env,
  );
  if (isBuilt) writeFileSync(output(build, STAMP), `${started}`);
  return isBuilt;
}
