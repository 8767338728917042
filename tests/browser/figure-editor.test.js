// Share's figure editor.

import { readFileSync } from "node:fs";
import {
  board,
  button,
  codeOf,
  expect,
  HOSTILE,
  narration,
  open,
  PHONE,
  paste,
  press,
  sample,
  share,
  slider,
  store,
  stored,
  test,
} from "./support.js";

const FIVE = "3 4  4 3 3 6  5 3 3 9  5 5 9 9";
const dialog = (page) => page.getByRole("dialog");
const image = (page) => page.locator("img.export");
const field = (page, name) => dialog(page).getByRole("combobox", { name });

/** Opens the editor on a picture. Resolves to a function that polls the text of an output. */
async function edit(page, { text = FIVE, title, options = "" } = {}) {
  await open(page, `${await codeOf(text, "bigbrush", title && { title })}${options}`);
  const read = await share(page, "Figure");
  await read("HTML snippet");
  return Object.assign((name = "HTML snippet") => expect.poll(() => read(name)), { read });
}

async function download(page, name) {
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name: `Download ${name}` }).click();
  const file = await started;
  expect(file.suggestedFilename()).toBe(name);
  return readFileSync(await file.path(), "utf8");
}

test("the tag has the chosen options, nothing that MDX refuses, and a picture for pages without scripts", async ({
  page,
  article,
}) => {
  const output = await edit(page, { title: HOSTILE });
  await page.getByLabel("Marks").fill("1,1-2,");
  await expect(page.getByRole("alert")).toHaveText(/^Mark 1, "1,1-2,"/);
  await expect(page.locator("figure-output")).toHaveAttribute("inert");
  await page.getByLabel("Marks").fill("1,1-2,2:note[here]");
  await field(page, "Code beside the board").selectOption("cpp");
  await field(page, "Theme").selectOption("dark");
  for (const name of ["Numbers", "Layers"]) await page.getByRole("checkbox", { name }).check();
  await output().toContain(
    'mode="peel" plan="textbook" step="0" marks="1,1-2,2:note[here]" theme="dark" story view="layers" fit numbers code="cpp"',
  );
  const snippet = (await output.read("HTML snippet")).split("\n")[1];
  expect(snippet).not.toMatch(/ style=|[{}]|<img[^>]*[^/]>/);
  await page.goto(article(snippet, { script: "data:text/javascript," }).address);
  await page
    .getByRole("link")
    .getByRole("img", { name: HOSTILE })
    .evaluate((still) => still.decode());
  await page.goto(article(snippet).address);
  await expect(page.locator("pre")).toContainText("#include");
  await expect(page.locator("peelback-player > a")).toBeHidden();
});

