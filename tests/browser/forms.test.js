// What is typed into a box or drawn in a dialog is used, or refused with a reason, and never dropped in silence.

import {
  button,
  codeOf,
  expect,
  link,
  open,
  paste,
  pickRules,
  press,
  showOptions,
  startCheck,
  status,
  test,
} from "./support.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("Solve refuses a target that could not be read, and does not answer for the one before", async ({ page }) => {
  await open(page);
  await pickRules(page, "Letter stamp");
  await box(page, "Target").fill("hello world");
  await expect(page.getByText("Looks possible")).toBeHidden();
  await button(page, "Solve").click();
  await expect(page.locator(".problem")).toContainText("in column 6");
  await expect(status(page)).toHaveText("");
  await box(page, "Target").fill("hello");
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText(/^Impossible/);
});

test("a side that is no side is refused in plain words", async ({ page }) => {
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await showOptions(page);
  for (const typed of ["-1", "2.5", "1e30", ""]) {
    await page.getByLabel("Rows").fill(typed);
    await press(page, "Enter");
    await expect(page.getByText(`had "${typed}", but each side must be from 1 to 4096`)).toBeVisible();
    await expect(page.getByLabel("Rows")).toHaveValue("2");
  }
});

test("closing the stamp editor applies the stamps, or says why not", async ({ page }) => {
  await open(page, await codeOf("2 2 0 1\n1 1\n1 1\n1 2\n# #", "shapes"));
  const cells = page.getByRole("dialog").locator(".rubber button");
  await showOptions(page);
  for (const index of [0, 1]) {
    await button(page, "Edit the stamps").click();
    await cells.nth(index).click();
    await press(page, "Escape");
    await expect(page.locator("main").getByText(/^Stamp 1/)).toHaveText(/\. #$/);
  }
  await expect(page.getByText(/^The stamps were not changed/)).toBeVisible();
});

test.describe("in Code's check of an output", () => {
  const output = (page) => box(page, "Your program's output");

  test.beforeEach(async ({ page }) => {
    await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
    await startCheck(page);
    await expect(box(page, "Input")).toHaveValue("2 2\n1 1\n1 1\n");
  });

  test("a stray key leaves a text that is too long to show", async ({ page }) => {
    await paste(page, `\ufeff1\n1 1 1${" ".repeat(60_000)}`);
    await expect(output(page)).toHaveValue(/too many to show/);
    for (const key of ["x", "Backspace"]) await output(page).press(key);
    await button(page, "Check it").click();
    await expect(page.getByText(/Accepted/)).toBeVisible();
  });

  test("a paste beside the boxes goes into them, and they outlast a change of tab and of screen", async ({ page }) => {
    await paste(page, "1\n1 1 1");
    await button(page, "My program").click();
    await page.goBack();
    await expect(button(page, "Solve")).toBeVisible();
    await startCheck(page);
    await expect(output(page)).toHaveValue("1\n1 1 1");
    await button(page, "Check it").click();
    await expect(status(page)).toHaveText(/^Passed/);
  });

  test("an output goes with its board", async ({ page }) => {
    await output(page).fill("-1");
    await link(page, "Draw").click();
    await expect(button(page, "Solve")).toBeVisible();
    await paste(page, "2 2\n3 3\n3 3");
    await expect(status(page)).toHaveText(/^Possible/);
    await startCheck(page);
    await expect(box(page, "Input")).toHaveValue("2 2\n3 3\n3 3\n");
    await expect(output(page)).toHaveValue("");
  });

  test("an input in one judge's own format is judged by that one", async ({ page }) => {
    await box(page, "Input").fill("[[1, 2], [2, 1]]");
    for (const found of ["False", "-1"]) {
      await output(page).fill(found);
      await button(page, "Check it").click();
      await expect(status(page)).toContainText(`Expected "true" or "false", but found "${found}"`);
    }
  });
});

test("the debugger's address may end a sentence", async ({ page }) => {
  for (const [address, rules] of [
    ["debug&rules=stripes.", "stripes"],
    ["debug&rules=forgery)。", "forgery"],
    ["debug.", "bigbrush"],
  ]) {
    await page.goto(`index.html#${address}`);
    await expect(page).toHaveURL(new RegExp(`#debug&rules=${rules}$`));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});
