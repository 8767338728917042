// A program's recorded run: stepping through it, what is drawn and listed, and what is said where it falls short.

import { box, debug, find, runOnce, STRESS_TEST, student, textbook, UNREVERSED, write, yourRun } from "./learner.js";
import { button, expect, HOSTILE, PHONE, slider, status, test } from "./support.js";

test.describe.configure({ timeout: 600_000 });

const lineByLine = (page) => yourRun(page).getByRole("slider", { name: "Line by line" });
const cell = (page, row, col) => yourRun(page).getByRole("button", { name: `row ${row}, column ${col},` });
const variables = (page) =>
  page
    .getByRole("group", { name: "Variables" })
    .locator("dl > div")
    .evaluateAll((rows) => Object.fromEntries(rows.map(({ children }) => [...children].map((it) => it.textContent))));

/** The textbook's Big Brush, which forgets the neighbors on the left. */
const FORGETFUL = {
  python: textbook("bigbrush.py").replace("(c - 1, c, c + 1)", "(c, c + 1)"),
  cpp: textbook("bigbrush.cpp").replace("{c - 1, c, c + 1}", "{c, c + 1}"),
};

for (const [language, source] of Object.entries(FORGETFUL)) {
  test(`a run in ${language} is stepped through, with its line, board, queue and variables`, async ({ page }) => {
    await debug(page);
    const verdict = await find(page, source);
    expect(verdict).toMatch(/^Failed on a board of 3×3.*mirrored left to right/);
    await expect(yourRun(page)).toContainText(
      /stopped at line \d+, but the 2×2 at row 1, column 1 could still come off/,
    );
    await expect(page.locator(".current")).toContainText("-1");
    await expect(page.locator("[data-blamed]")).toHaveCount(4);
    await expect(cell(page, 1, 1)).not.toHaveAccessibleName(/taken off/);

    await button(page, "Go to the peel that freed it").click();
    await expect(page.locator(".current")).toContainText("= WILD");
    await expect(lineByLine(page)).toBeFocused();
    await expect(page.locator(".cell-history")).toContainText("queued[1][1]not changed yet");
    await expect(cell(page, 1, 2)).toHaveAccessibleName("row 1, column 2, 0, taken off");
    expect(await variables(page)).toMatchObject({ r: "1", c: "2", n: "3", m: "3" });
    const freed = await lineByLine(page).inputValue();
    await button(page, "Previous line").click();
    await expect(cell(page, 1, 2)).not.toHaveAccessibleName(/taken off/);
    await button(page, "Next change of the board").click();
    await expect(lineByLine(page)).toHaveValue(freed);

    await cell(page, 2, 3).click();
    const history = page.locator(".cell-history p").nth(1);
    await expect(history).toHaveText(/^grid\[2\]\[3\]changed from 1 to 0 byLine \d+read byLine \d+/);
    await page.keyboard.press("ArrowLeft");
    await expect(history).toContainText("grid[2][2]changed from 1 to 0 by");
    await expect(page.locator(".cell-history p").last()).toContainText("queued[2][2]changed from false to true");
    await history.getByRole("button").first().click();
    await expect(page.locator(".current")).toContainText("= WILD");

    // Back to where the position is still in the queue.
    while (!(await cell(page, 2, 1).locator(".number").count())) await button(page, "Previous line").click();
    await expect(cell(page, 2, 1).locator(".number")).toHaveText("1");
    await expect(cell(page, 2, 2).locator(".number")).toHaveText("2");
    await lineByLine(page).press("Home");
    await expect(button(page, "Previous line")).toHaveAttribute("aria-disabled", "true");

    await write(page, "print(1)");
    await expect(page.getByText("The code has changed")).toBeVisible();
    await expect(page.locator(".current")).toHaveCount(0);
  });
}

test("no Possible stands under Failed, and the right answer is one tap away", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await debug(page);
  for (const source of [
    FORGETFUL.python,
    UNREVERSED.python,
    `${textbook("bigbrush.py")}\nprint(-1 * (m > 30) or '', end='')`,
  ]) {
    expect(await find(page, source)).toMatch(/^Failed/);
    await expect(page.getByText("Possible", { exact: true })).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await button(page, "Watch the right answer").click();
    const dialog = page.getByRole("dialog", { name: "The right answer" });
    await expect(dialog.getByRole("status")).toHaveText(/^Possible/);
    await expect(slider(dialog)).toBeVisible();
    await button(page, "Close").click();
  }
});

