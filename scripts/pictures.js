// node scripts/pictures.js
//
// Draws the home screen's icons and the picture of a link's card into www/, and the docs' screenshots into docs/.
// Run it after a build, when any of them changes.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "./run.js";
import { serve } from "./serve.js";
import { chromiumOptions, installBrowsers } from "./setup.js";

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), "utf8");
const logo = read("www/icon.svg");

/** A launcher may cut the icon to a circle four fifths as wide, so the logo stays inside that. */
const ICON = `<body style="margin: 0; padding: 19vw; background: #fff; line-height: 0">${logo}`;

const CARD = `
  <body style="display: grid; grid-template: 630px / 520px 680px; margin: 0; overflow: hidden; color: #1f1e25; background: #f6f5f1">
    <div style="align-self: center; padding-left: 72px; font: 36px / 1.3 system-ui">
      <div style="width: 104px">${logo}</div>
      <h1 style="margin: 0 0 8px; font-size: 84px; letter-spacing: -0.02em">Peelback</h1>
      Stamp puzzles, solved by peeling them back.
    </div>
    <peelback-player rules="stamp" view="layers" controls="none" caption="" theme="light"
      style="height: 716px; clip-path: inset(8px 8px 86px); --peelback-background: #f6f5f1"
    >${read("www/gallery/sailboat.txt")}</peelback-player>`;

const browser = await chromium.launch(chromiumOptions((await installBrowsers()).CHROMIUM));
for (const [name, width, height, html] of /** @type {const} */ ([
  ["icon-192", 192, 192, ICON],
  ["icon-512", 512, 512, ICON],
  ["card", 1200, 630, CARD],
])) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
  await page.setContent(`<!doctype html>${html}`);
  await page.addScriptTag({ content: read("dist/peelback.js") });
  await page.waitForFunction('document.querySelector("peelback-player")?.steps !== 0');
  await page.screenshot({ path: join(root, "www", `${name}.png`) });
}

const { address, close } = await serve(join(root, "dist"), 0);
for (const [locale, ending] of [
  ["en", "png"],
  ["zh-CN", "zh-CN.png"],
]) {
  const page = await browser.newPage({ viewport: { width: 1040, height: 560 }, deviceScaleFactor: 1.5, locale });
  await page.goto(address, { waitUntil: "networkidle" });
  await page.screenshot({ path: join(root, "docs", `first-screen.${ending}`) });

  // The textbook's Big Brush, which forgets the neighbors on the left, at the peel that should have led to one.
  const program = read("www/programs/bigbrush.py")
    .replace("c - 1, c, c + 1", "c, c + 1")
    .replace(/ +#@.*/g, "");
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${address}#debug&rules=bigbrush`);
  await page.locator(".cm-content").fill(program);
  await page.locator(".pane .primary").click();
  await page.locator(".conclusion button").click({ timeout: 120_000 });
  await page.locator("#run-slider").blur();
  await page.screenshot({ path: join(root, "docs", `your-run.${ending}`), scale: "css" });
}

const { handIns } = JSON.parse(read("tests/samples/sets.json"));
const page = await browser.newPage({ viewport: { width: 780, height: 600 }, deviceScaleFactor: 1.5, locale: "en" });
for (const [name, code] of Object.entries(handIns)) {
  await page.goto(`${address}#${code}`, { waitUntil: "networkidle" });
  await page.getByRole("rowheader", { name }).waitFor();
}
await page.locator(".results-table").screenshot({ path: join(root, "docs", "results.png") });
close();
await browser.close();
