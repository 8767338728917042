// Writing a solution in the page: the statement, starter code, hints, and Run on the reader's own input.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { box, debug, editor, runOnce, textbook, write, yourRun } from "./learner.js";
import { button, expect, press, test } from "./support.js";

test.describe.configure({ timeout: 900_000 });

const problemFile = (rules, file) => readFileSync(join(root, "www/problems", rules, file), "utf8");
const ownInput = (page) => box(page, "The input for Run");

test("a problem has its statement, starter code, and hints that end in a solution", async ({ page }) => {
  const { url, en } = JSON.parse(problemFile("sequence", "problem.json"));
  await debug(page, "sequence");
  await expect(page.getByText(en.task)).toBeVisible();
  await expect(page.getByRole("link", { name: "Submit it at LeetCode 936" })).toHaveAttribute("href", url);
  await write(page, "# My own first try\n");
  await button(page.getByRole("group", { name: "Starter code" }), "C++").click();
  await expect(editor(page)).toContainText("vector<int> movesToStamp");
  await expect(page.getByText("Old code is kept.")).toBeVisible();

  for (const [index, hint] of en.hints.entries()) {
    await expect(page.getByText(hint)).toHaveCount(0);
    await button(page, `Hint ${index + 1} of 3`).click();
    await expect(page.getByText(hint)).toBeVisible();
  }
  await button(page, "Show a solution").click();
  await expect(page.getByRole("group", { name: "A solution" })).toHaveText(problemFile("sequence", "solution.py"));
  await button(page, "Put it in the editor").click();
  await expect(editor(page)).toContainText("def movesToStamp");
});

for (const extension of ["py", "cpp"]) {
  test(`each starter.${extension} runs, and each solution is right on its example and shows its board`, async ({
    page,
  }) => {
    for (const rules of readdirSync(join(root, "www/problems"))) {
      await debug(page, rules);
      expect(await runOnce(page, problemFile(rules, `starter.${extension}`)), rules).toMatch(/^Failed.*Wrong answer/);
      expect(await runOnce(page, problemFile(rules, `solution.${extension}`)), rules).toMatch(/^Passed on your input/);
      await expect(yourRun(page).getByRole("table"), rules).toBeVisible();
      await expect(yourRun(page), rules).toContainText("with a right answer");
    }
  });
}

test("Run takes an input that is typed or drawn, and keeps it", async ({ page }) => {
  await debug(page);
  await button(page, "Your input").click();
  await ownInput(page).fill("2 2\n1 1\n1 x");
  await expect(page.locator(".own-input .warning")).toContainText(/^Line 3: .*"x"/);
  expect(await runOnce(page, textbook("bigbrush.py"))).toMatch(/^Could not test\. The input cannot be read\. Line 3/);

  await button(page, "Your input").click();
  await ownInput(page).fill("[[1,1,1],[1,1,1]]");
  await expect(page.locator(".own-input .warning")).toHaveCount(0);
  await page.locator(".own-input canvas.board").focus();
  await press(page, "Space");
  await expect(ownInput(page)).toHaveValue("2 3\n2 1 1\n1 1 1\n");
  await page.reload();
  expect(await runOnce(page)).toMatch(/^Passed on your input, a board of 2×3.*impossible, as the output says/);
  await expect(box(page, "Your output")).toHaveValue("-1\n");
  await expect(yourRun(page).getByRole("table", { name: "grid" })).toBeVisible();
});

test("an input that is too large to watch, or beyond the judge's limits, says so", async ({ page }) => {
  await debug(page);
  await button(page, "Your input").click();
  await ownInput(page).fill(`2 21\n${"1 ".repeat(42)}`);
  expect(await runOnce(page, textbook("bigbrush.py"))).toMatch(/^Passed.*sides up to 20/);
  await expect(yourRun(page)).toHaveCount(0);
  await button(page, "Your input").click();
  await ownInput(page).fill("2 2\n9 9\n9 9");
  expect(await runOnce(page, "print(-1)")).toMatch(/^Failed.*outside the judge's limits/);
});
