// What is on the screen survives every way out and back: a reload, a link, a snippet and a second tab.

import {
  api,
  board,
  button,
  claim,
  codeOf,
  expect,
  fromMenu,
  mosaic,
  narration,
  open,
  paste,
  pickRules,
  press,
  saved,
  savedGame,
  share,
  showOptions,
  showPuzzles,
  slider,
  stall,
  startCheck,
  status,
  stored,
  test,
} from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";
const BLOCKS = "2 6  3 3 4 4 5 5  3 3 4 4 5 5";

async function play(page, text = BLOCKS, options = "") {
  await open(page, `${await codeOf(text, "bigbrush")}&mode=play-peel${options}`);
  await expect(button(page, "Hint")).toBeVisible();
  return board(page, 2, Number(text.split(" ")[1]));
}

const games = (page, count) => expect.poll(() => stored(page, "progress")).toHaveLength(count);

/** What a person can read off a player. What a game last said and pointed at passes, so that is left out. */
async function screen(page) {
  const shown = async (locator) => ((await locator.isVisible()) ? locator.innerText() : null);
  const isReplay = await slider(page).isVisible();
  const cells = await page.locator("peelback-player").first().locator("td").allTextContents();
  return {
    cells: isReplay ? cells : cells.map((cell) => cell.replace(", marked", "")),
    status: await status(page).textContent(),
    step: await shown(page.locator(".count").first()),
    narration: isReplay ? await narration(page).textContent() : null,
    buttons: await Promise.all(["Hint", "Restart", "Back to my game"].map((name) => button(page, name).isVisible())),
  };
}

for (const [seed, text, rules] of [
  [1, "3 4  3 3 4 4  3 5 5 4  1 5 5 4", "bigbrush"],
  [2, "4 2 BBWW BBBW WBBW WWWW", "bichrome"],
  [3, "3 4 1 2 1  1 3 3 1  4 4 3 1  1 1 1 1", "stamp"],
  [4, "3 5  wbw.. .wbw. ..wbw", "triminoes"],
]) {
  test(`a random session of ${rules} comes back through a link, a snippet and a reload`, async ({
    page,
    browser,
    article,
  }) => {
    let state = seed;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return (state >> 4) % count;
    };
    const [rows, cols] = await api.parse(text, rules).then(([{ cells }]) => [cells.length, cells[0].length]);
    const click = () => board(page, rows, cols).click(below(rows), below(cols));
    async function changeMode() {
      const items = page.getByRole("dialog").getByRole("button", { name: /yourself$|^Edit/ });
      await expect(page.getByRole("dialog")).toBeVisible();
      const item = items.nth(below(await items.count()));
      const isEdit = (await item.innerText()).startsWith("Edit");
      await item.click();
      await expect(button(page, isEdit ? "Solve" : "Give up").or(button(page, "Try again"))).toBeVisible();
    }
    const names = [
      "Solve",
      "Edit",
      "Menu",
      "Menu",
      "Undo",
      "Restart",
      "Give up",
      "Back to my game",
      "Last step",
      "Previous step",
    ];
    const stranger = await browser.newPage({ locale: "en-US", viewport: { width: 1000, height: 700 } });
    await open(page, await codeOf(text, rules));

    for (let round = 0; round < 5; round++) {
      for (let action = 0; action < 5; action++) {
        const controls = [
          ...names.map((name) => button(page, name).last()),
          [button(page, "Show the code"), button(page, "Peel"), button(page, "Paint")][below(3)],
        ];
        const usable = await Promise.all(controls.map(async (it) => (await it.isVisible()) && it.isEnabled()));
        const offered = controls.filter((_, at) => usable[at]);
        const control = offered[below(offered.length + 4)];
        const name = await control?.evaluate((it) => it.ariaLabel ?? it.textContent);
        await (control ? control.click() : click());
        if (name === "Menu") await changeMode();
        if (/^(Solve|Give up|Show the code|Peel$|Paint$)/.test(name)) {
          // A step back ends the playing. A proof may have no steps, and so no button for that.
          await expect(status(page)).toHaveText(/^(Possible|Impossible$)/);
          await page.locator("canvas.board").press("ArrowLeft");
        }
      }
      await page.mouse.move(0, 0);
      await expect(async () => {
        await stranger.goto("about:blank");
        await stranger.goto(page.url());
        await expect(stranger.locator("td")).toHaveCount(rows * cols + 1);
        await expect(stranger.locator("progress")).toBeHidden();
        expect(await screen(stranger)).toEqual(await screen(page));
      }).toPass({ timeout: 60_000 });
      const shown = await screen(page);

      if (shown.step) {
        await stranger.goto(article(await (await share(page, "Figure"))("HTML snippet")).address);
        await expect.poll(() => screen(stranger)).toEqual({ ...shown, buttons: [false, false, false] });
      }
      await page.reload();
      await expect.poll(() => screen(page)).toEqual(shown);
    }
    await stranger.close();
  });
}

