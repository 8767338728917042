// npm run build

import { fail } from "./run.js";
import { installPackages } from "./setup.js";
import { compile } from "./wasm.js";

async function compileAll() {
  for (const build of /** @type {const} */ (["full", "base", "embed"])) {
    if (!(await compile(build))) fail("The WebAssembly could not be built.");
  }
}

async function prepareRuntimes() {
  await installPackages();
  // This file imports some of those packages, so it cannot be loaded earlier.
  return (await import("./runtimes.js")).makeRuntimes();
}

const [runtimes] = await Promise.all([prepareRuntimes(), compileAll()]);
await (await import("./release.js")).release(runtimes);
