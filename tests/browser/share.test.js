import { readFileSync } from "node:fs";
import { api, board, button, codeOf, expect, HOSTILE, open, sample, share, spell, survey, test } from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";

for (const { code, text, title = "", plain = code } of sample("links.json")) {
  test(`the literal code ${code.slice(0, 24)} holds in both directions`, async ({ page }) => {
    await open(page, code);
    await expect(page).toHaveTitle(title ? `${title} · Peelback` : "Peelback");
    expect(await (await share(page, "Text"))("Input, in the judge's format")).toBe(text);
    const link = await share(page, "Link");
    expect((await link("Link to the picture")).split("#")[1]).toBe(plain);
    if (plain === code) return;
    const moves = await page.locator(".moves li").allTextContents();
    const step = await link("Link to this step");
    await page.goto("about:blank");
    await page.goto(step);
    await expect(page.locator(".moves li")).toHaveText(moves);
    expect(moves.length).toBeGreaterThan(1);
  });
}

test("a link to a step carries its moves", async ({ page }) => {
  await open(page, `${await codeOf(COATS, "bigbrush")}&moves=1,1,5;1,2,4;1,1,3&step=1`);
  await board(page, 2, 3).shows("55_ 55_");
  const link = await (await share(page, "Link"))("Link to this step");
  await page.goto("about:blank");
  await page.goto(link);
  await board(page, 2, 3).shows("55_ 55_");
  await expect(page.getByRole("slider", { name: "Step" })).toHaveAttribute("max", "3");
});

test("a long link comes with a warning and a file", async ({ page }) => {
  const cells = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) => (row * 40 + col + 1) ** 2),
  );
  await open(page, await api.encode({ rules: "bigbrush", cells }));
  await share(page, "Link");
  await expect(page.getByText(/many apps cut those over 2,000/)).toBeVisible();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a .peelback file" }).click();
  expect((await api.decode(readFileSync(await (await download).path(), "utf8"))).cells).toEqual(cells);
});

test("on localhost it asks for a public address, and remembers it", async ({ page }) => {
  await open(page);
  await share(page, "Link");
  await expect(page.getByText("others cannot open links to it")).toBeVisible();
  await page.getByLabel("Public address").fill("https://example.org/peel");
  await page.keyboard.press("Tab");
  await page.reload();
  await expect(button(page, "Solve")).toBeVisible();
  expect(await (await share(page, "Link"))("Link to the picture")).toMatch(/^https:\/\/example.org\/peel\/#1/);
});

test("the snippet and the iframe work in an article, with marks, and HTML stays text", async ({ page, article }) => {
  await open(page, await codeOf(COATS, "bigbrush", { title: HOSTILE }));
  await expect(page.locator(".board-title")).toContainText(HOSTILE);
  const text = await share(page, "Figure");
  await page.getByLabel("Caption").fill(HOSTILE);
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(/^Possible/);
  await board(page.getByRole("dialog"), 2, 3).click(1, 2);
  await expect.poll(() => text("HTML snippet")).toContain('marks="2,3"');
  const tag = await text("HTML snippet");
  await button(page, "Iframe").click();
  const html = `${tag}\n${await text("Iframe")}`;
  await button(page, "Markdown").click();
  expect(await text("Markdown for that image")).toMatch(/^\[!\[[^<\]]+\]\(/);
  expect(await page.evaluate(() => window.attacked)).toBeUndefined();

  await page.goto(article(html).address);
  for (const scope of [page.locator("peelback-player"), page.frameLocator("iframe")]) {
    await scope.locator("canvas.board").scrollIntoViewIfNeeded();
    await expect(scope.getByText(HOSTILE, { exact: true })).toHaveCount(2);
    await expect(scope.getByRole("cell", { name: /marked/ })).toHaveCount(1);
  }
  expect(await page.evaluate(() => window.attacked)).toBeUndefined();
});

// The browser's own decoders read what the core wrote.
for (const format of ["GIF", "PNG", "SVG"]) {
  test(`the ${format} ends on the picture`, async ({ page }) => {
    await open(page, await codeOf(COATS, "bigbrush", { title: HOSTILE }));
    await share(page, "Figure");
    await page.getByLabel("Kind").selectOption("figure");
    await button(page, format).click();
    await expect(page.locator("img.export")).toHaveAttribute("src", /^data:/);
    const canvas = await page.locator("img.export").evaluateHandle(async (image) => {
      await image.decode();
      const canvas = document.createElement("canvas");
      Object.assign(canvas, { width: image.naturalWidth, height: image.naturalHeight });
      canvas.getContext("2d").drawImage(image, 0, 0);
      const file = await (await fetch(image.src)).blob();
      if (file.type === "image/gif") {
        const decoder = new ImageDecoder({ type: file.type, data: await file.arrayBuffer() });
        await decoder.tracks.ready;
        const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
        canvas.getContext("2d").drawImage(image, 0, 0);
      } else if (file.type === "image/svg+xml") {
        canvas.title = new DOMParser().parseFromString(await file.text(), file.type).title;
      }
      return canvas;
    });
    expect(spell((await canvas.evaluate(survey, [2, 3])).colors)).toBe("334 334");
    if (format === "SVG") expect(await canvas.evaluate(({ title }) => title)).toBe(HOSTILE);
  });
}
