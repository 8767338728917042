// Shortest plans in the page: the proof behind a replay, "Find the fewest", and what games and authors get from them.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import {
  api,
  button,
  codeOf,
  expect,
  narration,
  open,
  share,
  showOptions,
  slider,
  stall,
  status,
  test,
} from "./support.js";

/** A board whose fewest strokes are known, as an input for the custom stamp. */
function knownBoard(fewest) {
  const lines = readFileSync(join(root, "tests/samples/fewest-large.txt"), "utf8").split("\n");
  const [stamp, paper, , ...rows] = lines.map((line) => line.split(" ")).find((words) => words[2] === `${fewest}`);
  return [`${rows.length} ${rows.length} ${stamp} ${stamp} ${paper}`, ...rows.map((row) => [...row].join(" "))].join(
    "\n",
  );
}

/** Holds the full build back, so that the first answer comes from the small one. Returns a function that lets it in. */
async function holdFullBuild(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/full.*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

const stepCount = (page) => slider(page).getAttribute("max");

test("a proof arrives behind a replay, and leaves its plan and its step alone", async ({ page }) => {
  const release = await holdFullBuild(page);
  await open(page, `${await codeOf(knownBoard(100), "stamp")}&step=7`);
  await expect(status(page)).toContainText("at least");
  const steps = await stepCount(page);
  expect(Number(steps)).toBeGreaterThan(100);

  release();
  await expect(status(page)).toHaveText(`Possible: ${steps} strokes; the fewest is 100`);
  await expect(slider(page)).toHaveValue("7");
  expect(await stepCount(page)).toBe(steps);
  await button(page, "Show the plan of 100").click();
  await expect(status(page)).toHaveText("Possible: 100 strokes, the fewest possible");
});

test("Find the fewest shows the shortest plan, and the address keeps it", async ({ page }) => {
  await open(page, await codeOf(knownBoard(417), "stamp"));
  const before = page.url();
  await button(page, "Solve").click();
  await button(page, "Find the fewest").click();
  await expect(status(page)).toHaveText("Possible: 417 strokes, the fewest possible");
  await expect(button(page, "Find the fewest")).toBeHidden();
  await slider(page).fill("9");
  await expect.poll(() => page.url().length).toBeGreaterThan(before.length + 417);
  await expect(async () => {
    const copy = await page.context().newPage();
    await copy.goto(page.url());
    await expect(slider(copy)).toHaveAttribute("max", "417");
  }).toPass();
});

test("a game gets its par when the proof arrives", async ({ page }) => {
  const release = await holdFullBuild(page);
  await open(page, `${await codeOf(knownBoard(100), "stamp")}&mode=play-peel`);
  await expect(status(page)).toContainText("best known");
  release();
  await expect(status(page)).toHaveText("0 peels · par 100");
});

test("the search for the fewest shows both bounds, and can be canceled and started again", async ({ page }) => {
  await open(page, `${await codeOf(knownBoard(170), "stamp")}&step=0`);
  await expect(button(page, "Find the fewest")).toBeVisible();
  await stall(page, "improve");
  await button(page, "Find the fewest").click();
  await expect(page.getByText(/^Searching: the fewest is between \d+ and \d+$/)).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "40");
  await button(page, "Cancel").click();
  await button(page, "Find the fewest").click();
  await expect(status(page)).toHaveText("Possible: 170 strokes, the fewest possible");
});

test("Share's snippet keeps a proof and a par that the embed could not find", async ({ page, article }) => {
  const code = await codeOf(knownBoard(100), "stamp");
  await open(page, code);
  await button(page, "Solve").click();
  await expect(status(page)).toContainText(/fewest (possible|is 100)/);
  const snippet = await (await share(page, "Figure"))("HTML snippet");
  const [, shared] = snippet.match(/puzzle="([^"]+)"/);

  const tags = [code, shared].map(
    (puzzle) => `<peelback-player puzzle="${puzzle}" moves="" mode="play-peel"></peelback-player>`,
  );
  await page.goto(article(tags.join("")).address);
  const players = page.locator("peelback-player");
  await expect(status(players.nth(0))).toContainText("best known");
  await players.nth(1).scrollIntoViewIfNeeded();
  await expect(status(players.nth(1))).toHaveText("0 peels · par 100");
});

test("the package and the command find the same fewest strokes", async () => {
  for (const text of [knownBoard(100), knownBoard(283), knownBoard(1565)]) {
    const args = ["run", "--quiet", "--profile", "test", "--", "solve", "stamp", "--plan", "fewest", "--json"];
    const native = JSON.parse(execFileSync("cargo", args, { cwd: root, input: text, encoding: "utf8" }));
    expect(await api.solve((await api.parse(text, "stamp"))[0], { plan: "fewest" })).toEqual(native);
  }
});

const ROW = "2 6  3 3 3 3 3 3  3 3 3 3 3 3";

test("a hint says where par was lost, and goes back there", async ({ page }) => {
  await open(page, `${await codeOf(ROW, "bigbrush")}&mode=play-peel&moves=1,1 1,4 1,5`);
  await button(page, "Hint").click();
  await expect(narration(page)).toContainText("Par was lost with move 2");
  await button(page, "Go back").click();
  await expect(status(page)).toHaveText("1 peel · par 3");
  await button(page, "Hint").click();
  await expect(narration(page)).toHaveText(/only one position can ever free this cell.*You can still make par/);
  await expect(button(page, "Go back")).toBeHidden();
});

test("a finish over par is shown beside a shortest plan, which counts as a look at the solution", async ({ page }) => {
  await open(page, `${await codeOf(ROW, "bigbrush")}&mode=play-peel&moves=1,1 1,2 1,4 1,5`);
  await button(page, "Compare with a shortest plan").click();
  const moves = (name) => page.getByRole("region", { name }).getByRole("listitem");
  await expect(moves("Yours: 4")).toHaveText(["1", "2: spare", "3: spare", "4"]);
  await expect(moves("Shortest: 3").filter({ hasText: "new" }).getByRole("img")).toHaveAccessibleName(
    "row 1, column 3",
  );
  await expect(page.getByText("Your 2 spare moves can be replaced by 1.")).toBeVisible();
  const assists = await page.locator("peelback-player").evaluate((player) => player.content.session.state.game.assists);
  expect(assists.hasPeeked).toBe(true);
});

test("an author sees how hard the drawing is, and Random makes easy, hard and late pictures", async ({ page }) => {
  await open(page, await codeOf("2 4  3 4 5 5  3 4 5 5", "bigbrush"));
  await showOptions(page);
  const measures = page.getByRole("region", { name: "Difficulty" }).getByRole("definition");
  await expect(measures).toHaveText(["3", "3 rounds of peels", "1", "makes par in 8 of 8 tries"]);

  await open(page, await codeOf(`8 8 ${"1 ".repeat(64)}`, "bigbrush"));
  await expect(measures.first()).toHaveText("16");
  for (const [kind, words] of [
    ["easy", /makes par in 8 of 8/],
    ["hard", /needs at least/],
    ["sticks late", /^8 cells left$/],
  ]) {
    await page.getByLabel("Random puzzle").selectOption({ label: kind });
    await button(page, "Random").click();
    await expect(measures.filter({ hasText: words })).toBeVisible();
  }
});
