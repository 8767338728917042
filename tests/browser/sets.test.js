// Making a set, playing it, and keeping it.

import { addPuzzles, card, entryRow, handIn, resultRows, shareSet, startSet } from "./sets.js";
import {
  board,
  button,
  claim,
  codeOf,
  drop,
  expect,
  HOSTILE,
  open,
  PHONE,
  paste,
  sample,
  saved,
  savedGame,
  slider,
  status,
  store,
  stored,
  test,
} from "./support.js";

const { homework, handIns, input, records } = sample("sets.json");

async function makeSetOfFour(page) {
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await board(page, 2, 2).shows("11 11");
  await board(page, 2, 2).click(0, 0);
  await saved(page, "31 11");
  await startSet(page, "Week 1");
  await addPuzzles(page, "My drawings", ["Big Brush"]);
  await addPuzzles(page, "The path", ["Two coats"]);
  await addPuzzles(page, "Paste", ["Pick them all"], "2\n2 2\nBB\nBB\n3 2\nBBW\nBBW\nWWW\n");
  await button(entryRow(page, "2. Two coats"), "Move up").click();
  const first = entryRow(page, "1. Two coats");
  await first.getByLabel("Way to play").selectOption("Peel");
  await first.getByLabel("Prompt").fill("Which coat came last?");
  await first.getByLabel("Allow hints").uncheck();
  await expect(entryRow(page, "2. Big Brush").getByRole("option")).toHaveText(["Possible or not?", "Watch"]);
  await entryRow(page, "4. Two-color").getByLabel("Way to play").selectOption("Watch");
  await button(page, "Done").click();
  return shareSet(page);
}

async function peelTwoCoats(page) {
  await expect(status(page)).toContainText("par 2");
  for (const col of [0, 2]) await board(page, 2, 3).click(0, col);
  await expect(status(page)).toHaveText(/^Well done/);
}

test("a set of four is made, played in two other browsers, and both results are read", async ({ page, browser }) => {
  const link = await makeSetOfFour(page);
  const [ana, bo] = await Promise.all([0, 1].map(async () => (await browser.newContext()).newPage()));

  await ana.goto(link);
  await button(ana, "Start").click();
  await expect(ana.getByText("Which coat came last?")).toBeVisible();
  await expect(button(ana, "1 of 4")).toBeVisible();
  await peelTwoCoats(ana);
  await button(ana, "Next").click();
  await expect(button(ana, "2 of 4")).toBeVisible();
  await claim(ana, board(ana, 2, 2));
  await button(ana, "Next").click();
  await expect(button(ana, "3 of 4")).toBeVisible();
  await button(ana, "Hint").click();
  await board(ana, 2, 2).click(0, 0);
  await button(ana, "Next").click();
  await expect(status(ana)).toHaveText(/^Possible/);
  await button(ana, "4 of 4").click();
  await expect(ana.locator(".tick")).toHaveCount(3);
  const fromAna = await handIn(ana, "Ana");

  await bo.goto(link);
  await card(bo, "Two coats").click();
  await expect(status(bo)).toContainText("par 2");
  await expect(button(bo, "Hint")).toBeHidden();
  await peelTwoCoats(bo);
  // Starting again does not take the finish away.
  await button(bo, "Try again").click();
  await button(bo, "1 of 4").click();
  await card(bo, "Two-color").first().click();
  await button(bo, "Give up").click();
  await button(bo, "3 of 4").click();
  const fromBo = await handIn(bo, "博");

  await button(page, "Results").click();
  await paste(page, `[9:02] Ana: done! ${fromAna}.\nthanks all\n博：（${fromBo}）交了`);
  await expect
    .poll(() => resultRows(page))
    .toEqual([
      ["Ana", "3 of 3", "✓ 2 moves", "✓ proved impossible", "✓ 1 move 1 hint"],
      ["博", "1 of 3", "✓ 2 moves", "Not started", "Unfinished saw the answer"],
    ]);
  await button(page, "✓ 2 moves").first().click();
  await expect(page.getByRole("dialog")).toContainText("Ana, puzzle 1");
  await expect(slider(page)).toHaveAttribute("max", "2");
});

