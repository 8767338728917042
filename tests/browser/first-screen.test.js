// The first screen, the home screen, and the card of a link.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { withCard } from "../../scripts/bundle.js";
import { board, button, codeOf, dist, expect, link, onProfile, open, saved, status, test } from "./support.js";

/** The width and height of a PNG in the built site. */
const sizeOf = (file) => [16, 20].map((at) => readFileSync(join(dist, file)).readUInt32BE(at)).join("x");

test("playing leaves the newest drawing to come back to", async ({ page }) => {
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await board(page, 2, 2).click(0, 0);
  await saved(page, "31 11");
  for (const leave of [() => link(page, "Draw").click(), () => page.goBack(), () => open(page)]) {
    await link(page, "Play").click();
    await expect(status(page)).toContainText("par");
    await leave();
    await board(page, 2, 2).shows("31 11");
  }
});

test("the browser finds nothing against installing the page", async ({ site }) => {
  await onProfile(site, async (page) => {
    await open(page);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect([...errors, ...installabilityErrors]).toEqual([]);
    const icons = JSON.parse(data).icons.filter(({ type }) => type === "image/png");
    expect(icons.map(({ src }) => sizeOf(src))).toEqual(["192x192", "512x512"]);
  });
});

test("a link's card has a title and a picture before any script runs", () => {
  for (const page of ["index.html", "learn/tutorial.html", "learn/tutorial.zh-CN.html"]) {
    expect(readFileSync(join(dist, basename(page)), "utf8")).toMatch(/"og:title" content=".*Peelback/);
    for (const site of ["https://example.org/peelback", "https://example.org/peelback/"])
      expect(withCard(page, site)).toContain('"og:image" content="https://example.org/peelback/card.png"');
  }
  expect(sizeOf("card.png")).toBe("1200x630");
});

test("the first screen draws and solves without the full core, the other screens or the other language", async ({
  page,
}) => {
  const fetched = [];
  await page.route("**/*", (route) => {
    const name = basename(new URL(route.request().url()).pathname);
    fetched.push(name);
    if (!name.startsWith("full.")) route.continue();
  });
  await open(page);
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText(/^Possible/);
  expect(fetched.filter((name) => /^(zh-CN|\w+-screen|share-dialog)\./.test(name))).toEqual([]);
  expect(fetched.filter((name) => /^base\..*\.wasm$/.test(name))).toHaveLength(1);
});
