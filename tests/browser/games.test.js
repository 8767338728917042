import {
  board,
  button,
  claim,
  codeOf,
  expect,
  fromMenu,
  narration,
  open,
  PHONE,
  press,
  savedGame,
  share,
  showPuzzles,
  spell,
  status,
  test,
} from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";
const PIECES = "4 3  wbw .w. .b. .w.";
const play = async (page, text, rules, mode) => {
  await open(page, `${await codeOf(text, rules)}&mode=${mode}`);
  await expect(button(page, "Hint")).toBeVisible();
};

test.describe("by touch", () => {
  test.use(PHONE);

  test("peeling refuses two colors, and ends in success", async ({ page }) => {
    await play(page, COATS, "bigbrush", "play-peel");
    const cells = board(page, 2, 3);
    await cells.tap(0, 1);
    await expect(narration(page)).toHaveText(/column 2 is red, but the one at row 1, column 3 is sky blue/);
    await cells.tap(0, 0);
    await cells.tap(0, 1);
    await expect(status(page)).toHaveText(/^Well done: 2 peels/);
  });

  test("pieces are laid and taken back", async ({ page }) => {
    await play(page, PIECES, "triminoes", "play-paint");
    const cells = board(page, 4, 3);
    await cells.tap(2, 1);
    await cells.shows("121 .#. .#. .#.");
    await cells.tap(3, 1);
    await cells.shows("121 .1. .2. .1.");
    await cells.tap(0, 0);
    await cells.tap(1, 1);
    await expect(status(page)).toHaveText(/^Well done/);
  });

  test("a challenge and its answer are sent with no clipboard and no share sheet", async ({ page }) => {
    await page.addInitScript(() => {
      delete Navigator.prototype.clipboard;
      delete Navigator.prototype.share;
    });
    await open(page, await codeOf(COATS, "bigbrush"));
    const challenge = await (await share(page, "Challenge"))("Challenge link");
    await button(page, "Copy: Challenge link").tap();
    await expect(page.getByText(/^Copied|copy it$/)).toBeVisible();

    await page.goto("about:blank");
    await page.goto(challenge);
    await expect(status(page)).toHaveText("0 strokes · par 2");
    const cells = board(page, 2, 3);
    await button(page, "4: sky blue").tap();
    await cells.tap(0, 1);
    await button(page, "3: red").tap();
    await cells.tap(0, 0);
    await expect(status(page)).toHaveText(/^Well done: 2 strokes/);
    await expect(button(page, "Send my result")).toBeInViewport({ ratio: 1 });
    await button(page, "Send my result").tap();
    await expect(page.getByRole("textbox", { name: "My result" })).toHaveValue(/2 strokes · par 2/);
    await page.goto(await page.getByRole("textbox", { name: "Result link" }).inputValue());
    await expect(page.getByText("The sender finished this in 2 moves.")).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
    await cells.shows("334 334");
    await button(page, "Draw one back").tap();
    await expect(page.getByText("then press Share")).toBeVisible();
    await expect(button(page, "Share")).toBeInViewport();
  });
});

for (const [text, rules, mode, keys] of [
  [COATS, "bigbrush", "play-paint", "3 Enter Control+z ArrowRight 4 Enter ArrowLeft 3 Space"],
  [COATS, "bigbrush", "play-peel", "Enter ArrowRight Enter"],
  [PIECES, "triminoes", "play-paint", "Enter ArrowRight ArrowDown Enter"],
]) {
  test(`the keyboard alone finishes ${mode} in ${rules}`, async ({ page }) => {
    await play(page, text, rules, mode);
    const canvas = page.locator("canvas.board");
    while (!(await canvas.evaluate((canvas) => canvas.matches(":focus")))) await press(page, "Tab");
    await press(page, keys);
    await expect(status(page)).toHaveText(/^Well done: 2 /);
  });
}

