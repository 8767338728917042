// A star is for a puzzle that was finished without a look at its solution, wherever that look was taken.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { board, button, codeOf, expect, open, sample, status, store, stored, test } from "./support.js";

const ID = "solved:two-coats";
const CODE = await codeOf(readFileSync(join(root, "www/gallery/two-coats.txt"), "utf8"), "bigbrush");
const award = async (page, id) => (await stored(page, "progress")).find((it) => it.id === id);

async function finish(page) {
  const cells = board(page, 2, 3);
  for (const col of [0, 2]) await cells.click(0, col);
  await expect(status(page)).toHaveText(/^Well done/);
}

async function openGame(page, options = "") {
  await page.goto("about:blank");
  await open(page, `${CODE}&mode=play-peel${options}`);
  await expect(status(page)).toContainText("par 2");
}

test("a puzzle that is made in par with no look earns its star", async ({ page }) => {
  await openGame(page);
  await finish(page);
  await expect.poll(() => award(page, ID)).toEqual({ id: ID, isPerfect: true });
});

for (const [where, look] of Object.entries({
  "in the editor": async (page) => {
    await open(page, CODE);
    await button(page, "Solve").click();
  },
  "in a friend's finished game": async (page) => {
    await openGame(page, "&moves=1,1;1,2");
    await button(page, "Undo").click();
  },
})) {
  test(`a look at the solution ${where} costs the star in a game that was open all along`, async ({
    page,
    context,
  }) => {
    await openGame(page);
    await look(await context.newPage());
    await expect.poll(() => award(page, `helped:${ID}`)).toBeDefined();
    await page.bringToFront();
    await finish(page);
    await expect.poll(() => award(page, ID)).toEqual({ id: ID });
  });
}

test("a stored look costs the star", async ({ page }) => {
  await store(page, { progress: [sample("storage.json").helped] });
  await openGame(page);
  await finish(page);
  await expect.poll(() => award(page, ID)).toEqual({ id: ID });
});
