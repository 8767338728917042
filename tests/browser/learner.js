// Programs as students write them, and the way to have the debugger try one.

import { execFileSync } from "node:child_process";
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

/** The command that Cargo's own tests use. */
export function findCommand() {
  const args = ["test", "--locked", "--all-features", "--no-run", "--test", "cli", "--message-format=json"];
  const lines = execFileSync("cargo", args, { cwd: root, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 })
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line)).find(({ target }) => target?.kind[0] === "bin").executable;
}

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
  await expect(button(page, "Find the bug")).toBeVisible(STRESS_TEST);
  return status(page).textContent();
}

export const errorOutput = (page) => page.getByRole("group", { name: "Error output" });
export const box = (page, name) => page.getByRole("textbox", { name, exact: true });

export const yourRun = (page) => page.getByRole("region", { name: "Your run" });

/** Runs a program on the reader's own input. Resolves to the verdict's words, once any recording is over. */
export async function runOnce(page, source) {
  if (source !== undefined) await write(page, source);
  await button(page, "Run").click();
  await expect(status(page)).toHaveText(/^(Failed|Passed|Could not test)/, STRESS_TEST);
  await expect(button(page, "Find the bug")).toBeVisible(STRESS_TEST);
  return status(page).textContent();
}
