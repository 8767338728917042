// The lesson, and the tutorial that follows it. Their picture is:
//
//   blue    red     red   green
//   yellow  red     red   pink
//   yellow  yellow  pink  pink

import { board, button, expect, link, open, PHONE, picker, press, sample, status, store, test } from "./support.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const CELLS = { blue: [0, 0], red: [0, 1], green: [0, 3], yellow: [2, 0], pink: [2, 3] };
const says = (page, words) => expect(page.locator(".prompt p")).toHaveText(words);

async function tap(page, colors) {
  for (const color of colors.split(" ")) await board(page, 3, 4).tap(...CELLS[color]);
}

test("the lesson fails forwards, peels backwards, and paints from the pile", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: /half-minute lesson/ }).tap();
  await says(page, /^Paint this picture in 5 strokes/);
  await tap(page, "red blue");
  await says(page, /covered paint that was already right. 3 strokes left/);
  await tap(page, "green yellow pink");
  await says(page, /^Out of strokes/);

  await button(page, "Try it backwards").tap();
  await says(page, /Which stroke was last\?/);
  await tap(page, "yellow");
  await says(page, /^Not yet: red lies over part of the yellow square/);
  await tap(page, "red");
  await board(page, 3, 4).shows("4??# 5??# 55##");
  // This wildcard lies over yellow and blue.
  await board(page, 3, 4).tap(1, 1);
  await board(page, 3, 4).shows("4??# ???# ??##");
  await tap(page, "pink green blue");
  await button(page, "Paint from the pile").tap();
  await says(page, /in reverse/);
  await board(page, 3, 4).shows("433# 533# 55##");

  await link(page, "Play one").tap();
  await expect(status(page)).toContainText("par");
  await expect(link(page, "How to play")).toBeHidden();
});

test("a lucky order still leads on to the peel", async ({ page }) => {
  await open(page, "learn");
  await tap(page, "blue green yellow pink red");
  await says(page, /^You found an order that works/);
  await button(page, "Try it backwards").tap();
  await says(page, /Which stroke was last\?/);
});

test("a first game offers the lesson, which the keyboard alone can play", async ({ page }) => {
  await open(page, "daily&date=2026-01-06");
  await link(page, "How to play").press("Enter");
  await says(page, /^Paint this picture/);
  await press(page, "Tab Enter");
  await says(page, /4 strokes left/);
});

test("stored settings say that the lesson need not be offered again", async ({ page }) => {
  await store(page, { settings: sample("storage.json").settingsAfterLesson });
  await open(page, "daily&date=2026-01-06");
  await expect(status(page)).toContainText("par");
  await expect(link(page, "How to play")).toBeHidden();
});

test("the tutorial's first figure can be painted, and its ladder leads to Code", async ({ page }) => {
  await page.goto("tutorial.html");
  const figure = page.locator("peelback-player[mode=play-paint]").first();
  await figure.scrollIntoViewIfNeeded();
  await expect(status(figure)).toContainText("par 5");
  await board(figure, 3, 4).tap(0, 0);
  await expect(status(figure)).toHaveText(/^1 stroke/);

  const addresses = await page.locator("a[href*='#debug']").evaluateAll((all) => all.map(({ href }) => href));
  expect(new Set(addresses).size).toBeGreaterThanOrEqual(8);
  for (const address of addresses) {
    await page.goto(address);
    await expect(picker(page)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});
