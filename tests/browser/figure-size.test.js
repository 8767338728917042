// A figure's box has one size, from before its script loads to the end of its story.

import { board, button, codeOf, expect, open, share, test } from "./support.js";

const PICTURES = { possible: "3 4  4 3 3 6  5 3 3 9  5 5 9 9", impossible: "3 4  4 3 3 6  7 3 3 9  5 5 9 9" };
const AFTER = '<p id="after">After</p>';

/** Adds up the browser's own layout shifts, and notes each place that the text after the figure has had. */
function watchShifts() {
  Object.assign(window, { shift: 0, places: new Set() });
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
  (function look() {
    const after = document.getElementById("after");
    if (after) window.places.add(after.getBoundingClientRect().top + scrollY);
    requestAnimationFrame(look);
  })();
}

/** Resolves once a looping replay has ended and begun again. */
function watchLoop(player) {
  player.setAttribute("speed", "4");
  let hasEnded = false;
  return new Promise((resolve) => {
    player.addEventListener("step", ({ detail: { step, mode } }) => {
      if (hasEnded && step === 1 && mode === "peel") resolve();
      hasEnded ||= step === player.steps && (mode === "paint" || !player.solution.possible);
    });
  });
}

/** Keeps `peelback.js` from arriving until the function that this resolves to is called. */
async function holdScript(page) {
  let letThrough;
  const isAllowed = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/peelback.js*", (route) => isAllowed.then(() => route.continue()));
  return letThrough;
}

const overflowOf = (scope) => scope.locator(".player").evaluate((it) => it.scrollHeight - it.clientHeight);

for (const width of [360, 1280]) {
  for (const [verdict, picture] of Object.entries(PICTURES)) {
    for (const [output, name] of [
      ["Tag", "HTML snippet"],
      ["Iframe", "Iframe"],
    ]) {
      test(`at ${width} px, Share's ${name} shifts nothing while a late script plays a loop of a ${verdict} picture`, async ({
        page,
        article,
      }) => {
        await open(page, await codeOf(picture, "bigbrush", { title: "Five strokes" }));
        const text = await share(page, "Figure");
        await page.getByLabel("Only at this step").check();
        await page
          .getByLabel("Caption")
          .fill("A caption that is longer than any sentence of the player's own. ".repeat(4));
        await page.getByLabel("Play by itself").check();
        await expect.poll(() => text("HTML snippet")).toContain("autoplay loop");
        await button(page, output).click();
        const snippet = await text(name);

        const letScriptThrough = await holdScript(page);
        await page.setViewportSize({ width, height: 900 });
        await page.addInitScript(watchShifts);
        // Many sites have this rule, which takes an image's height from its aspect ratio.
        const head = "<style>img { max-width: 100%; height: auto }</style>";
        const { address } = article(`${snippet}${AFTER}`, { head, script: "data:text/javascript," });
        await page.goto(address, { waitUntil: "commit" });
        await page.waitForFunction(() => places.size > 0 && [...document.images].every(({ complete }) => complete));
        letScriptThrough();

        const scope = output === "Tag" ? page : page.frameLocator("iframe");
        const player = scope.locator("peelback-player");
        await expect(button(scope, "Pause")).toBeVisible();
        await player.evaluate(watchLoop);
        await player.evaluate((it) => Object.assign(it, { step: "last" }));
        expect(await overflowOf(scope)).toBe(0);
        expect(await page.evaluate(() => [shift, places.size])).toEqual([0, 1]);
        expect(await player.evaluate(() => [shift, document.documentElement.scrollHeight - innerHeight])).toEqual([
          0, 0,
        ]);
      });
    }
  }
}

const tag = (attributes, picture) => `<peelback-player rules="bigbrush" fit ${attributes}>${picture}</peelback-player>`;
const heightsOf = (page) => page.locator("peelback-player").evaluateAll((all) => all.map((it) => it.offsetHeight));
const overflowsOf = (page) =>
  page.locator(".player").evaluateAll((all) => all.map((it) => it.scrollHeight - it.clientHeight));

for (const tutorial of ["tutorial.html", "tutorial.zh-CN.html"]) {
  test(`the figures of ${tutorial} have their heights before their script, and fit in them`, async ({ page }) => {
    const letScriptThrough = await holdScript(page);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(tutorial, { waitUntil: "commit" });
    await expect(page.locator("html")).toHaveAttribute("data-theme");
    const heights = await heightsOf(page);
    letScriptThrough();
    await expect(page.locator("canvas.board")).toHaveCount(heights.length);
    expect(await heightsOf(page)).toEqual(heights);
    expect(await overflowsOf(page)).toEqual(heights.map(() => 0));
  });
}

test("a fitted figure has one height at every width and step, and nothing in it is cut off", async ({
  page,
  article,
}) => {
  const kinds = ["story", "exercise", 'controls="none" story', 'code mode="peel"', 'view="layers"', 'moves="1,1,3"'];
  const tags = Object.values(PICTURES).flatMap((picture) => kinds.map((kind) => tag(kind, picture)));
  await page.goto(article(tags.join("")).address);
  await expect(page.locator("canvas.board")).toHaveCount(tags.length);
  const heights = await heightsOf(page);
  expect(heights[1], "an exercise is as tall whatever its answer").toBe(heights[1 + kinds.length]);
  for (const width of [336, 360, 700, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const step of ["1", "last", "0"]) {
      await page
        .locator("peelback-player")
        .evaluateAll((all, step) => all.map((it) => it.setAttribute("step", step)), step);
      expect(await heightsOf(page)).toEqual(heights);
      expect(await overflowsOf(page), `step ${step} at ${width} px`).toEqual(tags.map(() => 0));
    }
  }
});

test("a fitted game or editor keeps its height whatever the reader does", async ({ page, article }) => {
  await page.setViewportSize({ width: 360, height: 1200 });
  await page.goto(
    article(['mode="play-peel"', "editable"].map((kind) => tag(kind, PICTURES.impossible)).join("")).address,
  );
  const [game, editor] = await page.locator("peelback-player").all();
  await expect(button(editor, "Solve")).toBeVisible();
  const heights = await heightsOf(page);
  await board(game, 3, 4).click(0, 1);
  await button(game, "Give up").click();
  await button(editor, "Solve").click();
  await button(editor, "Layers").click();
  await expect(page.getByText(/^Some stroke must be the last/)).toHaveCount(2);
  expect(await heightsOf(page)).toEqual(heights);
});

test("a script that changes the caption does not change the height", async ({ page, article }) => {
  await page.goto(article(tag('controls="none" caption="Short."', PICTURES.possible)).address);
  await expect(page.getByText("Short.")).toBeVisible();
  const heights = await heightsOf(page);
  await page.locator("peelback-player").evaluate((it) => it.setAttribute("caption", "Somewhat longer. ".repeat(5)));
  await expect(page.getByText("Somewhat longer.")).toBeVisible();
  expect(await heightsOf(page)).toEqual(heights);
});

test("width and height give any player its box", async ({ page, article }) => {
  await page.goto(article(tag('width="400" height="333"', PICTURES.possible)).address);
  await expect(page.locator("canvas.board")).toBeVisible();
  expect(await page.locator("peelback-player").boundingBox()).toMatchObject({ width: 400, height: 333 });
});
