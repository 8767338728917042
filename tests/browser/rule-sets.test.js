// Every rule set, in the page and in an article, and the controls that only some of them have.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import {
  api,
  board,
  button,
  codeOf,
  expect,
  narration,
  open,
  PHONE,
  paste,
  picker,
  pickRules,
  press,
  share,
  showOptions,
  stage,
  startCheck,
  status,
  test,
  watchLabels,
  wordsOf,
} from "./support.js";

const read = (file) => readFileSync(join(root, "www", file), "utf8");
const words = wordsOf("en");
const gallery = JSON.parse(read("gallery/index.json")).map((it) => ({ ...it, text: read(`gallery/${it.id}.txt`) }));
const tray = (page) => page.getByTitle("Switch the stamp");
const starters = gallery.filter(({ starter }) => starter);

for (const { rules, text, par } of starters) {
  const name = words[`page.rules.${rules}`];
  const own = gallery.filter((entry) => entry.rules === rules);

  test(`${name}: it is picked, solved, shared, made at random and kept`, async ({ page }) => {
    await open(page);
    await pickRules(page, name);
    await button(page, "Solve").click();
    await expect(status(page)).toHaveText(new RegExp(`^Possible: ${par} `));
    if (rules !== "triminoes") await button(page, "Paint").click();
    await button(page, "Last step").click();
    await expect(narration(page)).toHaveText(/The picture is complete|No cell is left/);
    const input = (await share(page, "Text"))("Input, in the judge's format");
    expect(await api.parse(await input, rules)).toEqual(await api.parse(text, rules));
    await press(page, "Escape");

    await button(page, "Edit").click();
    await showOptions(page);
    await page.getByLabel("Random puzzle").selectOption("impossible");
    await button(page, "Random").click();
    await expect(page.getByText("Not possible as drawn")).toBeVisible();
    await page.reload();
    await button(page, "Solve").click();
    await expect(status(page)).toHaveText("Impossible");
    await page.locator("canvas.board").press("End");
    await page.getByRole("button", { name: /^Change 1 cell/ }).click();
    await expect(page.getByText("Looks possible")).toBeVisible();
  });

  test(`${name}: hints win its easiest puzzle by keyboard in an article, both ways`, async ({ page, article }) => {
    const easiest = own.find((entry) => entry.par !== null);
    for (const mode of ["play-paint", "play-peel"]) {
      const tag = `<peelback-player rules="${rules}" mode="${mode}">${easiest.text}</peelback-player>`;
      await page.goto(article(tag).address);
      await page.locator("canvas.board").focus();
      await expect(button(page, "Hint")).toBeVisible();
      for (let made = 1; !(await status(page).textContent()).startsWith("Well done"); made++) {
        await page.locator("canvas.board").press("h");
        await expect(narration(page)).toHaveText(/^Look at/);
        await press(page, "h");
        await expect(narration(page)).toHaveText(/^(Select|Drag|Lay)/);
        await press(page, "Enter");
        await expect(status(page)).toHaveText(new RegExp(`\\b${made} (stroke|peel|piece)`));
      }
    }
  });
}

test("the picker has a thumbnail and a line for each rule set", async ({ page }) => {
  await open(page);
  await picker(page).click();
  const cards = page.locator(".rule-sets button");
  await expect(cards.locator("canvas")).toHaveCount(starters.length);
  await expect(page.locator(".rule-sets [aria-current=true]")).toHaveText(/^Big Brush.+Codeforces 1638D$/);
});