test("an unfinished set outlasts a reload, and is listed in Play until it is deleted", async ({ page }) => {
  await startSet(page, HOSTILE);
  await addPuzzles(page, "The path", ["Two coats", "Stairs"]);
  await entryRow(page, "2. Stairs").getByLabel("Prompt").fill(HOSTILE);
  await button(entryRow(page, "1. Two coats"), "Take out of the set").click();
  const before = await stored(page, "progress");
  await button(page, "Delete for good").click();
  await expect.poll(() => stored(page, "progress")).not.toEqual(before);
  await expect(async () => {
    await page.reload();
    await expect(page.getByRole("listitem")).toHaveCount(1, { timeout: 2000 });
  }).toPass();
  await expect(page.getByLabel("Prompt")).toHaveValue(HOSTILE);
  await button(page, "Done").click();
  await expect(page.getByRole("heading", { name: HOSTILE })).toBeVisible();
  await button(page, "Start").click();
  await expect(page.locator(".set-prompt")).toHaveText(HOSTILE);
  expect(await page.evaluate(() => window.attacked)).toBeUndefined();

  await page.goto("index.html#play");
  await button(page, "Sets").click();
  await expect(page.getByText("1 puzzle")).toBeVisible();
  await button(page, "Delete this set and its results").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("1 puzzle")).toBeHidden();
  expect(await stored(page, "progress")).toEqual([]);
});

