import { board, button, codeOf, expect, narration, open, PHONE, press, share, status, test } from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";
const PIECES = "4 3  wbw .w. .b. .w.";
const play = async (page, text, rules, mode) => {
  await open(page, `${await codeOf(text, rules)}&mode=${mode}`);
  await expect(button(page, "Hint")).toBeVisible();
};

test.describe("by touch", () => {
  test.use(PHONE);

  test("peeling refuses a mixed window, and ends in success", async ({ page }) => {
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
    const challenge = await (await share(page, "Challenge a friend"))("Challenge link");
    await button(page, "Copy: Challenge link").tap();
    await expect(page.getByText(/^Copied|copy it$/)).toBeVisible();

    await page.goto("about:blank");
    await page.goto(challenge);
    await expect(status(page)).toHaveText(/^0 strokes · challenge: 2/);
    const cells = board(page, 2, 3);
    await button(page, "4: sky blue").tap();
    await cells.tap(0, 1);
    await button(page, "3: red").tap();
    await cells.tap(0, 0);
    await expect(status(page)).toHaveText(/^Well done: 2 strokes/);
    await expect(button(page, "Send my result")).toBeInViewport({ ratio: 1 });
    await button(page, "Send my result").tap();
    await page.goto(await page.getByRole("textbox", { name: "Result link" }).inputValue());
    await expect(page.getByText("The sender finished this in 2 moves. The challenge was 2.")).toBeVisible();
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

for (const [text, rules, size, picture] of [
  ["3 2 WBB WWB WWB", "bichrome", [3, 3], "122 112 112"],
  ["2 5 2 3 0  3 3 4 4 4  3 3 4 4 4", "stamp", [2, 5], "33444 33444"],
]) {
  test(`hints lead from a bad start to the end in ${rules}: first where to look, then what to select`, async ({
    page,
  }) => {
    await play(page, text, rules, "play-paint");
    const cells = board(page, ...size);
    await cells.click(1, 0);
    await cells.click(0, 3 % size[1]);
    for (let left = 6; left > 0 && !(await status(page).textContent()).startsWith("Well done"); left--) {
      await button(page, "Hint").click();
      await expect(narration(page)).toHaveText(/^Look at/);
      await button(page, "Hint").click();
      await expect(narration(page)).not.toHaveText(/^Look at/);
      const [row, col] = (await narration(page).textContent()).match(/\d+/g);
      await cells.click(row - 1, col - 1);
    }
    await cells.shows(picture);
  });
}

test("a peel game's header speaks of peeling", async ({ page }) => {
  await play(page, COATS, "bigbrush", "play-peel");
  await expect(page.locator(".brief .line p")).toHaveText(/^\s*Peel the picture off/);
});

test("the result of a game that cannot be done marks the proof", async ({ page }) => {
  await play(page, "2 3  3 3 4  3 3 5", "bigbrush", "play-paint&exercise");
  await board(page, 2, 3).click(0, 0);
  await expect(status(page)).toHaveText("1 stroke");
  await button(page, "This is impossible").click();
  await button(page, "Send my result").click();
  await page.goto(await page.getByRole("textbox", { name: "Result link" }).inputValue());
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
  await expect(page.getByText(/^Impossible|best known/)).toBeHidden();
  await board(page, 2, 3).click(0, 0);
  await expect(narration(page)).toHaveText(/Getting stuck is the proof/);
  await expect(page.getByRole("button", { name: /^Show the/ })).toHaveText(["Show the proof"]);
});

test("where nothing peels at all, the player has to say so", async ({ page }) => {
  await play(page, "2 2 BW WB", "bichrome", "play-peel&exercise");
  await expect(status(page)).toHaveText("0 peels");
  await button(page, "This is impossible").click();
  await expect(status(page)).toHaveText("Impossible: you are right");
});

test("a 2×2 stamp lands around the grid point that is pressed", async ({ page }) => {
  await play(page, COATS, "bigbrush", "play-peel");
  await board(page, 2, 3).click(0.6, 0.6);
  await expect(narration(page)).toHaveText("Peeled the window at row 1, column 1.");
});

test("the solution waits behind Give up, and the game goes on after it", async ({ page }) => {
  await play(page, COATS, "bigbrush", "play-peel");
  await board(page, 2, 3).click(0, 0);
  await button(page, "This is impossible").click();
  await expect(narration(page)).toHaveText(/this one can be done/);
  await button(page, "Give up").press("Enter");
  await expect(status(page)).toHaveText(/^Possible/);
  await expect(page.locator("canvas.board")).toBeFocused();
  await button(page, "Back to my game").click();
  await expect(status(page)).toHaveText(/^1 peel/);
});

test("a solved gallery puzzle is ticked, and Next leads on", async ({ page }) => {
  await open(page);
  await button(page, "Gallery").click();
  await page.getByRole("button", { name: /^2\. Two coats/ }).click();
  await expect(button(page, "Hint")).toBeVisible();
  await page.locator("canvas.board").focus();
  await press(page, "ArrowRight 5 Enter ArrowLeft 3 Enter");
  await button(page, "Next").click();
  await expect(page).toHaveTitle("White comes last · Peelback");
  await page.reload();
  await button(page, "Gallery").click();
  await expect(page.getByRole("button", { name: /Done$/ })).toHaveText([/Two coats/]);
});