for (const [text, rules, size] of [
  ["3 2 WBB WWB WWB", "bichrome", [3, 3]],
  ["2 5 2 3 0  3 3 4 4 4  3 3 4 4 4", "stamp", [2, 5]],
]) {
  test(`hints lead from a bad start to the end in ${rules}: first where to look, then what to select`, async ({
    page,
  }) => {
    await play(page, text, rules, "play-paint");
    const cells = board(page, ...size);
    await cells.click(1, 0);
    await cells.click(0, 3 % size[1]);
    await button(page, "Hint").click();
    await expect(narration(page)).toHaveText(/^Par was lost with move/);
    for (let left = 6; left > 0 && !(await status(page).textContent()).startsWith("Well done"); left--) {
      await button(page, "Hint").click();
      await expect(narration(page)).toHaveText(/^Look at/);
      await button(page, "Hint").click();
      await expect(narration(page)).not.toHaveText(/^Look at/);
      const [row, col] = (await narration(page).textContent()).match(/\d+/g);
      await cells.click(row - 1, col - 1);
    }
    await expect(status(page)).toHaveText(/^Well done/);
  });
}

test("a game has one instruction, and no second picture of what the board shows", async ({ page }) => {
  await play(page, COATS, "bigbrush", "play-peel");
  await expect(page.getByText(/peel (it|them) off/i)).toHaveText([/^Tap the middle of 2×2 cells/]);
  await expect(page.locator("canvas:visible")).toHaveCount(1);
});

test("the result of a game that cannot be done marks the proof", async ({ page }) => {
  await play(page, "2 3  3 3 4  3 3 5", "bigbrush", "play-paint&exercise");
  await board(page, 2, 3).click(0, 0);
  await expect(status(page)).toHaveText("1 stroke");
  await claim(page, board(page, 2, 3), [
    [0, 2],
    [1, 2],
  ]);
  await page.goto(await (await share(page, "Result"))("Result link, with the answer"));
  await expect(page.getByText("this cannot be done")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("cell", { name: /wildcard/ })).toHaveCount(4);
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(2);
});

test("in Triminoes a hint first points at a misplaced piece", async ({ page }) => {
  await play(page, "3 5  wbw.. .wbw. ..wbw", "triminoes", "play-paint&moves=1,3,down");
  await button(page, "Hint").click();
  await expect(narration(page)).toHaveText(/The piece at row 1, column 3 is in the way/);
});

test("getting stuck on an impossible picture is the proof", async ({ page }) => {
  await play(page, "2 3  3 3 4  3 3 5", "bigbrush", "play-peel&exercise");
  await expect(page.getByText(/^Impossible|par \d/)).toBeHidden();
  await board(page, 2, 3).click(0, 0);
  await expect(narration(page)).toHaveText(/Getting stuck is the proof/);
  await expect(page.getByRole("button", { name: /^Show the/ })).toHaveText(["Show the proof"]);
});

test("where nothing peels at all, the player has to say so", async ({ page }) => {
  await play(page, "2 2 BW WB", "bichrome", "play-peel&exercise");
  await expect(status(page)).toHaveText("0 peels");
  await claim(page);
  await expect(status(page)).toHaveText("Impossible: you are right");
});

