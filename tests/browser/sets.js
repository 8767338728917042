// Ways to make, play and hand in a set, as a teacher and a class do.

import { button, expect } from "./support.js";

export const card = (scope, name) => scope.getByRole("button", { name: new RegExp(`^(\\d+\\. )?${name}`) });
export const entryRow = (page, name) => page.getByRole("listitem", { name });

export async function startSet(page, title) {
  await page.goto("index.html#play");
  await button(page, "Sets").click();
  await button(page, "Make a set").click();
  await page.getByLabel("Title").fill(title);
}

/** Adds the puzzles with these names from a tab of the chooser. The tab Paste takes a `text` first. */
export async function addPuzzles(page, tab, names, text) {
  await button(page, "Add puzzles").click();
  const dialog = page.getByRole("dialog");
  await button(dialog, tab).click();
  if (text) await dialog.getByRole("textbox").fill(text);
  for (const name of names) await card(dialog, name).click();
  await dialog.getByRole("button", { name: /^Add \d/ }).click();
}

async function linkIn(page, name) {
  const box = page.getByRole("textbox", { name });
  await expect(box).not.toHaveValue("");
  const link = await box.inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function shareSet(page) {
  await button(page, "Share").click();
  return linkIn(page, "Link to the set");
}

export async function handIn(page, name) {
  await button(page, "Hand in").click();
  const box = page.getByRole("textbox", { name: "Link to hand in" });
  await expect(box).not.toHaveValue("");
  const before = await box.inputValue();
  await page.getByLabel("Your name").fill(name);
  await expect(box).not.toHaveValue(before);
  return linkIn(page, "Link to hand in");
}

/** The table of results, as rows of texts. */
export const resultRows = (page) =>
  page
    .locator(".results-table tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
