// Everything can be seen: at any width, upright or sideways, and in forced colors.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, codeOf, expect, narration, open, status, test, wordsOf } from "./support.js";

const read = (file) => readFileSync(new URL(`../../www/${file}`, import.meta.url), "utf8");
const DUCK = await codeOf(read("gallery/duck.txt"), "bigbrush");
const RING = await codeOf(read("gallery/ring.txt"), "bigbrush");
const WEAVE = await codeOf(read("gallery/weave.txt"), "triminoes");
const HUGE = await codeOf(`500 500 1 1 0 ${"3 ".repeat(500 * 500)}`, "stamp");

/** A link to each screen, and something that shows once it is complete. */
const SCREENS = {
  drawing: [`${DUCK}&editable`, ".primary"],
  replay: [`${WEAVE}&step=1`, ".count"],
  textbook: [`${DUCK}&mode=peel&plan=textbook&step=2`, ".count"],
  "long replay": [`${HUGE}&step=125000`, ".count:text('125000 / 250000')"],
  proof: [`${RING}&mode=peel&step=1`, ".details"],
  "painting game": [`${DUCK}&mode=play-paint`, ".game"],
  "tiling game": [`${WEAVE}&mode=play-paint`, ".game"],
  "tiling riddle": [`${WEAVE}&mode=play-paint&exercise`, ".game"],
  claim: [`${RING}&mode=play-peel&claim=1,1&missed=2`, ".game"],
};
const WIDTHS = Array.from({ length: 57 }, (_, index) => 280 + 20 * index);
const SIDEWAYS = [
  { width: 568, height: 320 },
  { width: 640, height: 360 },
  { width: 844, height: 390 },
  { width: 932, height: 430 },
];
const WINDOWS = [...[280, 320, 860, 1024, 1400].map((width) => ({ width, height: 720 })), SIDEWAYS[0]];

const tag = (link) => `<peelback-player puzzle="${link}"></peelback-player>`;
const player = (page) => page.locator("peelback-player").first();
const canvas = (page) => page.locator("canvas.board").first();

/**
 * Lists the controls and sentences in `root` that are cut off, and a Step slider that is too short.
 * Whole panes may scroll up and down, but nothing may scroll sideways. This runs in the page.
 * @param {number[]} [widths] Widths to give `root` in turn.
 */
function flawsIn(root, widths = [undefined]) {
  const PANES = "html, dialog, .player, .side, .tools, .palette, .moves";
  const within = (node) =>
    [...node.children, ...(node.shadowRoot?.children ?? [])].flatMap((each) => [each, ...within(each)]);
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const parts = within(root).filter(
    (each) => each.matches("p, button, a, input, select, .count") && !each.closest(".unseen"),
  );
  function flawOf(part) {
    const box = part.getBoundingClientRect();
    if (part.getClientRects().length === 0) return;
    if (part.type === "range" && box.width < 100) return `is ${Math.round(box.width)} px wide`;
    const spills = part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
    if (spills && part.matches("p, button")) return "does not hold its text";
    let scrolls = false;
    for (let outer = parentOf(part); outer; outer = parentOf(outer)) {
      if (getComputedStyle(outer).overflow === "visible" && !outer.matches("html, .foot")) continue;
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      scrolls ||= outer.matches(PANES);
      if (box.left < left - 1 || box.right > right + 1) return "is cut off at the side";
      if (!scrolls && (box.top < top - 1 || box.bottom > bottom + 1)) return "is cut off at the top or bottom";
    }
  }
  return widths.flatMap((width) => {
    if (width) root.style.width = `${width}px`;
    const name = (part) => part.getAttribute("aria-label") ?? part.textContent.slice(0, 30);
    return parts.filter(flawOf).map((part) => `at ${width ?? innerWidth}, "${name(part)}" ${flawOf(part)}`);
  });
}

async function sweep(page, windows, root, name) {
  const flaws = [];
  for (const size of windows) {
    await page.setViewportSize(size);
    flaws.push(...(await root.evaluate(flawsIn)));
  }
  expect.soft(flaws, name).toEqual([]);
}

for (const locale of ["en", "zh-CN"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    const words = wordsOf(locale);

    test("nothing in the element is cut off, in a column of any width", async ({ page, article }) => {
      const tags = Object.values(SCREENS).map(([link]) => tag(link));
      await page.setViewportSize({ width: 1440, height: 800 });
      await page.goto(article(tags.map((each) => `<div>${each}</div>`).join(""), { lang: locale }).address);
      for (const [index, [name, [, ready]]] of Object.entries(SCREENS).entries()) {
        const column = page.locator("main > div").nth(index);
        await column.scrollIntoViewIfNeeded();
        await expect(column.locator(ready)).toBeVisible();
        expect.soft(await column.evaluate(flawsIn, WIDTHS), name).toEqual([]);
      }
    });

    test("nothing in the playground is cut off, in a window of any size", async ({ page }) => {
      for (const [name, [link, ready]] of Object.entries({
        ...SCREENS,
        daily: ["daily&date=2026-01-06", ".tip"],
        play: ["play", ".card >> nth=0"],
        learn: ["learn", ".prompt"],
        code: ["debug", ".cm-content"],
      })) {
        await page.goto("about:blank");
        await page.goto(`index.html#${link}`);
        await expect(page.locator(ready)).toBeVisible();
        await sweep(page, WINDOWS, page.locator("body"), name);
      }
    });

    test("nothing in a dialog is cut off on the smallest phone", async ({ page }) => {
      await open(page, DUCK);
      for (const path of [
        ["page.menu", "page.drafts"],
        ["page.menu", "page.open"],
        ["page.share", "share.figure", "share.text"],
        ["page.menu", "page.shortcuts"],
      ]) {
        for (const key of path) {
          await button(page, words[key]).click();
          await expect(page.locator("progress:visible")).toHaveCount(0);
          await sweep(page, [WINDOWS[0]], page.getByRole("dialog"), key);
        }
        await page.keyboard.press("Escape");
      }
    });
  });
}

