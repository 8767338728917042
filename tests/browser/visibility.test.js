// What is there can be seen, whatever the host page or the browser does. layout.test.js has the sizes.

import { button, codeOf, expect, mosaic, open, paste, test } from "./support.js";

test("a palette that cannot show every color says so, and takes any by its number", async ({ page }) => {
  await open(page);
  await paste(page, mosaic(20));
  await button(page, "Edit").click();
  await page.getByLabel("Not all colors fit here").fill("7777");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /^7777:/ })).toHaveAttribute("aria-pressed", "true");
});

test("a Firefox that resists fingerprinting gets the right backdrop, and no noise for an image", async ({
  site,
  firefox,
}) => {
  const page = await firefox({ "privacy.resistFingerprinting": true });
  // A replay has row and column numbers, which stand on the backdrop.
  await page.goto(`${site}#${await codeOf("2 2  3 3  3 3", "bigbrush")}&step=0`);
  const canvas = await page.waitForSelector("peelback-player >>> canvas.board", { visible: true });
  // The pixels cannot be read, so this notes the colors that the next frame is drawn in.
  await canvas.evaluate((canvas) => {
    const context = canvas.getContext("2d");
    window.fills = new Set();
    context.fillRect = () => window.fills.add(context.fillStyle.replace(/, [\d.]+\)/, ")"));
    canvas.dispatchEvent(new Event("focus"));
  });
  await expect.poll(() => page.evaluate(() => [...window.fills])).toContain("rgba(246, 245, 241)");
  await page.evaluate(async () => {
    const file = new File([await (await fetch("icon.svg")).blob()], "icon.svg", { type: "image/svg+xml" });
    const dataTransfer = { files: [file], getData: () => "" };
    document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
  });
  await expect.poll(() => page.evaluate(() => document.body.textContent)).toContain("to resist fingerprinting");
});
