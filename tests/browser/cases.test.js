// An input of several cases, which opens as a set.

import { board, button, expect, mosaic, open, paste, sample, saved, store, stored, test } from "./support.js";

async function pasteCases(page, inputs) {
  await paste(page, inputs.map((input) => `Input\n${input}`).join("\n"));
  await page.getByRole("button", { name: /^Case 1/ }).click();
  await expect(button(page, `1 of ${inputs.length}`)).toBeVisible();
}

async function goToNext(page, position) {
  await button(page, "Next puzzle").click();
  await expect(button(page, position)).toBeVisible();
}

test("a case that is edited becomes a drawing, and Back returns to the case", async ({ page }) => {
  await open(page);
  await pasteCases(page, ["2 2\n1 1\n1 1", "2 2\n4 4\n4 4"]);
  await goToNext(page, "2 of 2");
  expect(await stored(page, "drafts")).toEqual([]);
  await button(page, "Edit").click();
  await board(page, 2, 2).shows("44 44");
  await board(page, 2, 2).click(0, 0);
  await saved(page, "34 44");
  await expect(button(page, "2 of 2")).toBeHidden();
  await page.goBack();
  await expect(button(page, "2 of 2")).toBeVisible();
});

test("an input that is too long for a link outlasts a reload", async ({ page }) => {
  await open(page);
  await pasteCases(page, [mosaic(200), mosaic(202), "2 2\n1 1\n1 1"]);
  await goToNext(page, "2 of 3");
  await expect.poll(() => stored(page, "progress")).toHaveLength(1);
  await page.reload();
  await expect(button(page, "2 of 3")).toBeVisible();
  await goToNext(page, "3 of 3");
});

test("only the newest 20 inputs are kept, and Play lists none of them", async ({ page }) => {
  const { code } = sample("sets.json").input;
  await store(page, {
    progress: Array.from({ length: 20 }, (_, age) => ({ id: `cases:17000000000${10 + age}`, code })),
  });
  await open(page);
  await pasteCases(page, ["2 2\n1 1\n1 1", "2 2\n4 4\n4 4"]);
  await expect.poll(async () => (await stored(page, "progress"))[0].id).toBe("cases:1700000000011");
  expect(await stored(page, "progress")).toHaveLength(20);
  await page.goto("index.html#play");
  await button(page, "Sets").click();
  await expect(page.locator("set-list .cards")).toBeEmpty();
});

test("a stored list of cases opens", async ({ page }) => {
  const { cases, casesEntry } = sample("storage.json");
  for (const each of cases.cases) each.puzzle = Uint8Array.from(each.puzzle);
  await store(page, { progress: [cases] });
  await open(page);
  await page.evaluate((entry) => history.replaceState(entry, "", location.pathname), casesEntry);
  await page.reload();
  await expect(button(page, "1 of 2")).toBeVisible();
  await goToNext(page, "2 of 2");
  await expect(page.getByRole("table")).toContainText("yellow");
});
