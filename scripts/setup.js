// Puts whatever a command needs on this machine, and says what it installs.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, root, run, runTool } from "./run.js";

export const WASM = "wasm32-unknown-unknown";
/** The oldest Rust for which conda-forge has the wasm library. */
const CONDA_RUST = "1.96.0";
export const WASM_PACK = "0.14.0";
const CARGO_ABOUT = "0.9.3";
const cache = join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "peelback");

/** @param {...string} names @returns {string | undefined} The first of these programs that is on PATH. */
function find(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? [".exe"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find(existsSync);
}

export async function installPackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  const wanted = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).devDependencies;
  const present = existsSync(installed) ? JSON.parse(readFileSync(installed, "utf8")).packages : {};
  if (Object.entries(wanted).every(([name, version]) => present[`node_modules/${name}`]?.version === version)) return;
  console.error("Installing the npm packages.");
  // Without --ignore-scripts, `prepare` would start this build over again.
  await run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"]);
}

/** Puts the programs under `prefix` first on PATH. On Windows, conda has them in Library. @param {string} prefix */
const using = (prefix) => ({
  PATH: [join(prefix, "Library/bin"), join(prefix, "bin"), process.env.PATH].join(delimiter),
});

/** Whether the pinned version of wasm-pack is the one on the PATH of `env`. @param {NodeJS.ProcessEnv} env */
function hasWasmPack(env) {
  const { stdout } = spawnSync("wasm-pack", ["--version"], { encoding: "utf8", env: { ...process.env, ...env } });
  return stdout?.trim() === `wasm-pack ${WASM_PACK}`;
}

/** @returns {Promise<NodeJS.ProcessEnv>} The environment in which cargo and wasm-pack build WebAssembly. */
export async function installWasmTools() {
  if (!find("cargo")) fail("Peelback needs Rust 1.95 or newer, but cargo is not on PATH.");
  const library = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM], { encoding: "utf8" });
  const hasTarget = existsSync(library.stdout.trim());
  if (hasTarget && hasWasmPack({})) return {};

  if (find("micromamba")) {
    const prefix = join(cache, `rust-${CONDA_RUST}`);
    const done = join(prefix, "complete");
    if (!existsSync(done) || !hasWasmPack(using(prefix))) {
      console.error(`Installing Rust for WebAssembly and wasm-pack from conda-forge into ${prefix}.`);
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`, `wasm-pack=${WASM_PACK}`, "binaryen"];
      await run("micromamba", [
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        prefix,
        "--channel",
        "conda-forge",
        ...packages,
      ]);
      writeFileSync(done, "");
    }
    return using(prefix);
  }

  if (!hasTarget) {
    console.error(`Adding the ${WASM} target with rustup.`);
    await run("rustup", ["target", "add", WASM]);
  }
  if (!hasWasmPack(using(cache))) {
    console.error(`Compiling wasm-pack into ${cache}, which takes a few minutes.`);
    await run("cargo", ["install", `wasm-pack@${WASM_PACK}`, "--locked", "--root", cache]);
  }
  return using(cache);
}

/** @returns {Promise<NodeJS.ProcessEnv>} The environment that has cargo-about on PATH. */
export async function installCargoAbout() {
  await run("cargo", ["install", `cargo-about@${CARGO_ABOUT}`, "--locked", "--features", "cli", "--root", cache]);
  return using(cache);
}

export async function installLinters() {
  if (["fmt", "clippy"].some((tool) => spawnSync("cargo", [tool, "--version"]).status !== 0)) {
    console.error("Adding rustfmt and clippy with rustup.");
    await run("rustup", ["component", "add", "rustfmt", "clippy"]);
  }
}

/** Resolves to whether apt can be used here. @param {string[][]} packages For each package, its name and any flags. */
async function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !find("apt-get")) return false;
  console.error(`Installing ${packages.map(([name]) => name).join(", ")} with apt.`);
  await run("apt-get", ["update", "-qq"]);
  for (const args of packages)
    await run("apt-get", ["install", "-qq", "--yes", ...args], { DEBIAN_FRONTEND: "noninteractive" });
  return true;
}

export async function installTimer() {
  if (!find("time") && !(await installWithApt([["time"]]))) fail("The benchmarks need GNU time, for the peak memory.");
}

/** @returns {Promise<NodeJS.ProcessEnv>} Where the browsers are. Without `CHROMIUM`, tests use Playwright's own. */
export async function installBrowsers() {
  // The headless shell has no windows to set up, which halves the time of a typical test.
  const chromium = () => process.env.CHROMIUM ?? find("chromium-headless-shell");
  const firefox = () => process.env.FIREFOX ?? find("firefox-esr", "firefox");
  const webkit = () => find("xvfb-run") && find("xauth") && (process.env.WEBKIT ?? find("WebKitWebDriver"));
  const missing = [
    ...(chromium() ? [] : [["chromium-headless-shell"]]),
    ...(firefox() ? [] : [["firefox-esr"]]),
    ...(webkit() ? [] : [["webkit2gtk-driver", "xvfb", "xauth", "--no-install-recommends"]]),
    // These two run the textbook's programs.
    ...["python3", "g++"].filter((name) => !find(name)).map((name) => [name]),
  ];
  if (missing.length > 0 && !(await installWithApt(missing)) && !chromium()) {
    console.error("Installing Playwright's Chromium.");
    await runTool("@playwright/test", ["install", "--only-shell", "chromium"]);
  }
  return { CHROMIUM: chromium() ?? "", FIREFOX: firefox() ?? "", WEBKIT: webkit() ?? "" };
}

/** How Playwright starts the Chromium that `CHROMIUM` names, or else its own. */
export function chromiumOptions(executable = process.env.CHROMIUM) {
  return { executablePath: executable || undefined, args: ["--disable-quic"] };
}