test("a pasted sample finds its rule set, and one that fits several asks", async ({ page }) => {
  await open(page);
  for (const [text, understood] of [
    ['Input: stamp = "ab", target = "aab"\nOutput: [0,1]', "Letter stamp, 1×3"],
    ["targetGrid = [[1,1],[1,2]]", "Strange printer, 2×2"],
    ["1\n\n2\n*.\n..\n1\n*", "Stamp grid, 2×2"],
    [`1\n\n${"B.......\n".repeat(8)}`, "Stripes, 8×8"],
    ["1 2 0 1\n3 3\n1 1\n#", "Drawn stamps, 1×2"],
  ]) {
    await paste(page, text);
    await expect(page.getByText(`Read as: ${understood}.`)).toBeVisible();
    await expect(status(page)).toHaveText(/^Possible/);
  }
  await paste(page, "[[3, 3, 4], [3, 3, 4]]");
  const question = page.getByRole("dialog", { name: "Which problem is this?" });
  await expect(question.locator(".card")).toHaveText([/Codeforces 1638D/, /LeetCode 1591/]);
  await question.getByText("LeetCode 1591").click();
  await expect(picker(page)).toContainText("Strange printer");
});

test("a table of 0s and 1s is Square Filling, and one of nothing but 1s asks", async ({ page }) => {
  await open(page);
  await paste(page, "2 3\n1 1 1\n1 1 1");
  const question = page.getByRole("dialog", { name: "Which problem is this?" });
  await expect(question.locator(".card")).toHaveText([/Codeforces 1638D/, /Codeforces 1207B/]);
  await press(page, "Escape");
  await paste(page, "2 3\n1 1 0\n1 1 0");
  await expect(page.getByText("Read as: Square filling, 2×3.")).toBeVisible();
  await expect(status(page)).toHaveText(/^Possible: 1 /);
  await button(page, "Edit").click();
  await expect(button(page, "0: white")).toBeVisible();
});

test("a check tells by the output which problem an input is for", async ({ page }) => {
  await open(page);
  await startCheck(page);
  await page.getByRole("textbox", { name: "Input" }).fill("[[1,1,1],[3,1,3]]");
  await page.getByRole("textbox", { name: "Your program's output" }).fill("true");
  await button(page, "Check it").click();
  await expect(page.getByText(/Wrong answer. The output says possible/)).toBeVisible();
  await expect(status(page)).toContainText("read as: Strange printer");
});

test("a picture that no change would mend says why", async ({ page }) => {
  await open(page, await codeOf("2 2 0 1\n1 1\n1 1\n2 2\n.#\n##", "shapes"));
  await button(page, "Solve").click();
  await expect(page.getByText(/^No picture is possible: no stamp can reach the cell at row 1, column 1/)).toBeVisible();
});

