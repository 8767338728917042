// The first screen, the home screen, and the card of a link.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { withCard } from "../../scripts/bundle.js";
import { board, button, codeOf, dist, expect, onProfile, open, PHONE, saved, status, test } from "./support.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

/** The width and height of a PNG in the built site. */
const sizeOf = (file) => [16, 20].map((at) => readFileSync(join(dist, file)).readUInt32BE(at)).join("x");

for (const [name, options] of [
  ["a phone", PHONE],
  ["a desktop", {}],
]) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("Play, Learn and Debug are each one press away, and only Solve stands out", async ({ page }) => {
      for (const [door, arrival] of [
        [link(page, "Play"), status(page).filter({ hasText: /par \d/ })],
        [link(page, "Learn"), page.getByRole("heading", { name: "Thinking backwards" })],
        [button(page, "Debug"), page.getByRole("textbox", { name: "Your program" })],
      ]) {
        await open(page);
        await expect(page.locator(".primary:visible")).toHaveText(["Solve"]);
        for (const control of [door, button(page, "Solve")]) await expect(control).toBeInViewport({ ratio: 1 });
        await door.click();
        await expect(arrival).toBeVisible();
      }
    });
  });
}

test("playing leaves the newest drawing to come back to", async ({ page }) => {
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await board(page, 2, 2).click(0, 0);
  await saved(page, "31 11");
  for (const leave of [() => button(page, "Back to my drawing").click(), () => page.goBack(), () => open(page)]) {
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
