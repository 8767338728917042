// npm run test:browser -- FILTER…: runs the browser tests on the build in dist/. The arguments are Playwright's.

import { runTool } from "./run.js";
import { installBrowsers } from "./setup.js";

await runTool(
  "@playwright/test",
  ["test", "--config", "tests/browser", ...process.argv.slice(2)],
  await installBrowsers(),
);
