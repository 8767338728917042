// The element as a figure in somebody's article.

import AxeBuilder from "@axe-core/playwright";
import { board, button, codeOf, expect, narration, spell, survey, test, watchLabels } from "./support.js";

const FIVE = "3 4  4 3 3 6  5 3 3 9  5 5 9 9";
const tag = (attributes) => `<peelback-player rules="bigbrush" ${attributes}>${FIVE}</peelback-player>`;
const player = (page) => page.locator("peelback-player").last();
const loaded = (page) => expect.poll(() => player(page).evaluate(({ steps }) => steps)).toBe(5);

for (const width of [360, 1280]) {
  test(`at ${width} px, a fitted still figure is small, and axe finds nothing in any figure`, async ({
    page,
    article,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const others = [
      'fit story numbers plan="textbook" code="cpp"',
      'plan="textbook" mode="peel" step="2" code="python" theme="dark"',
      'fit view="layers"',
    ];
    await page.goto(
      article([...others, 'fit controls="none" mode="peel" caption="Red is whole."'].map(tag).join("")).address,
    );
    await loaded(page);
    const box = await player(page).boundingBox();
    expect([box.height <= 240, box.width <= 320]).toEqual([true, true]);
    expect(
      await page.locator(".player").evaluateAll((all) => all.map((it) => it.scrollHeight - it.clientHeight)),
    ).toEqual([0, 0, 0, 0]);
    expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
    await player(page).evaluate((it) => it.removeAttribute("fit"));
    await expect(player(page)).toHaveCSS("height", "480px");
  });
}

test("numbers and a mark's label are written on the board, and read out", async ({ page, article }) => {
  await page.addInitScript(watchLabels);
  await page.goto(
    article(tag('fit controls="none" caption="A" mode="peel" step="1" marks="2,1-3,2:good[下一个 <b>]"')).address,
  );
  const labels = () => expect.poll(() => page.evaluate(() => window.labels?.join(" ")));
  await labels().toBe("下一个 <b>");
  await expect(page.getByRole("cell", { name: 'marked "下一个 <b>"' })).toHaveCount(4);
  await player(page).evaluate((it) => it.setAttribute("numbers", ""));
  await labels().toBe("4 ? ? 6 5 ? ? 9 5 5 9 9 1 2 3 1 2 3 4 下一个 <b>");
});

test("the step event has the move, and the queue where there is one", async ({ page, article }) => {
  await page.goto(article(tag('mode="peel" plan="textbook"')).address);
  await loaded(page);
  const details = await player(page).evaluate((it) => {
    const details = [];
    it.addEventListener("step", ({ detail }) => details.push(detail));
    for (const step of [1, 0]) it.step = step;
    return details;
  });
  const cell = (row, col) => ({ row, col });
  expect(details).toEqual([
    { step: 1, mode: "peel", move: { ...cell(0, 1), rows: 2, cols: 2, color: 3 }, queue: [cell(1, 0), cell(1, 2)] },
    { step: 0, mode: "peel", move: null, queue: [cell(0, 1)] },
  ]);
});

test("it matches its page and follows that page's own switch, whatever the system says", async ({ page, article }) => {
  const head = `<style>.navy { color: oklch(0.9 0.02 260); transition: color 0.1s } [data-theme=dark] main { background: #111 }</style>`;
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(article(tag(""), { head }).address);
  const theme = (name) => expect(page.locator(".player")).toHaveAttribute("data-theme", name);
  await loaded(page);
  await theme("light");
  for (const toggle of [
    'document.body.classList.toggle("navy")',
    'document.documentElement.dataset.theme = document.documentElement.dataset.theme ? "" : "dark"',
  ]) {
    for (const name of ["dark", "light"]) {
      await page.evaluate(toggle);
      await theme(name);
    }
  }
});

test("a player far below, or in a hidden slide, has its picture ready to print", async ({ page, article }) => {
  await page.goto(
    article(`<p style="height: 9000px"></p>${tag('mode="peel"')}<div hidden>${tag('mode="peel"')}</div>`).address,
  );
  for (const canvas of await page.locator("canvas.board").all())
    await expect.poll(async () => spell((await canvas.evaluate(survey, [3, 4])).colors)).toBe("433# 533# 55##");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a switch that is made of CSS alone is followed too", async ({ page, article }) => {
  const head = "<style>body:has(:checked) { background: #111 } body:has(:target) { color: #eee }</style>";
  await page.goto(article(`<input type="checkbox"><a id="dark" href="#dark">Dark</a>${tag("")}`, { head }).address);
  const theme = (name) => expect(page.locator(".player")).toHaveAttribute("data-theme", name);
  await loaded(page);
  for (const name of ["dark", "light"]) {
    await page.getByRole("checkbox").click();
    await theme(name);
  }
  await page.getByText("Dark").click();
  await theme("dark");
});

test("a figure on a dark page is light while the page prints itself", async ({ page, article }) => {
  await page.goto(article(tag(""), { head: "<style>body { color: #eee; background: #111 }</style>" }).address);
  await loaded(page);
  // Each event is followed at once by a look at the board, with no time for anything that is merely scheduled.
  const pictures = await page.locator("canvas.board").evaluate((canvas) =>
    ["afterprint", "beforeprint", "afterprint"].map((type) => {
      dispatchEvent(new Event(type));
      return [canvas.closest(".player").dataset.theme, canvas.toDataURL()];
    }),
  );
  expect(pictures.map(([theme]) => theme)).toEqual(["dark", "light", "dark"]);
  expect(new Set(pictures.map(([, pixels]) => pixels)).size).toBe(2);
});

/** Notes the players' ids as they get ready, and which are ready when the page has loaded. */
const WATCH_LOADING = `<script>
  const ready = [];
  addEventListener("ready", ({ target }) => ready.push(target.id), true);
  addEventListener("load", () => (window.readyAtLoad = [...ready]));
</script>`;

test("figures in view load first, and the page's load event waits for them all", async ({ page, article }) => {
  const above = `<div style="position: absolute; top: 9000px">${tag('id="far"').repeat(3)}</div>`;
  await page.goto(article(`${above}${tag('id="near"')}`, { head: WATCH_LOADING }).address);
  expect(await page.evaluate(() => window.readyAtLoad)).toEqual(["near", "far", "far", "far"]);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("code alone shows the code, but takes nobody's moves away", async ({ page, article }) => {
  await page.goto(article(['moves="1,1,4" code', "editable code", 'code="cpp"', ""].map(tag).join("")).address);
  await loaded(page);
  await expect(page.locator("pre")).toHaveText([/#include/]);
  await expect(page.getByRole("slider").first()).toHaveAttribute("max", "1");
  await expect(button(page, "Solve")).toBeVisible();
  await player(page).evaluate((it) => it.setAttribute("code", "python"));
  await expect(page.locator("pre")).toHaveText([/#include/, /def /]);
});

test("a still figure stays still after a minifier has dropped the value of controls", async ({ page, article }) => {
  await page.goto(article(tag("fit controls")).address);
  await loaded(page);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a replay shows each step's own caption and marks, and pauses there", async ({ page, article }) => {
  const notes = 'caption="@peel1 Red is&#10;off. @paint5 Done." marks="@peel1 2,1-3,2"';
  await page.clock.install();
  await page.goto(article(tag(`fit story ${notes}`)).address);
  await loaded(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();
  // Step 1 begins after 0.7 s, and would be over 1.4 s later.
  for (const milliseconds of [1200, 2000]) {
    await page.clock.runFor(milliseconds);
    expect(await narration(page).innerText()).toBe("Red is\noff.");
    await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(4);
  }
  await page.clock.runFor(1500);
  await expect(narration(page)).toHaveText(/^Peel: the last stroke/);
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(0);
  await page.clock.runFor(20_000);
  await expect(narration(page)).toHaveText("Done.");
  await board(page, 3, 4).shows("433# 533# 55##");
});

test("in a scaled slide, the canvas has a pixel for each on the screen", async ({ page, article }) => {
  await page.goto(article(`<section style="width: 500px; transform-origin: 0 0">${tag("")}</section>`).address);
  await loaded(page);
  for (const scale of [1.9, 0.8]) {
    await page
      .locator("section")
      .evaluate(({ style }, scale) => style.setProperty("transform", `scale(${scale})`), scale);
    await expect
      .poll(() => page.locator("canvas.board").evaluate((it) => Math.abs(it.width - it.getBoundingClientRect().width)))
      .toBeLessThan(1);
  }
});

test("in Firefox, a story plays to its end, figures fit, and an image is made", async ({ article, site, firefox }) => {
  const page = await firefox();
  const figures = [
    'fit story autoplay speed="4" plan="textbook" code="python"',
    'fit controls="none" mode="peel" caption="Red"',
    'view="layers"',
  ];
  await page.goto(article(figures.map(tag).join(""), { head: WATCH_LOADING }).address);
  expect(await page.evaluate(() => window.readyAtLoad.length)).toBe(3);
  const inside = (selector, read) => page.$eval(`peelback-player >>> ${selector}`, read).catch(() => {});
  await expect.poll(() => inside(".narration", (it) => it.textContent)).toContain("The picture is complete");
  expect(await inside("[aria-current]", (it) => it.textContent.trim())).toBe("print(r, c, color)");
  const heights = await page.$$eval("peelback-player", (all) => all.map((it) => it.offsetHeight));
  expect([heights[1] <= 240, heights[2]]).toEqual([true, 480]);

  await page.goto(`${site}#${await codeOf(FIVE, "bigbrush")}`);
  for (const name of ["Share", "Figure", "PNG"]) await page.locator(`button:enabled ::-p-text(${name})`).click();
  await page.waitForFunction(() => document.querySelector("img.export")?.naturalWidth > 100);
});

test("stars that Markdown has turned into emphasis are read as stars", async ({ page, article }) => {
  await page.goto(
    article('<peelback-player rules="stampgrid">1 4 **** <em>..</em> <em>..</em> **** 2 ** *.</peelback-player>')
      .address,
  );
  await expect(page.getByRole("status")).toHaveText(/^Possible: 4 strokes/);
});

test("a click on a figure leaves its caption and the page's arrow keys, and stops or starts one that plays", async ({
  page,
  article,
}) => {
  await page.goto(
    article(['fit controls="none" mode="peel" caption="Mine"', 'controls="none" story autoplay loop'].map(tag).join(""))
      .address,
  );
  await loaded(page);
  await page.evaluate(() => addEventListener("keydown", () => (document.title = "Turned")));
  await page.locator("canvas.board").first().click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveTitle("Turned");
  await expect(page.locator(".narration").first()).toHaveText("Mine");
  for (const live of ["polite", "off"]) {
    await page.locator("canvas.board").last().click();
    await expect(page.locator(".narration").last()).toHaveAttribute("aria-live", live);
  }
});