test("a set's file opens, its progress outlasts a reload, and opening it again finds the same set", async ({
  page,
}) => {
  await open(page);
  await drop(page, "week-1.peelback", "", Buffer.from(`${homework.code}\r\n`));
  await button(page, "Start").click();
  await expect(button(page, "1 of 4")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Which coat came last?")).toBeVisible();
  await peelTwoCoats(page);
  await expect.poll(async () => (await stored(page, "progress")).some(({ best }) => best)).toBe(true);
  await page.goto("about:blank");
  await page.goto(`index.html#${homework.code}`);
  await expect(button(page, "Continue with puzzle 2")).toBeVisible();
  expect((await stored(page, "progress")).filter(({ id }) => id.startsWith("set:"))).toHaveLength(1);
});

for (const [where, look] of Object.entries({
  "in Draw": async (page) => {
    await open(page, await codeOf("2 3  3 3 5  3 3 5", "bigbrush"));
    await button(page, "Solve").click();
  },
  "in a classmate's hand-in": async (page) => {
    await page.goto(`index.html#${handIns.Ana}`);
    await button(page, "✓ 2 moves").click();
  },
})) {
  test(`a look at a puzzle's solution ${where} is handed in`, async ({ page }) => {
    await store(page, { progress: records.slice(0, 1) });
    await look(page);
    await expect.poll(async () => (await stored(page, "progress")).some(({ id }) => id.startsWith("seen:"))).toBe(true);
    await page.goto(`index.html#${homework.code}`);
    await button(page, "Start").click();
    await peelTwoCoats(page);
    await button(page, "1 of 4").click();
    await page.goto(await handIn(page, "Zed"));
    await expect.poll(async () => (await resultRows(page)).at(-1)?.[2]).toBe("✓ 2 moves saw the answer");
  });
}

test("the replay of an unfinished riddle does not tell its answer", async ({ page }) => {
  await startSet(page, "Riddles");
  await addPuzzles(page, "The path", ["Pinwheel", "Knot"]);
  await button(page, "Done").click();
  for (const [index, name] of ["Pinwheel", "Knot"].entries()) {
    await card(page, name).click();
    await button(page, "Hint").click();
    await savedGame(page);
    await button(page, `${index + 1} of 2`).click();
  }
  await page.goto(await handIn(page, "Al"));
  const texts = [];
  for (const index of [0, 1]) {
    await page
      .getByRole("button", { name: /^Unfinished/ })
      .nth(index)
      .click();
    await expect(page.locator("dialog .narration")).not.toBeEmpty();
    texts.push((await page.locator("dialog peelback-player").ariaSnapshot()).replace(/- table.*/s, ""));
    await page.keyboard.press("Escape");
  }
  expect(texts[0]).toBe(texts[1]);
});

test("stored sets, finishes and hand-ins open whole", async ({ page }) => {
  await store(page, { progress: records });
  await page.goto("index.html#play");
  await button(page, "Sets").click();
  await card(page, "Week 1").click();
  await expect(button(page, "Continue with puzzle 2")).toBeVisible();
  const own = await handIn(page, "Cy");
  await button(page, "Results").click();
  await paste(page, own);
  await expect
    .poll(async () => (await resultRows(page)).map((row) => row.slice(0, 3).join()))
    .toEqual(["Ana,3 of 3,✓ 2 moves", "Cy,1 of 3,✓ 2 moves"]);
});

test("a hand-in counts after a prompt is corrected", async ({ page }) => {
  await store(page, { progress: records });
  await page.goto(`index.html#${homework.code}`);
  await button(page, "Edit").click();
  await page.getByLabel("Prompt").first().fill("Which coat was the last?");
  await expect.poll(async () => (await stored(page, "progress")).map(({ code }) => code)).not.toContain(homework.code);
  await page.goto(`index.html#${handIns.博}`);
  await expect.poll(async () => (await resultRows(page)).map(([name]) => name)).toEqual(["Ana", "博"]);
  expect((await stored(page, "progress")).filter(({ id }) => id.startsWith("set:"))).toHaveLength(1);
});

test("editing a set that has results leaves that set and its results", async ({ page }) => {
  await store(page, { progress: records });
  await page.goto(`index.html#${homework.code}`);
  await button(page, "Edit").click();
  await page.getByLabel("Title").fill("Week 2");
  await expect(page.getByText("your changes go into a copy")).toBeVisible();
  await expect.poll(() => stored(page, "progress")).toHaveLength(records.length + 1);
  expect(await stored(page, "progress")).toEqual(expect.arrayContaining(records));
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Week 2");
});

test("the command's link to several cases opens as an input, which can become a set", async ({ page }) => {
  await page.goto(`index.html#${input.code}`);
  await card(page, "Case 2").click();
  await expect(status(page)).toHaveText("Impossible");
  await button(page, "2 of 2").click();
  expect(await shareSet(page)).toContain(`#${input.code}`);
  await button(page, "Make a set").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("a set takes 100 puzzles and no more", async ({ page }) => {
  await startSet(page, "Many");
  await addPuzzles(page, "The path", ["Stairs"]);
  await addPuzzles(page, "Paste", ["Pick them all"], `120\n${"1 1\nB\n".repeat(120)}`);
  await expect(page.getByRole("listitem")).toHaveCount(100);
  await expect(page.getByText("at most 100 puzzles")).toBeVisible();
  await expect(button(page, "Add puzzles")).toBeDisabled();
});

test("a set can be played while storage is blocked", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto(`index.html#${homework.code}`);
  await expect(page.getByText(/^Not saving/)).toBeVisible();
  await button(page, "Start").click();
  await peelTwoCoats(page);
  await button(page, "1 of 4").click();
  await expect(page.locator(".tick")).toHaveCount(1);
  await page.goto(await handIn(page, "Di"));
  await expect.poll(async () => (await resultRows(page))[0]?.slice(0, 2)).toEqual(["Di", "1 of 3"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a set's game has as many controls as the same game alone, and fits the screen", async ({ page }) => {
    const controls = page.locator("a[href], button").filter({ visible: true });
    await page.goto(`index.html#${homework.code}`);
    await card(page, "Big Brush").tap();
    await expect(button(page, "2 of 4")).toBeVisible();
    await expect(button(page, "This is impossible")).toBeInViewport({ ratio: 0.99 });
    const [count, address] = [await controls.count(), page.url()];
    await page.goto("about:blank");
    await page.goto(address);
    await expect(button(page, "This is impossible")).toBeVisible();
    await expect(button(page, "2 of 4")).toBeHidden();
    await expect(controls).toHaveCount(count);
  });
});
