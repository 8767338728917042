import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/setup.js";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  // On two cores, a third worker fills the time that the others spend waiting.
  workers: 3,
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
