// What the playground fetches before its first screen can be drawn on, and how long that takes on a slow link.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { root } from "../scripts/run.js";
import { serve } from "../scripts/serve.js";
import { chromiumOptions } from "../scripts/setup.js";
import { figure, table } from "./measure.js";

const dist = join(root, "dist");
/** 1.6 Mbit/s. */
const BYTES_A_SECOND = 200_000;

/** @param {string | undefined} executable */
export async function measure(executable) {
  const { address, close } = await serve(dist, 0);
  const browser = await chromium.launch(chromiumOptions(executable));
  const rows = [];
  for (const locale of ["en", "zh-CN"]) {
    const page = await browser.newPage({ locale, serviceWorkers: "block" });
    /** @type {Set<string>} */
    const files = new Set();
    // The full build is asked for once the first screen is up, and the board has to appear without it.
    await page.route("**/full.*.wasm", (route) => route.abort());
    page.on("response", (response) => files.add(new URL(response.url()).pathname));
    await page.goto(`${address}index.html`);
    await page.locator("canvas.board").waitFor();
    const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);
    rows.push([locale, `${files.size}`, figure(bytes / 1000, "kB"), figure(bytes / BYTES_A_SECOND, "s")]);
  }
  table("The first screen", ["Language", "Files", "Gzipped", "At 1.6 Mbit/s"], rows);
  await browser.close();
  close();
}
