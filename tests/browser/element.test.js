// <peelback-player> on other people's pages.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  api,
  board,
  button,
  claim,
  codeOf,
  dist,
  expect,
  narration,
  PHONE,
  spell,
  status,
  survey,
  test,
} from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";
const tag = (attributes = "") => `<peelback-player rules="bigbrush" ${attributes}>${COATS}</peelback-player>`;
const player = (page) => page.locator("peelback-player").first();
const change = (page, name, value) => player(page).evaluate((it, pair) => it.setAttribute(...pair), [name, value]);
const local = { script: pathToFileURL(join(dist, "peelback.js")).href };

test("the script is at most 280 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(dist, "peelback.js"))).length).toBeLessThanOrEqual(280_000);
});

test("it works from file://, in a sandboxed frame, and under a policy that refuses workers", async ({
  page,
  article,
  site,
}) => {
  await page.goto(pathToFileURL(article(tag('step="2"'), local).file).href);
  await board(page, 2, 3).shows("334 334");

  const policy = `default-src 'none'; script-src ${site} 'wasm-unsafe-eval'`;
  await page.goto(
    article(tag('step="1"'), { head: `<meta http-equiv="Content-Security-Policy" content="${policy}">` }).address,
  );
  await board(page, 2, 3).shows("_44 _44");

  const source = `${site}embed.html#${await codeOf(COATS, "bigbrush")}&mode=peel&step=1`;
  await page.goto(
    article(`<iframe sandbox="allow-scripts" src="${source}" width="600" height="480"></iframe>`).address,
  );
  await board(page.frameLocator("iframe"), 2, 3).shows("??4 ??4");
});

test("it works in Firefox", async ({ article, firefox }) => {
  const page = await firefox();
  await page.goto(article(tag('step="2"')).address);
  await page.waitForFunction(() => document.querySelector("peelback-player").steps === 2);
  const canvas = await page.waitForSelector("peelback-player >>> canvas.board");
  await expect.poll(async () => spell((await canvas.evaluate(survey, [2, 3])).colors)).toBe("334 334");
});

test("thirty players share one module and one worker, and all load without being scrolled to", async ({
  page,
  article,
}) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => {
      window.compiled = (window.compiled ?? 0) + 1;
      return compile(bytes);
    };
  });
  await page.goto(article(tag().repeat(30)).address);
  await expect
    .poll(() => page.locator("peelback-player").evaluateAll((all) => all.map(({ steps }) => steps)))
    .toEqual(Array(30).fill(2));
  expect([page.workers().length, await page.evaluate(() => window.compiled)]).toEqual([1, 1]);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
});

test("wishes made before ready are remembered, and no event bubbles", async ({ page, article }) => {
  await page.goto(article("").address);
  const log = await page.evaluate(async (html) => {
    document.body.innerHTML = html;
    const player = document.body.firstChild;
    const log = [[player.steps, player.solution]];
    const next = (type) => new Promise((resolve) => player.addEventListener(type, resolve, { once: true }));
    player.step = 1;
    log.push([(await next("ready")).bubbles, player.step, player.steps, player.solution.moves[0]]);
    player.play();
    const { bubbles, detail } = await next("step");
    return [...log, [bubbles, detail]];
  }, tag());
  expect(log).toEqual([
    [0, null],
    [false, 1, 2, { row: 0, col: 1, rows: 2, cols: 2, color: 4 }],
    [false, { step: 2, mode: "paint", move: { row: 0, col: 0, rows: 2, cols: 2, color: 3 } }],
  ]);
});

