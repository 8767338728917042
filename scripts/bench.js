// npm run bench, or for some parts alone: npm run bench -- command plans race images core opening page results debugger

import { run } from "./run.js";
import { installBrowsers, installTimer } from "./setup.js";

await import("./build.js");
await run("cargo", ["build", "--release", "--locked"]);
const { CHROMIUM } = await installBrowsers();
await installTimer();
const PARTS = ["command", "plans", "race", "images", "core", "opening", "page", "results", "debugger"];
for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS) {
  await (await import(`../benches/${part}.js`)).measure(CHROMIUM);
}
