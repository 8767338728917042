// The SVG that moves without a script.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { button, codeOf, expect, open, share, test } from "./support.js";

const SAILBOAT = `data:image/svg+xml;base64,${readFileSync(join(root, "docs/sailboat.svg"), "base64")}`;
const README = `data:text/html,${encodeURIComponent(`<img src="${SAILBOAT}" alt="A sailboat">`)}`;

/** Waits until a page has looked three different ways. */
async function expectToMove(page) {
  const seen = new Set();
  await expect.poll(async () => seen.add((await page.screenshot()).join()).size).toBeGreaterThan(2);
}

test("it moves in an <img> on a page without scripts", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(README);
  await expectToMove(page);
  await page.close();
});

test("it moves in an <img> in Firefox", async ({ firefox }) => {
  const page = await firefox();
  await page.goto(README);
  await expectToMove(page);
});

test("under reduced motion and in print it has no animation", async ({ page, site }) => {
  await page.goto(new URL("../docs/sailboat.svg", site).href);
  const animations = () => page.evaluate(() => document.getAnimations().length);
  expect(await animations()).toBeGreaterThan(25);
  for (const media of [{ reducedMotion: "reduce" }, { reducedMotion: "no-preference", media: "print" }]) {
    await page.emulateMedia(media);
    await expect.poll(animations).toBe(0);
  }
});

/** What is visible at each of some hundred moments of the loop, without repeats. This runs in the page. */
function tellStory() {
  const isVisible = (element) => getComputedStyle(element).visibility === "visible";
  const { x, y } = document.querySelector("svg svg").getBoundingClientRect();
  const story = [];
  for (let moment = 0; moment < 400; moment++) {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = (animation.effect.getTiming().duration * (moment + 0.5)) / 400;
    }
    const texts = [...document.querySelectorAll("text")].filter(isVisible).map(({ textContent }) => textContent);
    const inFlight = [...document.querySelectorAll(".sheet")].filter(isVisible).length;
    const cell = document
      .elementsFromPoint(x + 5, y + 5)
      .find((it) => it.matches("svg svg path"))
      .getAttribute("fill");
    story.push({ texts: texts.filter((text) => !/^\d\. /.test(text)).join(" "), inFlight, cell });
  }
  const withoutRepeats = (list) => list.filter((item, at) => item !== list[at - 1]);
  return {
    texts: withoutRepeats(story.map(({ texts, inFlight }) => `${texts}${" ^".repeat(inFlight)}`)),
    firstCell: withoutRepeats(story.map(({ cell }) => cell)),
  };
}

test("it tells the story: each sheet flies to the pile and back, and notes come at their steps", async ({ page }) => {
  await open(
    page,
    `${await codeOf("2 3  3 3 4  3 3 4", "bigbrush")}&marks=@peel1 1,3[next]&caption=@peel1 Red is off.`,
  );
  await share(page, "Figure");
  await button(page, "SVG").click();
  await page.goto(await page.locator("img.export").getAttribute("src"));
  const { texts, firstCell } = await page.evaluate(tellStory);
  // The number is the pile's count, and ^ is a sheet in flight.
  expect(texts.filter((text) => text !== "next 0 Red is off." && text !== "1")).toEqual([
    ...["0", "next 0 Red is off. ^", "next 1 Red is off.", "1 ^", "2"],
    ...["1 ^", "0 ^", "0"],
  ]);
  expect(firstCell).toEqual(["#d5451b", "#eac9c7", "#e4dcc8", "#d5451b"]);
});