test("a friend's link to play on shows their moves, and one's own are kept", async ({ page, browser }) => {
  const friend = await browser.newPage({ locale: "en-US" });
  const mine = await play(page);
  await friend.goto(page.url());
  await board(friend, 2, 6).click(0, 4);
  const link = await (await share(friend, "Link"))("Link to play on from here");
  await friend.close();
  await mine.click(0, 0);
  await games(page, 1);

  await page.goto(link);
  await mine.shows("3344?? 3344??");
  await mine.click(0, 2);
  await games(page, 2);
  await showPuzzles(page, "My games");
  await page.getByRole("button", { name: /1 peel · par 3/ }).click();
  await mine.shows("??4455 ??4455");
});

test("after Restart or Give up and a reload, the moves can still be brought back", async ({ page }) => {
  const cells = await play(page);
  await cells.click(0, 0);
  await button(page, "Restart").click();
  await page.reload();
  await button(page, "Undo").click();
  await cells.shows("??4455 ??4455");
  await button(page, "Restart").click();
  await button(page, "Give up").click();
  await page.reload();
  await button(page, "Back to my game").click();
  await button(page, "Undo").click();
  await cells.shows("??4455 ??4455");
});

test("two tabs that play one puzzle each keep their moves", async ({ page, context }) => {
  const second = await context.newPage();
  const [a, b] = [await play(page), await play(second)];
  await a.click(0, 0);
  await b.click(0, 4);
  await games(page, 2);
  await Promise.all([page.reload(), second.reload()]);
  await a.shows("??4455 ??4455");
  await b.shows("3344?? 3344??");
  await a.click(0, 2);
  await a.shows("????55 ????55");
  await savedGame(page);
  await games(page, 2);
});

test("a gallery puzzle gets its tick however it was opened or won, and a right call is saved", async ({ page }) => {
  const cells = await play(page, "2 3  3 3 5  3 3 5");
  await cells.click(0, 0);
  await cells.click(0, 2);
  await showPuzzles(page);
  await page.getByRole("button", { name: /One dot/ }).click();
  await claim(page);
  await expect.poll(async () => (await stored(page, "progress")).length).toBe(4);
  await showPuzzles(page);
  await expect(page.getByRole("button", { name: /Perfect$/ })).toHaveText([/Two coats/, /One dot/]);
  await button(page, "My games").click();
  await page.getByRole("button", { name: /^One dot Impossible/ }).click();
  await expect(status(page)).toHaveText("Impossible: you are right");
});

