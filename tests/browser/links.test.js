// A cut link is noticed, punctuation after a whole one is not, and released links open as they did.

import {
  board,
  codeOf,
  expect,
  narration,
  open,
  paste,
  pickRules,
  sample,
  share,
  slider,
  status,
  test,
} from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";

async function stepLink(page) {
  await open(page, `${await codeOf(COATS, "bigbrush")}&mode=peel&step=1&marks=1,3`);
  await expect(slider(page)).toHaveValue("1");
  const link = await (await share(page, "Link"))("Link to this step");
  await page.keyboard.press("Escape");
  return link.split("#")[1];
}

test("a link that is cut anywhere is refused, by the page and by the element", async ({ page, article }) => {
  const code = await stepLink(page);
  const cuts = Array.from({ length: code.length - 1 }, (_, at) => code.slice(0, at + 1));
  for (const cut of cuts) {
    await page.goto(`index.html#${code}`);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.goto(`index.html#${cut}`);
    await expect(page.getByRole("alert"), cut).toHaveText(/cut short or mistyped/);
  }
  await page.goto(article("<peelback-player></peelback-player>").address);
  const outcomes = await page.locator("peelback-player").evaluate(async (player, cuts) => {
    const outcomes = new Set();
    for (const cut of cuts) {
      player.setAttribute("puzzle", cut);
      outcomes.add(
        await new Promise((end) =>
          ["ready", "error"].map((type) => player.addEventListener(type, ({ detail }) => end(detail?.kind))),
        ),
      );
    }
    return [...outcomes];
  }, cuts);
  expect(outcomes).toEqual(["link.damaged"]);
});

test("punctuation after a link is ignored, in the address, in a paste and by the element", async ({
  page,
  article,
  site,
}) => {
  for (const code of [await stepLink(page), `${await codeOf(COATS, "bigbrush")}&mode=peel&step=1`]) {
    for (const mark of [".", ")", ",", "。"]) {
      await page.goto("about:blank");
      await open(page, code + mark);
      await board(page, 2, 3).shows("??4 ??4");
      await pickRules(page, "Triminoes");
      await expect(slider(page)).toBeHidden();
      await paste(page, (mark === "." ? "" : `${site}#`) + code + mark);
      await board(page, 2, 3).shows("??4 ??4");
      await page.goto(article(`<peelback-player puzzle="${site}#${code}${mark}"></peelback-player>`).address);
      await board(page, 2, 3).shows("??4 ??4");
    }
  }
});

for (const { about, typed, code, shows } of sample("options.json")) {
  test(`literal: ${about}`, async ({ page, article }) => {
    for (const link of [typed, code].filter(Boolean)) {
      for (const address of [
        `index.html#${link}`,
        article(`<peelback-player puzzle="${link}"></peelback-player>`).address,
      ]) {
        await page.goto("about:blank");
        await page.goto(address);
        await expect(page.locator("td").nth(1)).toBeAttached();
        expect((await page.locator("td").allTextContents()).slice(1).join("; ")).toBe(shows.cells);
        await expect(status(page).or(page.locator(".status")).first()).toHaveText(shows.status);
        await expect(narration(page)).toContainText(shows.narration);
        if (shows.page && address.startsWith("index"))
          await expect(page.locator(".board-title")).toContainText(shows.page);
      }
    }
  });
}

for (const { html, cells, steps, height = 480 } of sample("tags.json")) {
  test(`literal: ${html.slice(0, 100)}`, async ({ page, article }) => {
    await page.goto(article(html).address);
    await board(page, 2, 3).shows(cells);
    expect(await page.locator("peelback-player").evaluate((it) => [it.offsetHeight, it.steps])).toEqual([
      height,
      steps,
    ]);
  });
}
