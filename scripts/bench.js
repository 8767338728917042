// npm run bench, or for some parts alone: npm run bench -- command race core page debugger

import { installBrowsers, installTimer, run } from "./setup.js";

await import("./build.js");
run("cargo", ["build", "--release", "--locked"]);
const { CHROMIUM } = installBrowsers();
installTimer();
for (const part of process.argv.length > 2 ? process.argv.slice(2) : ["command", "race", "core", "page", "debugger"]) {
  await (await import(`../benches/${part}.js`)).measure(CHROMIUM);
}
