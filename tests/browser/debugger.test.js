// The Code screen: the ways in and out, what it shows, and what it keeps.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/serve.js";
import { recognize } from "../../www/code/language.ts";
import { box, debug, editor, errorOutput, find, STRESS_TEST, student, textbook, UNREVERSED, write } from "./learner.js";
import { button, dist, expect, HOSTILE, link, open, paste, pickRules, slider, status, test } from "./support.js";

test.describe.configure({ timeout: 600_000 });

test("a failure is shown as a board, at its fault, and leads to Draw and back", async ({ page }) => {
  await open(page);
  await paste(page, UNREVERSED.python);
  await expect(page).toHaveURL(/#debug&rules=bigbrush$/);
  await expect(editor(page)).toContainText("from collections import deque");
  await expect(status(page)).toHaveText("");
  expect(await find(page)).toMatch(/^Failed on a board of 2×3\..*works if it is reversed/);
  await expect(box(page, "Input")).toHaveValue("2 3\n1 1 2\n1 1 2\n");
  await expect(box(page, "A right answer")).toHaveValue("2\n1 2 2\n1 1 1\n");
  await expect(box(page, "Your output")).toHaveValue("2\n1 1 1\n1 2 2\n");
  await expect(slider(page)).toHaveValue("2");
  await expect(page).toHaveURL(/#debug&rules=bigbrush$/);

  await button(page, "Open this board in Draw").click();
  await expect(page.locator(".board-title")).toContainText("works if it is reversed");
  await expect(editor(page)).toBeHidden();
  await page.goBack();
  await expect(status(page)).toHaveText(/^Failed/);
  await link(page, "Draw").click();
  await expect(button(page, "Solve")).toBeVisible();
});

test("the line of a crash is marked, and what the program printed stays text", async ({ page }) => {
  await debug(page);
  await find(page, `input()\nprint(${JSON.stringify(HOSTILE)})\nraise ValueError(${JSON.stringify(HOSTILE)})`);
  await expect(page.locator(".blamed")).toContainText("raise ValueError");
  for (const place of [status(page), errorOutput(page)]) await expect(place).toContainText(HOSTILE);
  await expect(box(page, "Your output")).toHaveValue(`${HOSTILE}\n`);
  await expect(page.getByRole("link", { name: "Download" })).toHaveCount(0);
  await button(page, "Line 3").click();
  await expect(editor(page)).toBeFocused();
  expect(await page.evaluate(() => window.attacked)).toBeUndefined();
});

test("a long, thin board is zoomed in on, and not shown as a hairline", async ({ page }) => {
  await debug(page);
  expect(await find(page, `${textbook("bigbrush.py")}\nassert m <= 512`)).toMatch(/^Failed on a board of 2×513/);
  await expect(status(page)).toContainText(/AssertionError(?!:)/);
  await button(page, "Fit the board").click();
  await expect(button(page, "Fit the board")).toBeHidden();
});

test("on a phone, the whole of a proof shows without scrolling the player", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await debug(page);
  expect(await find(page, textbook("bigbrush.py").replace("print(-1)", "print(0)"))).toMatch(/puzzle is impossible/);
  const player = page.locator(".code-screen .player");
  await expect(player).toContainText("Check it");
  expect(await player.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});

test("a program for another problem is asked about and goes there, and a report says when the code has changed", async ({
  page,
}) => {
  await debug(page, "stripes");
  expect(await find(page, UNREVERSED.python)).toContain("Is the program for Codeforces 1638D?");
  await pickRules(page, "Big Brush");
  await expect(editor(page)).toContainText("deque");
  expect(await find(page)).toMatch(/^Failed.*reversed/);
  await expect(page.getByText("The code has changed")).toBeHidden();
  await write(page, "print('R')");
  await expect(page.getByText("The code has changed")).toBeVisible();
});

test("Cancel works while fetching and while running, and the next stress test is whole", async ({ page }) => {
  await debug(page);
  await write(page, "import time\nwhile True: sum(range(10**13))");
  await page.route("**/runtimes/pyodide.asm*", () => {});
  for (const stage of [/^Fetching Python.* of \d+ MB/, /^Trying small inputs/]) {
    await button(page, "Find the bug").click();
    await expect(page.getByText(stage)).toBeVisible(STRESS_TEST);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await button(page, "Cancel").click();
    await expect(button(page, "Find the bug")).toBeVisible();
    await expect(page.locator("iframe")).toHaveCount(0);
    await page.unrouteAll();
  }
  expect(await find(page, UNREVERSED.python)).toMatch(/^Failed.*Wrong answer/);
});

test("what cannot be run gets a reason, and the route by hand", async ({ page }) => {
  await page.goto("index.html#debug&rules=sudoku");
  await expect(page.getByRole("alert")).toContainText('no problem named "sudoku"');
  expect(await find(page)).toBe("Could not test. Paste your program first.");
  expect(await find(page, "import java.util.*;\npublic class Main {}")).toContain("Only Python and C++");
  expect(await find(page, `print(1)\n${`#${"x".repeat(999)}\n`.repeat(256)}`)).toContain("the limit is 256000");
  expect(await find(page, "class Solution {\npublic:\n};")).toContain("no method that a judge calls");
  await page.route("**/runtimes/llvm.core.wasm*", (route) => route.fulfill({ body: "<!doctype html>" }));
  expect(await find(page, UNREVERSED.cpp)).toMatch(/^Could not test\. This site lacks runtimes\/llvm\.core\.wasm/);
  await pickRules(page, "Stripes");
  await button(page, "Check an output").click();
  await expect(box(page, "Input")).toHaveValue(/^1\s+([RB.]{8}\s+){8}$/);
});

test("the language is told from the code", () => {
  for (const [language, sources] of Object.entries({
    cpp: [student("bichrome.cpp"), student("printer.cpp"), textbook("bigbrush.cpp"), "const int N = 9;\nint main(){}"],
    python: [
      student("forgery.py"),
      student("sequence.py"),
      "# include every cell\nprint(input())",
      "exec(open(0).read())",
      "val = end = 1\nlet, var = input().split()",
    ],
    other: [
      "class Solution {\n    public boolean isPrintable(int[][] g) {}\n}",
      "package main\nfunc main() {}",
      "use std::io;\nfn main() {}",
      "var movesToStamp = function(stamp, target) {};",
      "const t = +readline();\nprint(t)",
      "n = readline()\nfor (i = 0; i < n; i++) {\n  print(i)\n}",
      "gets.to_i.times do\n  print(1)\nend",
      "class Main {\n  static void main(String[] a) { print(1); }\n}",
    ],
  }))
    for (const source of sources) expect(recognize(source), source).toBe(language);
  expect(recognize("2 2\n1 1\n1 x")).toBeUndefined();
});

test("no runtime file is too large for a static host", () => {
  const sizes = readdirSync(join(dist, "runtimes")).map((file) => statSync(join(dist, "runtimes", file)).size);
  expect(Math.max(...sizes)).toBeLessThan(25e6);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a runtime is fetched only when it is needed, and then works offline", async ({ page }) => {
    const { address, close } = await serve(dist, 0);
    const cached = () =>
      page.evaluate(async () => {
        const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return lists.flat().flatMap(({ url }) => /runtimes\/(\w+)/.exec(url)?.[1] ?? []);
      });
    await debug(page, "bigbrush", address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await cached()).toEqual([]);
    await find(page, UNREVERSED.python);
    expect(await cached()).toEqual(["machine", "python_stdlib", "pyodide", "pyodide"]);
    close();
    await page.reload();
    await expect(editor(page)).toContainText("deque");
    expect(await find(page)).toMatch(/^Failed.*Wrong answer/);
  });
});

test("in Firefox, a bug is found and its run is recorded, in each language", async ({ firefox, site }) => {
  const page = await firefox();
  await page.goto(`${site}index.html#debug`);
  for (const source of [UNREVERSED.python, textbook("bigbrush.cpp").replace("cin >> n >> m;", "assert(n);")]) {
    await page.locator(".cm-content").click();
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.evaluate((text) => document.execCommand("insertText", false, text), source);
    await page.locator(".pane .primary").click();
    const verdict = () => page.$eval(".verdict", (element) => element.textContent);
    await expect
      .poll(verdict, STRESS_TEST)
      .toMatch(source === UNREVERSED.python ? /^Failed.*reversed/ : /^Failed.*Line 31/);
    const conclusion = () => page.evaluate(() => document.querySelector(".conclusion")?.textContent);
    await expect.poll(conclusion, STRESS_TEST).toMatch(/^All the paint came off|crashed at line 31/);
  }
});
