import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/setup.js";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, since no test is about speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    actionTimeout: 20_000,
    serviceWorkers: "block",
  },
});