test("changing an attribute takes effect", async ({ page, article }) => {
  await page.goto(article(tag()).address);
  const cells = board(page, 2, 3);
  await cells.shows("___ ___");
  await change(page, "step", "1");
  await cells.shows("_44 _44");
  await change(page, "mode", "peel");
  await cells.shows("??4 ??4");
  await change(page, "mode", "paint");
  await change(page, "moves", "1,1,5");
  await cells.shows("55_ 55_");
  await expect(narration(page)).toHaveText(/6 cells differ from the picture/);
  await change(page, "caption", "Mine");
  await expect(narration(page)).toHaveText("Mine");
  await change(page, "playground", "play/index.html");
  await expect(page.getByRole("link")).toHaveAttribute("href", /\/play\/index.html#1/);
  expect(await api.encode(await api.decode(await page.getByRole("link").getAttribute("href")))).toBe(
    await codeOf(COATS, "bigbrush"),
  );
  await change(page, "lang", "zh");
  await expect(status(page)).toHaveText(/^有解/);
  await change(page, "controls", "none");
  await expect(page.getByRole("button")).toHaveCount(0);
  await change(page, "puzzle", await codeOf("2 2  5 5  5 5", "bigbrush"));
  await board(page, 2, 2).shows("55 55");
});

test("a bad code or attribute shows its message in the box, and mending it recovers", async ({ page, article }) => {
  await page.goto(article('<peelback-player puzzle="1AQID"></peelback-player>').address);
  await expect(page.getByRole("alert")).toHaveText(/cut short or mistyped/);
  await change(page, "puzzle", await codeOf(COATS, "bigbrush"));
  await board(page, 2, 3).shows("___ ___");
  await change(page, "moves", "9,9,1");
  await expect(page.getByRole("alert")).toHaveText('Move 1, "9,9,1", does not fit on the board.');
  await change(page, "moves", "1,1,3");
  await expect(page.getByRole("slider")).toHaveAttribute("max", "1");
});

test("an editable player draws and solves", async ({ page, article }) => {
  await page.goto(article(tag("editable")).address);
  await board(page, 2, 3).click(0, 2);
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText("Impossible");
  await expect(button(page, "Change 1 cell to make it possible")).toBeVisible();
});

test("an exercise hides the verdict until the reader commits, and fires solved", async ({ page, article }) => {
  await page.goto(
    article('<peelback-player rules="bichrome" mode="play-paint" exercise hints="off">2 2 BW WB</peelback-player>')
      .address,
  );
  await expect(status(page)).toHaveText("0 strokes");
  await expect(button(page, "Hint")).toBeHidden();
  await player(page).evaluate((it) => it.addEventListener("solved", ({ detail }) => (window.solved = detail)));
  await claim(page);
  await expect(status(page)).toHaveText("Impossible: you are right");
  expect(await page.evaluate(() => window.solved)).toEqual({ possible: false, moves: [] });
});

test("host styles do not reach in, but variables do, and a closed <details> opens to full size", async ({
  page,
  article,
  site,
}) => {
  const head = `<style>* { font-size: 60px; direction: rtl; letter-spacing: 9px } canvas, button { display: none !important } html { --peelback-height: 400px; --peelback-background: rgb(1, 2, 3) }</style><script src="${site}peelback.js"></script>`;
  await page.goto(article(`<details><summary>More</summary>${tag('step="2"')}</details>`, { head }).address);
  await page.getByText("More").click();
  await board(page, 2, 3).shows("334 334");
  expect((await player(page).boundingBox()).height).toBe(400);
  await expect(status(page)).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator(".player")).toHaveCSS("background-color", "rgb(1, 2, 3)");
});

test("arrow keys step the player and do not reach the page", async ({ page, article }) => {
  await page.goto(article(tag()).address);
  await expect(status(page)).toHaveText(/^Possible/);
  await page.evaluate(() => addEventListener("keydown", () => (document.title = "Turned")));
  await page.locator("canvas.board").press("ArrowRight");
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expect(page).toHaveTitle("Article");
});

test("a player that is removed stops asking for frames", async ({ page, article }) => {
  await page.goto(article(tag("autoplay loop")).address);
  await expect(button(page, "Pause")).toBeVisible();
  const requests = await player(page).evaluate(async (it) => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => ++count && request(callback);
    it.remove();
    for (let frame = 0; frame < 5; frame++) await new Promise(request);
    return count;
  });
  expect(requests).toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe over a replay scrolls the page", async ({ page, article }) => {
    await page.goto(article(tag().repeat(4)).address);
    const [x, y] = await board(page, 2, 3).at(1, 1);
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...points) => device.send("Input.dispatchTouchEvent", { type, touchPoints: points });
    await touch("touchStart", { x, y });
    for (const up of [30, 60, 90, 120]) await touch("touchMove", { x, y: y - up });
    await touch("touchEnd");
    await page.waitForFunction(() => scrollY > 0);
  });
});

test("step can be set to last as a property, as frameworks do, before and after ready", async ({ page, article }) => {
  await page.goto(article("").address);
  const steps = await page.evaluate(async (html) => {
    document.body.innerHTML = html;
    const player = document.body.firstChild;
    player.step = "last";
    await new Promise((ready) => player.addEventListener("ready", ready));
    return [player.step, ...["1", "last"].map((step) => Object.assign(player, { step }).step)];
  }, tag());
  expect(steps).toEqual([2, 1, 2]);
});

test("an exercise opens in the playground as the exercise that it is", async ({ page, article, site }) => {
  await page.goto(article(tag(`mode="play-peel" exercise hints="off" playground="${site}"`)).address);
  await board(page, 2, 3).click(0, 0);
  await expect(status(page)).toHaveText("1 peel");
  await page.goto(await page.getByRole("link").getAttribute("href"));
  await expect(status(page)).toHaveText("1 peel");
  await expect(button(page, "Hint")).toBeHidden();
});

test("marks and a caption can change without disturbing a game", async ({ page, article }) => {
  await page.goto(article(tag('mode="play-peel"')).address);
  await board(page, 2, 3).click(0, 0);
  await change(page, "marks", "1,3");
  await change(page, "par", "5");
  await expect(status(page)).toHaveText(/^1 peel · challenge: 5/);
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(1);
});

test("a tag without a puzzle says what it needs, and takes one later", async ({ page, article }) => {
  await page.goto(article("<peelback-player>2 2  1 1  1 1</peelback-player>").address);
  await expect(page.getByRole("alert")).toContainText("a rules attribute");
  await page.locator("peelback-player").evaluate((player) => player.setAttribute("rules", "bigbrush"));
  await expect(status(page)).toHaveText(/^Possible/);
  await expect(page.getByRole("alert")).toBeHidden();
});