test("a win over par counts, is painted from the player's own moves, shows its layers, and invites another try", async ({
  page,
}) => {
  await page.clock.install();
  await play(page, "2 4  3 3 3 3  3 3 3 3", "bigbrush", "play-peel");
  const cells = board(page, 2, 4);
  await page.locator("canvas.board").focus();
  await press(page, "ArrowRight Enter ArrowLeft Enter ArrowRight ArrowRight");
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 60_000);
  await press(page, "Enter");
  await expect(status(page)).toHaveText("Well done: 3 peels · par 2");
  const [seen, said] = [new Set(), new Set()];
  while (!(await button(page, "Layers").getAttribute("aria-pressed")).includes("true")) {
    seen.add(spell((await cells.look()).colors));
    said.add(await narration(page).innerText());
    await page.clock.runFor(100);
  }
  // The last peel, on the right, is the first stroke. Sheets in the air hide the steps between.
  expect([...seen].join()).toMatch(/____ ____,.*__[#3]{2} __[#3]{2},.*3333 3333/);
  expect(said).toContain("Your peels, in reverse, paint the picture.");
  await page.clock.resume();
  await expect(narration(page)).toHaveText(/^That counts. But it can be done in 2/);
  await button(page, "Try again").click();
  await cells.shows("3333 3333");
  await expect(status(page)).toHaveText("0 peels · par 2");
});

for (const [rules, mode, ...texts] of [
  ["bigbrush", "play-peel", COATS, "2 3  3 3 4  3 4 4"],
  ["bigbrush", "play-paint", COATS, "2 3  3 3 4  3 4 4"],
  ["triminoes", "play-paint", PIECES, "4 3  wbw .w. .b. ..."],
]) {
  test(`a riddle in ${rules}, ${mode}, reads the same for both answers, in the page and in Share`, async ({ page }) => {
    const heard = [];
    for (const text of texts) {
      await page.goto("about:blank");
      await play(page, text, rules, `${mode}&exercise`);
      const trees = [];
      for (const name of ["Undo", "Hint", "This is impossible", "Cancel", "Menu", "Share"]) {
        await button(page, name).click({ force: true });
        if (name === "Share") await expect(page.getByRole("textbox").first()).toBeVisible();
        await expect(page.locator("progress:visible")).toHaveCount(0);
        await expect(page.locator("td").last()).toBeAttached();
        // Only the cells, the links to them, and the place that a hint names may differ.
        const tree = await page.locator("body").ariaSnapshot();
        trees.push(tree.replace(/^.*(- '?(row|cell) |http:).*\n/gm, "").replace(/row \d, column \d/g, "a cell"));
      }
      heard.push(trees);
    }
    expect(heard[0]).toEqual(heard[1]);
    expect(heard[0][1]).toContain("Look at a cell");
  });
}

test("a wrong claim is refuted, outlasts a reload, and costs the star", async ({ page }) => {
  await showPuzzles(page);
  await page.getByRole("button", { name: /Dotted line/ }).click();
  await expect(page.getByRole("heading", { name: /Dotted line.*Possible or not/ })).toBeVisible();
  await button(page, "This is impossible").click();
  await page.locator("canvas.board").focus();
  await press(page, "ArrowDown ArrowDown ArrowDown Enter");
  await button(page, "Check my proof").click();
  await expect(narration(page)).toHaveText(/^That is no proof.* Cells with no mark match anything/);
  await savedGame(page);
  await page.reload();
  await expect(status(page)).toHaveText("0 peels · 1 wrong claim");
  await button(page, "Cancel").click();
  await claim(
    page,
    board(page, 4, 4),
    [0, 1, 2, 3].map((col) => [3, col]),
  );
  await expect(status(page)).toHaveText("Impossible: you are right · 1 wrong claim");
  await page.getByRole("button", { name: /^\d+ of 60$/ }).click();
  await expect(page.getByRole("button", { name: /Dotted line/ })).toHaveAccessibleName(/Done$/);
});

test("until a riddle is over, neither Share nor the menu offers its answer", async ({ page }) => {
  await play(page, COATS, "bigbrush", "play-peel&exercise");
  await fromMenu(page, "Share");
  await expect(page.locator("dialog .tabs button:visible")).toHaveText(["Challenge"]);
  await press(page, "Escape");
  await button(page, "Menu").click();
  await expect(page.locator(".menu button:visible")).toHaveText(["Share", "Paint it yourself"]);
});

test("a 2×2 stamp lands around the grid point that is pressed", async ({ page }) => {
  await play(page, COATS, "bigbrush", "play-peel");
  for (const off of [-0.35, 0.35]) {
    await board(page, 2, 3).click(0.5 + off, 0.5 + off);
    await expect(narration(page)).toHaveText(/^Peeled the stroke at row 1, column 1. Its cells are striped now/);
    await button(page, "Undo").click();
  }
});

test("the solution waits behind Give up, and the game goes on after it", async ({ page }) => {
  await play(page, COATS, "bigbrush", "play-peel");
  await board(page, 2, 3).click(0, 0);
  await expect(button(page, "This is impossible")).toBeHidden();
  await button(page, "Give up").press("Enter");
  await expect(status(page)).toHaveText(/^Possible/);
  await expect(page.locator("canvas.board")).toBeFocused();
  await button(page, "Back to my game").click();
  await expect(status(page)).toHaveText(/^1 peel/);
});

test("a solved gallery puzzle is ticked, and Next leads on", async ({ page }) => {
  await showPuzzles(page);
  await page.getByRole("button", { name: /^2\. Two coats/ }).click();
  await expect(button(page, "Hint")).toBeVisible();
  await page.locator("canvas.board").focus();
  await press(page, "ArrowRight 5 Enter ArrowLeft 3 Enter");
  await button(page, "Next").click();
  await expect(page).toHaveTitle("White comes last · Peelback");
  await page.reload();
  await button(page, "3 of 60").click();
  await expect(page.getByRole("button", { name: /Perfect$/ })).toHaveText([/Two coats/]);
});
