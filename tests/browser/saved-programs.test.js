// The debugger keeps each problem's program, and whatever code is replaced.

import { debug, editor, errorOutput, find, student, UNREVERSED, write } from "./learner.js";
import { button, drop, expect, link, open, paste, pickRules, sample, test } from "./support.js";

test("a stored program opens, waits for a click, and meets its last failure first", async ({ page }) => {
  await open(page);
  await page.evaluate(
    (text) => localStorage.setItem("peelback.program.bigbrush", text),
    sample("storage.json").program,
  );
  await link(page, "Code").click();
  await expect(editor(page)).toHaveText("print(-1)");
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("python");
  await expect(page.locator("iframe")).toHaveCount(0);
  // What cannot be tested ends the stress test at its first input.
  expect(await find(page, "import sys\nprint(sys.stdin.read(), file=sys.stderr)\nimport numpy")).toMatch(/^Could not/);
  await expect(errorOutput(page)).toHaveText(/^2 2\s+1 1\s+1 1\s/);
});

test("each problem keeps its program across a reload and another tab", async ({ page, context }) => {
  await debug(page);
  await write(page, "print('one')");
  await pickRules(page, "Forgery");
  await expect(editor(page)).toHaveText("Paste Python or C++ here.");
  await write(page, "print('two')");
  await page.reload();
  await expect(editor(page)).toHaveText("print('two')");
  await page.goBack();
  await expect(editor(page)).toHaveText("print('one')");

  const other = await context.newPage();
  await debug(other);
  await write(other, "print('three')");
  await expect(editor(page)).toHaveText("print('three')");
});

test("a paste from elsewhere can be taken back", async ({ page }) => {
  await debug(page, "sequence");
  await write(page, "print('mine')");
  await link(page, "Draw").click();
  await pickRules(page, "Forgery");
  await paste(page, student("sequence.py"));
  await expect(editor(page)).toContainText("movesToStamp");
  await button(page, "Bring that back").click();
  await page.reload();
  await expect(editor(page)).toHaveText("print('mine')");
});

test("without storage it says so, and keeps the programs until there is room", async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
      setItem.apply(this, entry);
    };
  });
  await debug(page);
  await write(page, "print('one')");
  await expect(page.getByRole("alert")).toContainText("Keep a copy of your code");
  await pickRules(page, "Forgery");
  await write(page, "print('two')");
  await pickRules(page, "Big Brush");
  await expect(editor(page)).toHaveText("print('one')");
  await page.evaluate(() => (window.hasRoom = true));
  await expect(page.getByText("Keep a copy of your code")).toBeHidden();
  await page.reload();
  await expect(editor(page)).toHaveText("print('one')");
});

test("a program that was pasted on the board goes along to the problem that is picked", async ({ page }) => {
  await debug(page, "triminoes");
  await write(page, "print('old pieces')");
  await pickRules(page, "Big Brush");
  await write(page, "print('brush')");
  await link(page, "Draw").click();
  await expect(button(page, "Solve")).toBeVisible();
  await paste(page, "print('new pieces')");
  await expect(editor(page)).toHaveText("print('new pieces')");
  await pickRules(page, "Triminoes");
  await expect(editor(page)).toHaveText("print('new pieces')");
  await page.reload();
  await button(page, "Bring that back").click();
  await expect(editor(page)).toHaveText("print('old pieces')");
  await pickRules(page, "Big Brush");
  await expect(editor(page)).toHaveText("print('brush')");
});

test("a program stays with its old problem if storage refuses it for the new one", async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key === "peelback.program.triminoes") throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await debug(page);
  await link(page, "Draw").click();
  await expect(button(page, "Solve")).toBeVisible();
  await paste(page, "print('pieces')");
  await expect(editor(page)).toHaveText("print('pieces')");
  await pickRules(page, "Triminoes");
  await expect(page.getByRole("alert")).toContainText("Keep a copy of your code");
  await page.reload();
  await pickRules(page, "Big Brush");
  await expect(editor(page)).toHaveText("print('pieces')");
});

test("a class that is pasted over a program moves to its problem, and leaves that program", async ({ page }) => {
  await debug(page);
  await write(page, UNREVERSED.python);
  await write(page, student("sequence.py"));
  await button(page, "Find the bug").click();
  await expect(page).toHaveURL(/rules=sequence$/);
  await page.reload();
  await expect(editor(page)).toContainText("movesToStamp");
  await pickRules(page, "Big Brush");
  await expect(editor(page)).toContainText("WILD = 0");
});

test("a dropped file takes the whole program's place, and each replaced one can be brought back", async ({ page }) => {
  await debug(page);
  await write(page, "print('one')");
  await drop(page, "two.py", "text/x-python", Buffer.from("print('two')"), editor(page));
  await expect(editor(page)).toHaveText("print('two')");
  await editor(page).press("Control+a");
  await editor(page).press("Delete");
  await page.reload();
  await button(page, "See all (2)").click();
  await expect(page.getByRole("dialog").locator("pre")).toHaveText(["print('two')", "print('one')"]);
  await button(page, "Delete").first().click();
  await button(page, "Delete for good").click();
  await button(page.getByRole("dialog"), "Bring that back").click();
  await expect(editor(page)).toHaveText("print('one')");
  await expect(button(page, "Bring that back")).toBeHidden();
});

test("a stored program of version 2 opens with the code that it replaced", async ({ page }) => {
  await open(page);
  const record = sample("storage.json").programWithReplaced;
  await page.evaluate((text) => localStorage.setItem("peelback.program.bigbrush", text), record);
  await link(page, "Code").click();
  await expect(editor(page)).toHaveText("print(-1)");
  await button(page, "Bring that back").click();
  await expect(editor(page)).toHaveText("print(0)");
});
