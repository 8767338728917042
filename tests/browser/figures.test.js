// The element as a figure in somebody's article, and the images that Share makes.

import AxeBuilder from "@axe-core/playwright";
import { button, codeOf, expect, HOSTILE, open, share, spell, survey, test, watchLabels } from "./support.js";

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

test("Share's Embed tab writes the new attributes, and a still picture for pages without scripts", async ({
  page,
  article,
}) => {
  await open(page, await codeOf(FIVE, "bigbrush", { title: HOSTILE }));
  const text = await share(page, "Embed");
  await page.getByLabel("Marks").fill("1,1-2,");
  await expect(page.getByRole("alert")).toHaveText(/^Mark 1, "1,1-2,"/);
  await page.getByLabel("Marks").fill("1,1-2,2:note[here]");
  await page.getByLabel("Program, in").selectOption("cpp");
  await page.getByLabel("Theme").selectOption("dark");
  for (const name of ["Fit the board", "Numbers", "Layers"]) await page.getByRole("checkbox", { name }).check();
  const wanted =
    'mode="peel" plan="textbook" step="0" marks="1,1-2,2:note[here]" theme="dark" story view="layers" fit numbers code="cpp"';
  await expect.poll(() => text("HTML snippet")).toContain(wanted);
  const snippet = (await text("HTML snippet")).split("\n")[1];
  await page.goto(article(snippet, { script: "data:text/javascript," }).address);
  const still = page.getByRole("link").getByRole("img", { name: HOSTILE });
  await expect.poll(() => still.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(100);
  await page.goto(article(snippet).address);
  await expect(page.locator("pre")).toContainText("#include");
  await expect(page.locator("peelback-player > a")).toBeHidden();
});

test("the still picture of an exercise gives nothing away", async ({ page }) => {
  const stills = [];
  for (const last of ["4", "5"]) {
    await page.goto("about:blank");
    await open(page, await codeOf(`2 3  3 3 4  3 3 ${last}`, "bigbrush"));
    const text = await share(page, "Embed");
    await page.getByLabel("Kind").selectOption("paint");
    await expect.poll(() => text("HTML snippet")).toContain("exercise");
    stills.push(atob(/base64,(.*?)"/.exec(await text("HTML snippet"))[1]).replace(/<svg x=.*/, ""));
  }
  expect(stills[0]).toBe(stills[1]);
});

test("an image has the chosen width, and its caption as text", async ({ page }) => {
  await open(page, await codeOf(FIVE, "bigbrush"));
  await share(page, "Image");
  await page.getByLabel("Steps for").fill("1 last");
  await page.getByRole("combobox", { name: "Width" }).selectOption("800");
  await page.getByLabel("Caption").fill("第一笔\n<done>");
  for (const format of ["PNG", "SVG"]) {
    await button(page, format).click();
    await expect(page.locator("img.export")).toHaveAttribute("src", new RegExp(`^data:image/${format}`, "i"));
    await expect(page.locator("img.export")).toHaveJSProperty("naturalWidth", 800);
  }
  const svg = await page.locator("img.export").evaluate(async ({ src }) => (await fetch(src)).text());
  expect([...svg.matchAll(/<text.*?>(.*?)</g)].map((match) => match[1])).toEqual(["第一笔", "&lt;done&gt;"]);
});

test("an image shows the chosen stage, and goes when the form no longer matches it", async ({ page }) => {
  await open(page, await codeOf(FIVE, "bigbrush"));
  await share(page, "Image");
  const [image, made] = [page.locator("img.export"), new Set()];
  for (const change of [
    () => page.getByRole("combobox", { name: "Stage" }).selectOption("peel"),
    () => page.getByLabel("Steps for").fill("1"),
    () => page.getByLabel("Caption").fill("Other"),
    () => page.getByRole("combobox", { name: "Width" }).selectOption("800"),
  ]) {
    await button(page, "SVG").click();
    await expect(image).toBeInViewport();
    await expect(image).toHaveAttribute("src", /^data:/);
    made.add(await image.getAttribute("src"));
    await change();
    await expect(page.getByRole("link", { name: "Download", exact: true })).toHaveCount(0);
  }
  expect(made.size).toBe(4);
});

test("in Firefox, a story plays to its end, figures fit, and an image is made", async ({ article, site, firefox }) => {
  const page = await firefox();
  const figures = [
    'fit story autoplay speed="4" plan="textbook" code="python"',
    'fit controls="none" mode="peel" caption="Red"',
    'view="layers"',
  ];
  await page.goto(article(figures.map(tag).join("")).address);
  const inside = (selector, read) => page.$eval(`peelback-player >>> ${selector}`, read).catch(() => {});
  await expect.poll(() => inside(".narration", (it) => it.textContent)).toContain("The picture is complete");
  expect(await inside("[aria-current]", (it) => it.textContent.trim())).toBe("print(r, c, color)");
  const heights = await page.$$eval("peelback-player", (all) => all.map((it) => it.offsetHeight));
  expect([heights[1] <= 240, heights[2]]).toEqual([true, 480]);

  await page.goto(`${site}#${await codeOf(FIVE, "bigbrush")}`);
  for (const name of ["Share", "Image", "PNG"]) await page.locator(`button:enabled ::-p-text(${name})`).click();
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
