// Long work shows its progress and can be canceled, and input past a limit is refused.

import { api, board, button, codeOf, expect, open, paste, stall, startCheck, status, test } from "./support.js";

const CHECKERED = "3 3\n1 2 1\n2 1 2\n1 2 1";

test("reading a paste can be canceled, and leaves the drawing", async ({ page }) => {
  await open(page);
  await paste(page, "2 2\n3 3\n3 3");
  await button(page, "Edit").click();
  await stall(page, "recognize");
  await paste(page, CHECKERED);
  await expect(page.getByRole("progressbar", { name: "Working", exact: true })).toHaveJSProperty("value", 40);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await board(page, 2, 2).shows("33 33");
  await paste(page, CHECKERED);
  await expect(status(page)).toHaveText(/^Impossible/);
});

test("a check can be canceled, and that keeps the output", async ({ page }) => {
  await open(page);
  await startCheck(page);
  const output = page.getByRole("textbox", { name: "Your program's output" });
  await output.fill("-1");
  await stall(page, "check");
  await button(page, "Check it").click();
  await button(page, "Cancel").click();
  await expect(output).toHaveValue("-1");
  await button(page, "Check it").click();
  await expect(page.getByText(/says impossible/)).toBeVisible();
});

test("the search for a repair can be canceled, and taken up again", async ({ page }) => {
  await open(page);
  await stall(page, "repair");
  await paste(page, CHECKERED);
  await expect(page.getByText("Looking for a repair")).toBeInViewport();
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 40);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(status(page)).toHaveText(/^Impossible/);
  await button(page, "Look for a repair").click();
  await expect(page.getByRole("button", { name: /^Change \d+ cells/ })).toBeVisible();
});

test("any of 10,000 cases can be opened, and more are refused", async ({ page }) => {
  const cases = (count) => `${count}\n${"1 1\nW\n".repeat(count - 1)}2 2\nBW\nWB\n`;
  expect(await api.parse(cases(10_000), "bichrome")).toHaveLength(10_000);
  await open(page);
  await paste(page, cases(100_000));
  await expect(page.getByRole("alert")).toContainText("more than 10000 cases");
  await paste(page, cases(10_000));
  await page.getByLabel("Case, from 1 to 10000").fill("10000");
  await button(page, "Open it").click();
  await expect(page.getByText("10000 of 10000")).toBeVisible();
  await expect(status(page)).toHaveText(/^Impossible/);
  await button(page, "10000 of 10000").click();
  await page.getByLabel("Case, from 1 to 10000").fill("200");
  await page.keyboard.press("Enter");
  await expect(page.getByText("200 of 10000")).toBeVisible();
  await expect(status(page)).toHaveText(/^Possible/);
});

test("a link that is slow to open gives way to a later one", async ({ page }) => {
  await open(page);
  await stall(page, "readLink");
  await paste(page, await codeOf("2 2  3 3  3 3", "bigbrush"));
  await expect(page.getByRole("progressbar", { name: "Working", exact: true })).toBeVisible();
  await open(page, await codeOf("2 2  4 4  4 4", "bigbrush"));
  await board(page, 2, 2).shows("44 44");
});

test("a wrong answer to one of many equal cases leads to that case", async ({ page }) => {
  await open(page);
  await startCheck(page);
  await page.getByRole("textbox", { name: /input/i }).fill(`3\n${"1 1\nW\n".repeat(3)}`);
  await page.getByRole("textbox", { name: "Your program's output" }).fill("Possible Possible Impossible");
  await button(page, "Check it").click();
  await button(page, "Open this board in Draw").click();
  await expect(button(page, "3 of 3")).toBeVisible();
});
