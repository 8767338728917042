// npm run bench, or for some parts alone: npm run bench -- core native page debugger

import { installBrowsers, run } from "./setup.js";

await import("./build.js");
const parts = process.argv.length > 2 ? process.argv.slice(2) : ["core", "native", "page", "debugger"];

run("cargo", ["build", "--release", "--locked"]);
if (parts.includes("core")) run("cargo", ["bench", "--locked", "--bench", "core", "--", "--quiet"]);
if (parts.includes("native")) await (await import("../benches/native.js")).measureNative();
if (parts.includes("page")) await (await import("../benches/page.js")).measurePage(installBrowsers().CHROMIUM);
if (parts.includes("debugger"))
  await (await import("../benches/debugger.js")).measureDebugger(installBrowsers().CHROMIUM);