test("the size and the picture of an exercise give nothing away", async ({ page }) => {
  const seen = [];
  for (const last of ["4", "5"]) {
    await page.goto("about:blank");
    const output = await edit(page, { text: `2 3  3 3 4  3 3 ${last}` });
    await field(page, "Kind").selectOption("paint");
    await output().toContain("exercise");
    const snippet = await output.read("HTML snippet");
    seen.push([/height="\d+"/.exec(snippet)[0], atob(/base64,(.*?)"/.exec(snippet)[1]).replace(/<svg x=.*/, "")]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("notes for single steps travel in the tag, the link and the moving SVG", async ({ page }) => {
  const output = await edit(page, { title: "Five strokes / 五笔?" });
  await page.getByLabel("Only at this step").check();
  await page.getByLabel("Caption").fill("Red is whole.");
  await board(dialog(page), 3, 4).click(0, 1);
  await slider(dialog(page)).fill("2");
  await expect(page.getByLabel("Caption")).toHaveValue("");
  await page.getByLabel("Caption").fill("Two <off>.");
  await expect(narration(dialog(page))).toHaveText("Two <off>.");
  await output().toContain('step="0" marks="@peel0 1,2" caption="@peel0 Red is whole. @peel2 Two &#60;off&#62;."');
  await button(page, "Peel 0").click();
  await expect(page.getByLabel("Marks")).toHaveValue("1,2");

  await button(page, "Markdown").click();
  expect(await download(page, "five-strokes-五笔.svg")).toMatch(/@keyframes.*>Two &lt;off&gt;\.</s);
  const [, address] = /\]\(five-strokes-五笔\.svg\)\]\((.*)\)/.exec(await output.read("Markdown for that image"));
  await page.goto("about:blank");
  await page.goto(address);
  await expect(narration(page)).toHaveText("Red is whole.");
  await share(page, "Figure");
  await expect(page.getByLabel("Caption")).toHaveValue("Red is whole.");
  await button(page, "Peel 2").click();
  await expect(page.getByLabel("Caption")).toHaveValue("Two <off>.");
});

test("a still image has the chosen width and steps, with their captions as text", async ({ page }) => {
  await edit(page);
  await field(page, "Kind").selectOption("figure");
  await button(page, "PNG").click();
  await page.getByLabel("Steps side by side").fill("1 end");
  await expect(page.getByRole("alert")).toHaveText('"end" is not the number of a step.');
  await page.getByLabel("Steps side by side").fill("1 last");
  await field(page, "Width").selectOption("800");
  await page.getByLabel("Caption").fill("第一笔\n<done>");
  for (const format of ["PNG", "SVG"]) {
    await button(page, format).click();
    await expect(image(page)).toHaveAttribute("src", new RegExp(`^data:image/${format}`, "i"));
    await expect(image(page)).toHaveJSProperty("naturalWidth", 800);
  }
  const svg = await download(page, "big-brush.svg");
  expect([...svg.matchAll(/<text.*?>(.*?)</g)].map((match) => match[1])).toEqual(["第一笔", "&lt;done&gt;"]);
});

test("the image follows every change, and none that is out of date is offered", async ({ page }) => {
  await edit(page);
  await field(page, "Kind").selectOption("figure");
  const made = new Set();
  for (const change of [
    () => button(page, "SVG").click(),
    () => slider(dialog(page)).fill("1"),
    () => field(page, "Stage").selectOption("paint"),
    () => page.getByLabel("Caption").fill("Other"),
    () => field(page, "Theme").selectOption("dark"),
  ]) {
    await change();
    made.add(await image(page).getAttribute("src"));
  }
  expect(made.size).toBe(5);
});

test("what was set outlasts another kind, a caption, and reopening at another step", async ({ page }) => {
  const output = await edit(page, { options: "&mode=paint&step=1" });
  await slider(dialog(page)).fill("3");
  await board(dialog(page), 3, 4).click(0, 0);
  await button(dialog(page), "Layers").click();
  await page.getByLabel("Caption").fill("One\ntwo");
  for (const kind of ["peel", "figure"]) await field(page, "Kind").selectOption(kind);
  const kept = 'marks="1,1" caption="One&#10;two" controls="none" view="layers"';
  await output().toContain(`mode="paint" step="3" ${kept}`);
  await press(page, "Escape");
  await slider(page).fill("2");
  await button(page, "Share").click();
  await output().toContain(`mode="paint" step="2" ${kept}`);
});

test("a caption does not follow to the next puzzle, and is there again with its own", async ({ page }) => {
  await edit(page);
  await page.getByLabel("Caption").fill("About the first");
  await press(page, "Escape");
  await paste(page, "2 2\n3 3\n3 3\n");
  await expect(page.locator("td")).toHaveCount(5);
  await share(page, "Figure");
  await expect(dialog(page).locator("td")).toHaveCount(5);
  await expect(page.getByLabel("Caption")).toHaveValue("");
  await press(page, "Escape");
  await paste(page, FIVE);
  await expect(page.getByRole("cell")).toHaveCount(13);
  await share(page, "Figure");
  await expect(page.getByLabel("Caption")).toHaveValue("About the first");
});

test("notes outlast a new title and a reload, even if they are half typed", async ({ page }) => {
  await edit(page);
  await page.getByLabel("Caption").fill("A & B");
  await page.getByLabel("Marks").fill("1,1-");
  await page.getByLabel("Title").fill("Five");
  await expect.poll(() => stored(page, "progress")).toMatchObject([{ code: expect.stringMatching(/1-$/) }]);
  await page.reload();
  await share(page, "Figure");
  await expect(page.getByLabel("Caption")).toHaveValue("A & B");
  await expect(page.getByLabel("Marks")).toHaveValue("1,1-");
});

test("stored notes open, unless the link has its own", async ({ page }) => {
  await store(page, { progress: [sample("storage.json").notes] });
  const output = await edit(page, { title: "Five" });
  await output().toContain('marks="@peel0 1,2-2,3:good[last]" caption="@peel0 红色 is whole."');
  await page.goto("about:blank");
  await edit(page, { options: "&caption=Own" });
  await output().toContain('caption="Own"');
  await output().not.toContain("marks=");
});

test("a replay has its controls, though the page was opened from a still figure", async ({ page }) => {
  const output = await edit(page, { options: "&fit&controls=none&step=2&autoplay&caption=Kept" });
  await output().toContain('caption="Kept"');
  await output().not.toMatch(/controls|autoplay/);
});

test("an iframe is as light as its preview, whatever the reader's system is", async ({ page, article }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const output = await edit(page);
  await button(page, "Iframe").click();
  await expect(field(page, "Theme").getByRole("option")).toHaveText(["Light", "Dark"]);
  await expect(dialog(page).locator(".player")).toHaveAttribute("data-theme", "light");
  await page.goto(article(await output.read("Iframe")).address);
  await expect(page.frameLocator("iframe").locator(".player")).toHaveAttribute("data-theme", "light");
});

test("a drag marks a rectangle, and another takes the mark out", async ({ page }) => {
  const output = await edit(page);
  const cells = board(dialog(page), 3, 4);
  await cells.drag([1, 2], [0, 1]);
  await output().toContain('marks="1,2-2,3"');
  await page.getByLabel("Marks").fill("3,4 1,2-2,3:good[last stroke]");
  await cells.drag([0, 1], [1, 2]);
  await expect(page.getByLabel("Marks")).toHaveValue("3,4");
});

test("marks are understood as people type them", async ({ page }) => {
  const output = await edit(page);
  for (const [typed, meant] of [
    ["2, 3", "2,3"],
    ["(1,1) - (2,2)  (3,4)", "1,1-2,2 3,4"],
    ["2,3: good [f(a, b)]", "2,3:good[f(a, b)]"],
    ["1,1[a[i][j]] 2,2", "1,1[a[i][j]] 2,2"],
    ["２，1-3，2：good【最后，一笔】；1，1", "2,1-3,2:good[最后，一笔] 1,1"],
  ]) {
    await page.getByLabel("Marks").fill(typed);
    await output().toContain(`marks="${meant}"`);
  }
});

test("what was typed before ticking the box belongs to that step, and notes for all steps can follow", async ({
  page,
}) => {
  const output = await edit(page);
  const box = page.getByLabel("Only at this step");
  await page.getByLabel("Caption").fill("First");
  await page.getByLabel("Marks").fill("1,2");
  await box.check();
  await output().toContain('marks="@peel0 1,2" caption="@peel0 First"');
  await box.uncheck();
  await page.getByLabel("Caption").fill("Always");
  await box.check();
  await expect(page.getByLabel("Caption")).toHaveValue("First");
  await output().toContain('caption="Always @peel0 First"');
});

test("an image takes the textbook's plan without its program, and so does its preview", async ({ page }) => {
  const output = await edit(page, { options: "&mode=peel&step=1" });
  await field(page, "Code beside the board").selectOption("cpp");
  await expect(dialog(page).locator("pre")).toBeVisible();
  await button(page, "PNG").click();
  await expect(page.getByLabel("The textbook's plan")).toBeChecked();
  await expect(dialog(page).locator("pre")).toBeHidden();
  const withTextbook = await image(page).getAttribute("src");
  await page.getByLabel("The textbook's plan").uncheck();
  expect(await image(page).getAttribute("src")).not.toBe(withTextbook);
  await page.getByLabel("The textbook's plan").check();
  await button(page, "Tag").click();
  await output().toMatch(/plan="textbook".* code="python"/);
});

test("the GIF of a still figure is still", async ({ page }) => {
  await edit(page);
  await button(page, "GIF").click();
  const countFrames = () =>
    image(page).evaluate(async ({ src }) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: await (await fetch(src)).arrayBuffer() });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    });
  expect(await countFrames()).toBeGreaterThan(10);
  await field(page, "Kind").selectOption("figure");
  expect(await countFrames()).toBe(1);
});

test("a caption for all steps is the image's alternative text", async ({ page }) => {
  const output = await edit(page);
  await page.getByLabel("Caption").fill("Red [is]\nwhole");
  await output().toContain('alt="Red [is]&#10;whole"');
  await button(page, "Markdown").click();
  await output("Markdown for that image").toContain("[![Red &#91;is&#93; whole](big-brush.svg)]");
});

for (const [device, options] of Object.entries({ phone: PHONE, desktop: { viewport: { width: 1280, height: 720 } } })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("the code to copy stays in view", async ({ page }) => {
      await edit(page);
      await expect(button(page, "Copy: HTML snippet")).toBeInViewport({ ratio: 1 });
      await field(page, "Code beside the board").selectOption("python");
      await expect(button(page, "Copy: HTML snippet")).toBeInViewport({ ratio: 1 });
    });
  });
}
