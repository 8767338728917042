// An input of several cases, across titles and reloads.

import { api, button, expect, mosaic, open, paste, press, sample, share, store, stored, test } from "./support.js";

const titles = async (page) =>
  (await Promise.all((await stored(page, "drafts")).map(({ code }) => api.decode(code))))
    .map(({ title }) => title || "")
    .sort();

async function pasteCases(page, inputs) {
  await open(page);
  await paste(page, inputs.map((input) => `Input\n${input}`).join("\n"));
  await page.getByRole("button", { name: /^Case 1/ }).click();
  await expect(button(page, `Case 1 of ${inputs.length}`)).toBeVisible();
}

async function goTo(page, way, place) {
  await button(page, `${way} case`).click();
  await expect(button(page, `Case ${place}`)).toBeVisible();
}

test("each case with a title is a drawing of its own, and the others share one", async ({ page }) => {
  await pasteCases(
    page,
    [1, 2, 3, 4].map((color) => `2 2\n${color} ${color}\n${color} ${color}`),
  );
  for (const [number, title] of [
    [1, "one"],
    [2, "two"],
  ]) {
    await share(page, "Link");
    await page.getByLabel("Title").fill(title);
    await press(page, "Escape");
    await goTo(page, "Next", `${number + 1} of 4`);
  }
  await goTo(page, "Next", "4 of 4");
  for (const number of [3, 2, 1]) await goTo(page, "Previous", `${number} of 4`);
  await expect(page).toHaveTitle("one · Peelback");
  for (const number of [2, 3]) await goTo(page, "Next", `${number} of 4`);
  await expect.poll(() => titles(page)).toEqual(["", "one", "two"]);
});

test("a list of cases that is too long for the history outlasts a reload", async ({ page }) => {
  await pasteCases(page, [mosaic(200), mosaic(202), "2 2\n1 1\n1 1"]);
  await goTo(page, "Next", "2 of 3");
  await expect.poll(() => page.evaluate(() => history.state.batch)).toEqual({ cases: expect.any(String), index: 1 });
  await expect.poll(() => stored(page, "progress")).toHaveLength(1);
  await page.reload();
  await expect(button(page, "Case 2 of 3")).toBeVisible();
  await goTo(page, "Next", "3 of 3");
});

test("a stored list of cases opens", async ({ page }) => {
  const { cases, casesEntry } = sample("storage.json");
  await store(page, { progress: [cases] });
  await open(page);
  await page.evaluate((entry) => history.replaceState(entry, "", location.pathname), casesEntry);
  await page.reload();
  await expect(button(page, "Case 1 of 2")).toBeVisible();
  await goTo(page, "Next", "2 of 2");
  await expect(page.getByRole("table")).toContainText("yellow");
});
