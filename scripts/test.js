// npm test

import { installBrowsers, installLinters, installWasmTools, run, runTool, WASM } from "./setup.js";
import { TARGET } from "./wasm.js";

// The type check reads the declarations that the build generates, and the browser tests run what it builds.
await import("./build.js");
installLinters();
const lint = ["--", "--deny", "warnings"];

run("cargo", ["fmt", "--all", "--check"]);
run("rustfmt", ["--check", "--edition", "2024", ".fuzz/text.rs", ".fuzz/link.rs", "tests/programs/learner.rs"]);
runTool("@biomejs/biome", ["ci", "--error-on-warnings"]);
runTool("typescript", []);
run("cargo", ["clippy", "--locked", "--all-features", "--all-targets", ...lint]);
for (const features of ["", "studio"]) {
  const crate = [
    "--package",
    "peelback",
    "--package",
    "peelback-wasm",
    "--no-default-features",
    "--features",
    features,
  ];
  run("cargo", ["clippy", "--locked", "--target", WASM, ...crate, ...lint], {
    ...installWasmTools(),
    CARGO_TARGET_DIR: TARGET,
  });
}
run("cargo", ["test", "--locked", "--all-features"]);
runTool("@playwright/test", ["test", "--config", "tests/browser"], installBrowsers());