test("a long word wraps into lines, so that its letters can be read without zooming", async ({ page }) => {
  await page.addInitScript(watchLabels);
  await open(page, await codeOf(`ab ${"ab".repeat(200)}`, "sequence"));
  await expect.poll(() => page.evaluate(() => window.labels?.join(""))).toBe("ab".repeat(200));
  await expect(button(page, "Fit the board")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("stamps are drawn in the editor, picked from the tray, and undone with all their inks", async ({ page }) => {
    await open(page, await codeOf("2 3 1 1\n1 1 1\n1 1 1\n1 1\n#", "shapes"));
    await showOptions(page);
    await button(page, "Edit the stamps").tap();
    const editor = page.getByRole("dialog");
    const cell = (col) => editor.getByRole("button", { name: `row 1, column ${col}` });
    // A tap so soon, on the same spot, would count as half of a double tap.
    await button(editor, "Add a stamp").click();
    for (const [name, side] of Object.entries({ "Stamp height": "1", "Stamp width": "2" })) {
      await editor.getByLabel(name).fill(side);
      await press(page, "Tab");
    }
    await button(editor, "Done").tap();
    await expect(editor.getByRole("alert")).toHaveText(/^Stamp 2 is empty/);
    await button(editor, "red").tap();
    await cell(1).tap();
    await button(editor, "Close").tap();
    await button(page, "Edit the stamps").tap();
    await button(editor, "sky blue").tap();
    await cell(2).tap();
    // A slip of the finger loses nothing.
    for (const width of ["1", "2"]) {
      await editor.getByLabel("Stamp width").fill(width);
      await press(page, "Tab");
    }
    await button(editor, "Any color").tap();
    await button(editor, "yellow").tap();
    await button(editor, "Done").tap();

    const cells = board(page, 2, 3);
    await tray(page).locator("[data-index]").last().tap();
    await expect(tray(page)).toHaveAccessibleName("Stamp 2, 1×2 3 4");
    await cells.drag([0, 0], [0, 1]);
    await cells.shows("334 111");
    await button(page, "Undo").tap();
    await cells.shows("111 111");
    await button(page, "Redo").tap();
    await cells.shows("334 111");
  });
});

test("a stamp that turns is drawn once, and comes in four turns", async ({ page }) => {
  await open(page, await codeOf("1 2 .* .. 2 .. ..", "stampgrid"));
  await showOptions(page);
  await button(page, "Edit the stamps").click();
  await page.getByRole("button", { name: "untouched, row 1, column 1" }).focus();
  await press(page, "ArrowDown Enter");
  await button(page, "Done").click();
  await expect(tray(page).locator("[data-index]")).toHaveCount(4);
  await expect(page.getByText("Looks possible")).toBeVisible();
});

test("letters are typed, shown in the cells and spoken of", async ({ page }) => {
  await open(page);
  await pickRules(page, "Letter stamp");
  await page.getByRole("textbox", { name: "Stamp" }).fill("xyz");
  await page.getByRole("textbox", { name: "Target" }).fill("xy!");
  await expect(page.getByText('found "!" in column 3')).toBeVisible();
  await page.getByRole("textbox", { name: "Target" }).fill("xyxyz");
  await expect(page.getByRole("cell", { name: "“z”" })).toBeAttached();
  await button(page, "Solve").click();
  await stage(page, "Paint", 1);
  await expect(narration(page)).toHaveText("Stamp “xyz” at column 1: 2 of its 3 cells will survive.");
});

test("the printer takes a drag or two presses of a key, and each color once", async ({ page }) => {
  await open(page, `${await codeOf("[[3,3,3],[3,4,4]]", "printer")}&mode=play-paint`);
  const cells = board(page, 2, 3);
  await cells.drag([0, 0], [0, 1]);
  await cells.click(1, 0);
  await expect(narration(page)).toHaveText(/has used up red/);
  await button(page, "4: sky blue").click();
  await cells.click(1, 2);
  await button(page, "Hint").click();
  await expect(narration(page)).toHaveText(/Undo, or restart. Par was lost with move 1/);
  await button(page, "Restart").click();
  await button(page, "3: red").click();
  await cells.drag([0, 0], [1, 2]);
  await press(page, "4 ArrowDown ArrowRight Enter ArrowRight Enter");
  await expect(status(page)).toHaveText(/^Well done: 2 strokes/);
});

test("the package takes stamps as data, and says which made each move", async () => {
  const puzzle = { rules: "shapes", cells: [[3, 4, 2]], stamps: [[[null, 0]], [[3, 4]]] };
  const { moves } = await api.solve(puzzle);
  expect(moves.map(({ col, stamp, color }) => [col, stamp, color]).sort()).toEqual([
    [0, 1, 3],
    [1, 0, 2],
  ]);
  expect(await api.decode(await api.encode(puzzle))).toMatchObject(puzzle);
  for (const [stamps, kind] of [
    [[], "brush.count"],
    [[[]], "puzzle.side"],
    [[[[null]]], "brush.empty"],
    [[[[0, 3]]], "brush.mixed"],
    [[[[0], [0, 0]]], "brush.ragged"],
  ])
    await expect(api.solve({ ...puzzle, stamps })).rejects.toMatchObject({ kind });
  const two = { rules: "stampgrid", cells: [[2]], stamps: [[[null]], [[2]]] };
  await expect(api.solve(two)).rejects.toMatchObject({ kind: "brush.count" });
});

test("numbers are the problem's own signs", async ({ page }) => {
  await page.addInitScript(watchLabels);
  await open(page, `${await codeOf("2 1 BW WW", "bichrome")}&mode=peel&numbers`);
  await expect.poll(() => page.evaluate(() => window.labels?.slice(0, 4).join(""))).toBe("BWWW");
});
