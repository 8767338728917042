// Each screen shows its own job and little else, behind a header of one row.

import { routeOf } from "../../www/workspace/route.ts";
import { button, codeOf, expect, link, open, PHONE, paste, slider, status, test, wordsOf } from "./support.js";

const controls = (scope) =>
  scope.locator("a[href], button, input, select, textarea, summary").filter({ visible: true });
const canvas = (page) => page.locator("canvas.board");

async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const [name, options, mostInGame] of [
  ["a phone", PHONE, 10],
  ["a phone in Chinese", { ...PHONE, locale: "zh-CN" }, 10],
  ["a desktop", {}, 14],
]) {
  test.describe(`on ${name}`, () => {
    test.use(options);
    const words = wordsOf(options.locale ?? "en");

    test("the header is one row, and each of its links leads to its screen", async ({ page }) => {
      await open(page);
      const header = page.locator("header");
      await expect(controls(header)).toHaveCount(5);
      expect((await header.boundingBox()).height).toBeLessThan(60);
      for (const [screen, arrival] of [
        ["page.play", button(page, words["game.hint"])],
        ["page.learn", page.getByText(words["lesson.part-1"])],
        ["page.code", button(page, words["debug.find"])],
        ["page.draw", button(page, words["ui.solve"])],
      ]) {
        await link(header, words[screen]).click();
        await expectInView(arrival);
        await expect(header.locator("[aria-current]")).toHaveText(words[screen]);
      }
    });

    test("Draw asks one question, and its replay has no drawing tools", async ({ page }) => {
      await open(page);
      const solve = button(page, words["ui.solve"]);
      await expectInView(page.getByText(words["draw.question"]), page.locator(".picker .pattern"), canvas(page), solve);
      await expect(page.locator(".primary:visible")).toHaveText([words["ui.solve"]]);
      await expect(page.getByText(words["ui.still-possible"])).toBeHidden();
      expect(await controls(page).count()).toBeLessThanOrEqual(24);

      await solve.click();
      await expectInView(canvas(page), status(page), button(page, words["ui.edit"]));
      for (const key of ["ui.solve", "ui.pencil", "ui.clear"]) await expect(button(page, words[key])).toBeHidden();
    });

    test(`a game has its board, its stamp, its score and at most ${mostInGame} controls`, async ({ page }) => {
      await open(page, "daily&date=2026-01-06");
      await expect(status(page)).toContainText(/\d.*·.*\d/);
      await expectInView(canvas(page), page.locator(".score .tray"), status(page), button(page, words["game.hint"]));
      expect(await controls(page).count()).toBeLessThanOrEqual(mostInGame);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the case switch leaves Solve in view, and Share's tabs take one row", async ({ page }) => {
    await open(page);
    await paste(page, "2\n2 2\nBB\nBB\n2 2\nBW\nWB\n");
    await page.getByRole("button", { name: /^Case 1/ }).tap();
    await button(page, "Edit").tap();
    await expectInView(button(page, "Next puzzle"), canvas(page), button(page, "Solve"));
    await button(page, "Share").tap();
    await expect(page.getByRole("textbox", { name: "Link to the picture" })).toBeVisible();
    const tops = await page.locator("dialog .tabs button").evaluateAll((all) => all.map((it) => it.offsetTop));
    expect(tops).toEqual(Array(4).fill(tops[0]));
  });

  test("Solve brings the board back into view from the options below it", async ({ page }) => {
    await open(page);
    await button(page, "Options").tap();
    await button(page, "Random").scrollIntoViewIfNeeded();
    await expect(canvas(page)).not.toBeInViewport({ ratio: 0.99 });
    await button(page, "Solve").tap();
    await expectInView(slider(page), canvas(page));
  });
});

test("Send my result copies it in one tap where there is no share sheet", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, `${await codeOf("2 2  3 3  3 3", "bigbrush")}&mode=play-peel`);
  await expect(status(page)).toContainText("par 1");
  await canvas(page).press("Enter");
  await button(page, "Send my result").click();
  await expect(page.getByText("Your result is copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/1 peel · par 1\nhttp.*#1/);
});

test("an address is one route", () => {
  for (const [fragment, route] of Object.entries({
    "": { name: "home" },
    play: { name: "play" },
    "Learn.": { name: "learn" },
    "debug&rules=Stripes)": { name: "code", rules: "stripes" },
    "daily&date=2026-01-05%E3%80%82": { name: "daily", date: "2026-01-05" },
    "endless&grade=hard&number=3": { name: "endless", grade: "hard", number: "3" },
    "1AQID&mode=play-peel": { name: "link", code: "1AQID&mode=play-peel" },
  }))
    expect(routeOf(fragment), fragment).toEqual(route);
});
