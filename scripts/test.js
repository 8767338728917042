// npm test, and with --fast, npm run test:fast

import { run, runTool } from "./run.js";
import { installBrowsers, installLinters, installWasmTools, WASM } from "./setup.js";
import { TARGET } from "./wasm.js";

const isFast = process.argv.includes("--fast");
/** The browser tests that --fast runs. Between them they draw, solve, replay, play, paste, embed and call the package. */
const FAST_BROWSER_TESTS = ["drawing", "element", "games", "import", "imports", "narration", "package"];
const DENY_WARNINGS = ["--", "--deny", "warnings"];

async function checkNativeRust() {
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("rustfmt", ["--check", "--edition", "2024", ".fuzz/text.rs", ".fuzz/link.rs", "tests/programs/learner.rs"]);
  await run("cargo", ["clippy", "--locked", "--all-features", "--all-targets", ...DENY_WARNINGS]);
  await run("cargo", ["test", "--locked", "--all-features"]);
}

/** The type check reads the declarations that the build generates, so the build comes first. */
async function buildAndCheckSite() {
  await import("./build.js");
  await runTool("@biomejs/biome", ["ci", "--error-on-warnings"]);
  await runTool("typescript", []);
  const env = { ...(await installWasmTools()), CARGO_TARGET_DIR: TARGET };
  const clippy = ["clippy", "--locked", "--target", WASM, "--package", "peelback", "--package", "peelback-wasm"];
  for (const features of ["", "playground", "studio"]) {
    await run("cargo", [...clippy, "--no-default-features", "--features", features, ...DENY_WARNINGS], env);
  }
  return installBrowsers();
}

await installLinters();
// Each of these has long steps that use a single core or wait for a download, so they run side by side.
const [browsers] = await Promise.all([buildAndCheckSite(), checkNativeRust()]);
const files = isFast ? FAST_BROWSER_TESTS.map((name) => `/${name}.test.js`) : [];
await runTool("@playwright/test", ["test", "--config", "tests/browser", ...files], browsers);
