// How soon a class's results are in the table, in Chromium at 1280×800.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "../scripts/run.js";
import { serve } from "../scripts/serve.js";
import { chromiumOptions } from "../scripts/setup.js";
import { best, figure, table } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

const PLAYERS = 200;
/** Places on the path, from 0. None is a riddle, so hints alone finish each. */
const PLACES = [0, 1, 2, 3, 4, 5, 10, 11, 12, 18];
const PUZZLES = PLACES.length;

/** @param {Page} page @param {string} name */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Makes a set of those puzzles. @param {Page} page */
async function makeSet(page) {
  for (const name of ["Sets", "Make a set", "Add puzzles", "The path"]) await button(page, name).click();
  for (const index of PLACES) await page.locator("dialog .card").nth(index).click();
  for (const name of [`Add ${PUZZLES} puzzles`, "Done", "Start"]) await button(page, name).click();
}

/** Finishes each puzzle by following its hints. @param {Page} page */
async function playSet(page) {
  for (let number = 1; number <= PUZZLES; number++) {
    await button(page, `${number} of ${PUZZLES}`).waitFor();
    while (!(await button(page, "Next").isVisible())) {
      for (const key of ["h", "h", "Enter"]) await page.locator("canvas.board").press(key, { delay: 40 });
    }
    await button(page, "Next").click();
  }
}

/** A chat in which each player hands in those games. @param {Page} page */
async function collectLinks(page) {
  await button(page, "Hand in").click();
  const box = page.getByRole("textbox", { name: "Link to hand in" });
  const lines = [];
  for (let player = 1; player <= PLAYERS; player++) {
    const before = await box.inputValue();
    await page.getByLabel("Your name").fill(`Player ${player}`);
    while ((await box.inputValue()) === before) await page.waitForTimeout(1);
    lines.push(`Player ${player}: ${await box.inputValue()}`);
  }
  return lines.join("\n");
}

/** Milliseconds from a paste until the frame that shows the whole table. @param {Page} page @param {string} chat */
function timePaste(page, chat) {
  return page.evaluate(
    async ({ chat, count }) => {
      const [clipboardData, start] = [new DataTransfer(), performance.now()];
      clipboardData.setData("text/plain", chat);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      while (document.querySelectorAll("[data-finished]").length < count) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    { chat, count: PLAYERS * PUZZLES },
  );
}

/** @param {string | undefined} executable */
export async function measure(executable) {
  const { address, close } = await serve(join(root, "dist"), 0);
  const browser = await chromium.launch(chromiumOptions(executable));
  async function openPlay() {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en" });
    await page.goto(`${address}#play`, { waitUntil: "networkidle" });
    return page;
  }
  const player = await openPlay();
  await makeSet(player);
  await playSet(player);
  const chat = await collectLinks(player);
  const time = await best(3, async () => timePaste(await openPlay(), chat));
  table(
    "Results",
    ["What", "Measured"],
    [
      [`A link that hands in ${PUZZLES} puzzles`, figure(chat.length - chat.lastIndexOf("#") - 1, "characters")],
      [`${PLAYERS} such links, from the paste to the table`, figure(time, "ms")],
    ],
  );
  await browser.close();
  close();
}
