// Every screen, in both themes and languages: no finding by axe, nothing sideways, and no word missing.

import AxeBuilder from "@axe-core/playwright";
import { UNREVERSED } from "./learner.js";
import { button, codeOf, expect, open, PHONE, paste, sample, status, test, wordsOf } from "./support.js";

async function inspect(page) {
  await expect(page.locator("progress:visible")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  for (const box of await page.locator("html, dialog, dialog .content").all())
    expect(await box.evaluate(overflow)).toBe(0);
  await expect(
    page.getByText(
      /\b(ui|page|share|game|code|story|debug|stress|cause|series|path|claim|draw|lesson|checker|run|problem|set|print|backup)\.[a-z-]+$|undefined|\{[a-z]\w*\}/,
    ),
  ).toHaveCount(0);
}

for (const [name, locale, options] of [
  ["a light desktop", "en", { colorScheme: "light" }],
  ["a dark phone", "en", { colorScheme: "dark", ...PHONE }],
  ["a light phone in Chinese", "zh-CN", { colorScheme: "light", ...PHONE }],
]) {
  test.describe(`on ${name}`, () => {
    test.use({ locale, ...options });
    const words = wordsOf(locale);

    test("a set, its editor, its worksheet and its results, and a backup", async ({ page }) => {
      const { homework, handIns } = sample("sets.json");
      async function visit(keys, ready) {
        await page.goto("about:blank");
        await page.goto(`index.html#${homework.code}`);
        for (const key of keys) await button(page, words[key]).click();
        await expect(page.locator(ready).first()).toBeVisible();
      }
      for (const [keys, ready] of [
        [[], ".card"],
        [["set.start"], ".set-prompt"],
        [["set.hand-in"], "copy-box textarea"],
        [["ui.edit"], ".set-entries select"],
        [["ui.edit", "set.add", "page.path"], "dialog .card"],
        [["print.print"], ".qr"],
        [["page.menu", "backup.title"], "a[download]"],
      ]) {
        await visit(keys, ready);
        await inspect(page);
      }
      await visit(["set.results"], "textarea");
      await paste(page, `#${handIns.Ana} a#1xyz`);
      await expect(page.getByRole("rowheader")).toHaveText("Ana");
      await inspect(page);
    });

    test("Draw, and games", async ({ page }) => {
      await open(page);
      await inspect(page);
      await button(page, words["draw.options"]).click();
      await inspect(page);
      const [possible, impossible] = await Promise.all(
        ["4", "5"].map((last) => codeOf(`2 3  3 3 4  3 3 ${last}`, "bigbrush")),
      );
      for (const [link, ready] of [
        [`${possible}&step=1`, "ui.possible"],
        [`${impossible}&step=1`, "ui.preview"],
        [`${possible}&mode=peel&plan=textbook&view=layers&step=1`, "code.pseudo"],
        [`${possible}&mode=play-paint`, "game.hint"],
        [`${impossible}&mode=play-peel&claim=1,1`, "game.claim"],
        [`${possible}&mode=play-peel&moves=1,1%201,2&view=layers`, "page.send-result"],
        ["daily&date=2026-01-06", "lesson.offer-game"],
      ]) {
        await open(page, link);
        await expect(page.getByText(words[ready], { exact: true }).last()).toBeVisible();
        await inspect(page);
      }
    });

    test("Play and Learn", async ({ page }) => {
      for (const [address, ready] of [
        ["play", "path.about-cover"],
        ["learn", "lesson.part-1"],
      ]) {
        await page.goto(`index.html#${address}`);
        await expect(page.getByText(words[ready])).toBeVisible();
        await inspect(page);
      }
    });

    test("Code", async ({ page }) => {
      await page.goto("index.html#debug");
      await page.getByRole("textbox", { name: words["debug.program"] }).fill("# A note\nprint('1', 2 // 0)");
      await inspect(page);
      await button(page, words["debug.find"]).click();
      await expect(status(page)).toContainText(words["debug.failed"], { timeout: 120_000 });
      await inspect(page);
      await button(page, words["debug.panel-input"]).click();
      await inspect(page);
      await page.getByRole("textbox", { name: words["debug.program"] }).fill(UNREVERSED.python);
      await button(page, words["debug.run"]).click();
      await page.getByRole("region", { name: words["run.title"] }).getByRole("cell").last().click({ timeout: 120_000 });
      await inspect(page);
      await button(page, words["debug.tab-output"]).click();
      await page.getByLabel(words["checker.output"]).fill("-1");
      await button(page, words["checker.check"]).click();
      await expect(status(page)).toContainText(words["debug.failed"]);
      await inspect(page);
    });

    test("the picker, the tray and the stamp editor", async ({ page }) => {
      await open(page, await codeOf("2 3 1 2\n3 4 2\n1 1 2\n1 2\n3 4\n2 2\n# #\n. #", "shapes"));
      await inspect(page);
      await button(page, words["draw.options"]).click();
      for (const opener of [page.getByTitle(words["page.pick-rules"]), button(page, words["stamps.edit"])]) {
        await opener.click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await inspect(page);
        await page.keyboard.press("Escape");
      }
    });

    test("the dialogs", async ({ page }) => {
      await open(page, await codeOf("2 3  3 3 4  3 3 4", "bigbrush"));
      for (const path of [
        ["page.menu", "page.drafts"],
        ["page.menu", "page.open"],
        ["page.share", "share.challenge", "share.figure", "share.as-markdown", "share.text"],
        ["page.menu", "page.shortcuts"],
      ]) {
        for (const key of path) {
          await button(page, words[key]).click();
          await inspect(page);
        }
        await page.keyboard.press("Escape");
      }
    });

    test("the tutorial and an embed", async ({ page }) => {
      await page.goto("tutorial.html");
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      for (const figure of await page.locator("peelback-player").all()) {
        await figure.scrollIntoViewIfNeeded();
        await expect(figure.locator("canvas.board")).toBeVisible();
        await expect(figure.getByRole("alert")).toHaveCount(0);
      }
      await inspect(page);
      await page.goto(`embed.html#${await codeOf("1 3 wbw", "triminoes")}`);
      await expect(status(page)).toContainText(words["ui.possible"]);
      await inspect(page);
    });
  });
}

test("the language switch overrides the browser's, and lasts", async ({ page }) => {
  await open(page);
  await button(page, "Menu").click();
  await page.getByLabel("Language").selectOption("zh-CN");
  await page.reload();
  await expect(button(page, "求解")).toBeVisible();
});

test("a figure does not start by itself for a reader who prefers reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`embed.html#${await codeOf("1 3 wbw", "triminoes")}&autoplay&loop`);
  await expect(status(page)).toHaveText(/^Possible/);
  await expect(button(page, "Play")).toBeVisible();
});