test("C++ containers, pointers, bindings and objects are read from memory", async ({ page }) => {
  await debug(page);
  await runOnce(page, student("containers.cpp"));
  await lineByLine(page).press("End");
  expect(await variables(page)).toMatchObject({
    v: "[[1, 2, 2, 3], [1, 2, 2, 3]]",
    h: expect.stringMatching(/^\[\[1, 2, 2, 3, /),
    st: "{[0, 1], [1, 1]}",
    mp: "{0: [1], 1: [1]}",
    us: "{1, 0}",
    um: '{"b": 7, "a": 7}',
    li: "[1, 2]",
    sc: '{"a", "b"}',
    md: '{"a long l…": 1.5}',
    ans: '[[1, 2, "c"], [1, 2, "c"]]',
    bs: "[0, 1, 1, 0, 0]",
    ar: "[4, 5, 6]",
    sk: "[[1, 2], [1, 2]]",
    pq: "[1, 0]",
    dq: "[1021, 1022, 1023, 1024, 1025, 1026, 1027, 1028, 1029]",
    q: "[[0, 0], [1, 1]]",
    "o.g": "[[false, false], [true, false]]",
    word: '"abc"',
    sh: "-3",
    w: "1152921504606846976",
    c: "2",
    x: "1",
    py: "2",
  });
});

test("a program in C is recorded, up to the line at which it crashes", async ({ page }) => {
  await debug(page);
  const source = `#include <stdio.h>
    int a[9][9], new, *nowhere;
    int main() {
      scanf("%*d %*d");
      for (int i = 0; i < 8; i++) scanf("%d", &a[i / 4][i % 4]);
      *nowhere = new;
    }`;
  expect(await runOnce(page, source)).toMatch(/^Failed.*Line 6.*null pointer/);
  await expect(yourRun(page).getByRole("table", { name: "a" })).toBeVisible();
  await expect(yourRun(page)).toContainText("Your program crashed at line 6.");
});

test("without a board there are lines and variables, and their text stays text", async ({ page }) => {
  await debug(page);
  await runOnce(page, `text = ${JSON.stringify(HOSTILE)}\nloop = []\nloop.append(loop)\ninput()\nraise ValueError`);
  await expect(yourRun(page)).toContainText("only lines and variables are shown");
  await expect(yourRun(page)).toContainText("Your program crashed at line 5.");
  await expect(yourRun(page).getByRole("table")).toHaveCount(0);
  expect(await variables(page)).toMatchObject({
    loop: "[[[[…]]]]",
    text: expect.stringContaining(HOSTILE.slice(4, 12)),
  });
  expect(await page.evaluate(() => window.attacked)).toBeUndefined();
});

test("a stamp that is turned until it looks like the picture is not taken for the board", async ({ page }) => {
  await debug(page, "stampgrid");
  await button(page, "Your input").click();
  await box(page, "The input for Run").fill("1\n\n2\n.*\n..\n2\n*.\n..\n");
  await runOnce(page, student("mistakes/stampgrid.last-row-skipped.py"));
  await expect(yourRun(page)).toContainText(
    "without changing a, where the stamp at row 1, column 1 could still come off",
  );
});

test("a long recording is cut and says so, and the verdict stands", async ({ page }) => {
  await debug(page);
  const waste = {
    python: `for i in range(30000):\n    j = i\n${textbook("bigbrush.py")}`,
    cpp: textbook("bigbrush.cpp").replace("cin >> n", "for (int i = 0; i < 30000; i++)\nn = i;\ncin >> n"),
  };
  for (const source of Object.values(waste)) {
    expect(await runOnce(page, source)).toMatch(/^Passed/);
    await expect(yourRun(page)).toContainText(/The recording was cut after \d+ steps\.Your program was still running/);
  }
});

test("a run that goes another way when it is recorded is not explained, and the verdict stands", async ({ page }) => {
  await debug(page);
  const source = `import sys\nif not sys.gettrace():\n    sys.exit(print(-1))\n${textbook("bigbrush.py")}`;
  expect(await runOnce(page, source)).toMatch(/^Failed.*says impossible/);
  await expect(yourRun(page)).toContainText("did not end like the one that was judged");
});

test("canceling a recording keeps the verdict", async ({ page }) => {
  await debug(page);
  await write(page, "import sys\nwhile sys.gettrace(): pass\nprint(-1)");
  await button(page, "Run").click();
  await expect(page.getByText("Recording the run")).toBeVisible(STRESS_TEST);
  await button(page, "Cancel").click();
  await expect(button(page, "Find the bug")).toBeVisible();
  await expect(status(page)).toHaveText(/^Failed/);
  await expect(yourRun(page)).toHaveCount(0);
});
