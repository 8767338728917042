// Programs as students write them, and the way to have the debugger try one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { button, expect, status } from "./support.js";

export const textbook = (file) => readFileSync(join(root, "www/programs", file), "utf8");
export const student = (file) => readFileSync(join(root, "tests/programs", file), "utf8");

/** Big Brush, with the peels printed in the order in which they were found. */
export const UNREVERSED = {
  python: textbook("bigbrush.py").replace("reversed(peels)", "peels"),
  cpp: textbook("bigbrush.cpp").replace(/ *reverse\(.*\n/, ""),
};

/** Long enough for a whole stress test on a busy machine. */
export const STRESS_TEST = { timeout: 240_000 };

export const editor = (page) => page.getByRole("textbox", { name: "Your program", exact: true });

export async function debug(page, rules = "bigbrush", site = "") {
  await page.goto(`${site}index.html#debug&rules=${rules}`);
  await expect(page).toHaveURL(new RegExp(`#debug&rules=${rules}$`));
  await expect(editor(page)).toBeVisible();
}

export async function write(page, source) {
  await editor(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

/** Resolves to the verdict's words. */
export async function find(page, source) {
  if (source !== undefined) await write(page, source);
  await button(page, "Find the bug").click();
  await expect(status(page)).toHaveText(/^(Failed|Passed|Could not test)/, STRESS_TEST);
  await expect(button(page, "Find the bug")).toBeVisible();
  return status(page).textContent();
}

export const errorOutput = (page) => page.getByRole("group", { name: "Error output" });
export const box = (page, name) => page.getByRole("textbox", { name, exact: true });