test("the board and the controls stay put, whatever the length of a step's sentence", async ({ page, article }) => {
  const sentence = "The stroke at row 12, column 10 can come off: it shows 3 sky blue cells and 1 wildcard. ".repeat(3);
  /** Where the board and the slider are, at each width. */
  async function places() {
    const read = ({ shadowRoot }) => [
      shadowRoot.querySelector(".board").offsetHeight,
      shadowRoot.querySelector(".scrub").offsetTop,
    ];
    const found = {};
    for (const width of [300, 360, 480, 600, 700, 880, 1024, 1400]) {
      await page.setViewportSize({ width, height: 720 });
      found[width] = await player(page).evaluate(read);
    }
    return found;
  }
  for (const [[link], longest] of [
    [SCREENS.replay, 140],
    [SCREENS.textbook, 220],
  ]) {
    for (const address of [article(tag(link)).address, `index.html#${link}`]) {
      await page.goto("about:blank");
      await page.goto(address);
      await expect(status(page)).toHaveText(/^Possible/);
      const before = await places();
      await narration(page).evaluate((it, text) => it.replaceChildren(text), sentence.slice(0, longest));
      expect.soft(await places(), `${longest} characters`).toEqual(before);
      await sweep(
        page,
        [
          { width: 300, height: 720 },
          { width: 360, height: 720 },
        ],
        player(page),
        `${longest} characters`,
      );
    }
  }
});

test("a tag is 480 px tall and fills its parent, even one that shrinks to fit", async ({ page, article }) => {
  const it = tag(SCREENS.replay[0]);
  const parents = [
    `<div style="display: flow-root"><div style="float: left">${it}</div></div>`,
    `<div><div style="display: inline-block">${it}</div></div>`,
    `<div style="display: flex"><div>${it}</div></div>`,
    `<table style="border-spacing: 0"><tr><td style="padding: 0">${it}</table>`,
    `<div style="display: grid; grid-template-columns: 1fr 1fr"><div>${it}</div></div>`,
    it,
  ];
  await page.goto(article(parents.join(""), { head: "<style>body { margin: 0 }</style>" }).address);
  await expect(canvas(page)).toBeAttached();
  const sizes = (all) => all.map(({ shadowRoot: { firstElementChild: it } }) => [it.offsetWidth, it.offsetHeight]);
  for (const [width, expected] of [
    [1200, [640, 640, 640, 640, 600, 1200]],
    [320, [320, 320, 320, 320, 160, 320]],
  ]) {
    await page.setViewportSize({ width, height: 720 });
    expect(await page.locator("peelback-player").evaluateAll(sizes)).toEqual(expected.map((each) => [each, 480]));
  }
});

test("in Firefox too, a player in a float has a width", async ({ article, firefox }) => {
  const page = await firefox();
  await page.goto(article(`<div style="float: left">${tag(DUCK)}</div>`).address);
  expect(await page.$eval("peelback-player", (it) => it.offsetWidth)).toBeGreaterThanOrEqual(280);
});

test("a sideways phone shows a large board, with its controls beside it", async ({ page }) => {
  for (const file of ["index.html", "embed.html"]) {
    for (const [[link], control] of [
      [SCREENS.drawing, "Solve"],
      [SCREENS.replay, "Next step"],
      [SCREENS["painting game"], "Hint"],
    ]) {
      await page.goto("about:blank");
      await page.goto(`${file}#${link}`);
      await expect(button(page, control)).toBeVisible();
      for (const size of SIDEWAYS.slice(1)) {
        await page.setViewportSize(size);
        const { width, height } = await canvas(page).boundingBox();
        expect(Math.min(width, height), `${file} at ${size.width}`).toBeGreaterThan(0.7 * size.height);
        for (const part of [canvas(page), button(page, control)]) await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  }
});

test("on a phone, a proof fits in the element, and axe finds nothing", async ({ page, article }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(article(tag(SCREENS.proof[0])).address);
  await expect(page.getByText("Check it:")).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("axe finds nothing when a player with a long caption is narrowed", async ({ page, article }) => {
  const caption = "Every cell of this picture was painted by one stroke, and later strokes hid some. ".repeat(2);
  await page.goto(article(tag(`${DUCK}&caption=${encodeURIComponent(caption)}`)).address);
  await expect(status(player(page))).toHaveText(/^Possible/);
  await page.setViewportSize({ width: 360, height: 640 });
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
});

test("in forced colors, the chosen tool, swatch and move stand out", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const fill = (it) => getComputedStyle(it).backgroundColor.match(/\d+/g).slice(0, 3);
  for (const [options, group] of [
    ["", ".tools .kit"],
    ["", ".swatches"],
    ["&step=1", ".moves"],
  ]) {
    await open(page, DUCK + options);
    const paper = await page.locator("html").evaluate(fill);
    const chosen = page.locator(group).locator("[aria-pressed=true], [aria-current=true]");
    expect.soft(await chosen.evaluate(fill), group).not.toEqual(paper);
  }
});

test("the dot before “Looks possible” is a shape, which no screen reader speaks", async ({ page }) => {
  await open(page, DUCK);
  await button(page, "Clear").click();
  const dot = (it) => getComputedStyle(it, "::before").content;
  expect(await page.getByText("Looks possible").evaluate(dot)).toBe('""');
});