test("a reload keeps a replay at its step, direction and speed", async ({ page }) => {
  await open(page, await codeOf(BLOCKS, "bigbrush"));
  await button(page, "Solve").click();
  await slider(page).fill("2");
  await page.locator("canvas.board").press("d");
  await page.getByLabel("Speed").selectOption("4");
  await page.reload();
  await expect(slider(page)).toHaveValue("1");
  await expect(button(page, "Paint")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Speed")).toHaveValue("4");
});

test("a reload keeps the verdict on an output, once its board is in Draw", async ({ page }) => {
  await open(page, await codeOf(COATS, "bigbrush"));
  await startCheck(page);
  await page.getByLabel("Your program's output").fill("2\n1 1 3\n1 2 4");
  await button(page, "Check it").click();
  await button(page, "Open this board in Draw").click();
  const verdict = page.getByText(/^Wrong answer.*works if it is reversed/);
  await expect(verdict).toBeVisible();
  await page.reload();
  await expect(verdict).toBeVisible();
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(2);
});

test("a reload keeps a game whose code is too long for the address", async ({ page }) => {
  await open(page);
  await paste(page, mosaic(70));
  await button(page, "Edit").click();
  await fromMenu(page, "Peel it yourself");
  await expect(status(page)).toHaveText(/^0 peels/);
  await press(page, "Enter");
  await expect(status(page)).toHaveText(/^1 peel/);
  await page.reload();
  await expect(status(page)).toHaveText(/^1 peel/);
  expect(page.url()).not.toContain("#");
});

test("a reload keeps a replay of a large draft, which is not copied into the history", async ({ page }) => {
  await open(page);
  await paste(page, mosaic(600));
  await expect(status(page)).toHaveText(/^Possible/);
  await button(page, "First step").click();
  await button(page, "Next step").click();
  await expect.poll(() => page.evaluate(() => history.state.query)).toBe("mode=peel&step=1&story=");
  expect(await page.evaluate(() => JSON.stringify(history.state).length)).toBeLessThan(200);
  await expect.poll(() => stored(page, "drafts")).toHaveLength(1);
  await page.reload();
  await expect(slider(page)).toHaveValue("1");
  await expect(page.getByText("The cells of the 600×600 board")).toBeAttached();
});

test("a large board that is pasted survives a reload while it is being solved", async ({ page }) => {
  await open(page);
  await stall(page);
  await paste(page, mosaic(300));
  await expect(button(page, "Cancel")).toBeVisible();
  await expect.poll(() => stored(page, "drafts")).toHaveLength(1);
  await page.reload();
  await expect(page.getByText("The cells of the 300×300 board")).toBeAttached();
});

test("Draw one back keeps an import, and starts without its title", async ({ page }) => {
  await open(page);
  await paste(page, COATS);
  await expect(status(page)).toHaveText(/^Possible/);
  await page.goto(`index.html#${await codeOf("2 2  5 5  5 5", "bigbrush")}&moves=1,1,5&step=1&result=1`);
  await button(page, "Draw one back").click();
  await saved(page, "111 111");
  await saved(page, "334 334");

  await button(page, "Share").click();
  await page.getByLabel("Title").fill("Mine");
  await press(page, "Tab Escape");
  await expect(page).toHaveTitle("Mine · Peelback");
  await page.goto(`index.html#${await codeOf("2 2  5 5  5 5", "bigbrush")}&moves=1,1,5&step=1&result=1`);
  await button(page, "Draw one back").click();
  await expect(page.getByText("then press Share")).toBeVisible();
  await expect(page).toHaveTitle("Peelback");
});

test("making the board smaller keeps the whole drawing too, and adds one draft however many steps it takes", async ({
  page,
}) => {
  await open(page);
  await paste(page, BLOCKS);
  await button(page, "Edit").click();
  await showOptions(page);
  for (const [columns, cells] of [
    ["4", "3344 3344"],
    ["2", "33 33"],
  ]) {
    await page.getByLabel("Columns").fill(columns);
    await press(page, "Tab");
    await saved(page, cells);
  }
  await saved(page, "334455 334455");
  expect(await stored(page, "drafts")).toHaveLength(2);
});

test("a repair keeps the picture that it mends", async ({ page }) => {
  await open(page);
  await paste(page, "2 2  3 3  3 4");
  await button(page, "Change 1 cell to make it possible").click();
  await saved(page, "33 33");
  await saved(page, "33 34");
});

test("another board comes without the last one's errors and zoom", async ({ page }) => {
  await open(page);
  await paste(page, mosaic(30));
  await button(page, "Edit").click();
  await showOptions(page);
  await page.getByLabel("Rows").fill("5000");
  await press(page, "Tab");
  await paste(page, "2 2\n1 x\n1 1");
  await expect(page.getByRole("alert")).toHaveCount(2);
  await button(page, "Zoom in").click();
  await button(page, "Random").click();
  await expect(button(page, "Fit the board")).toBeHidden();
  await page.getByLabel("Rows").fill("5000");
  await press(page, "Tab");
  await pickRules(page, "Triminoes");
  await expect(page.getByLabel("Top-left cell is black")).toBeVisible();
  await expect(page.getByText(/each side must be|Expected a color/)).toHaveCount(0);
});

test("Solve takes along a rectangle that the keyboard has not finished", async ({ page }) => {
  await open(page, await codeOf("2 3  1 1 1  1 1 1", "bigbrush"));
  await page.locator("canvas.board").focus();
  await press(page, "r Enter ArrowRight");
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText("Impossible");
});

test("after a link with moves on a larger board, Solve still shows a short plan", async ({ page }) => {
  const puzzle = {
    rules: "stamp",
    stamp: { rows: 3, cols: 3 },
    paper: 1,
    cells: Array.from({ length: 66 }, () => Array(66).fill(1)),
  };
  for (const row of [0, 1, 2]) puzzle.cells[row].fill(3, 0, 3);
  for (const row of [30, 31, 32]) puzzle.cells[row].fill(4, 31, 34);
  expect((await api.solve(puzzle, { plan: "quick" })).moves.length).toBeGreaterThan(2);
  await open(page, `${await api.encode(puzzle)}&moves=1,1,3`);
  await expect(status(page)).toHaveText(/^Possible/);
  await button(page, "Edit").click();
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText("Possible: 2 strokes, the fewest possible");
});
