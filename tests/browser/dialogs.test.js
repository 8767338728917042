// Only Close, Escape or a click outside closes a dialog, and it opens again as it was.

import {
  api,
  board,
  button,
  codeOf,
  expect,
  fromMenu,
  open,
  PHONE,
  picker,
  press,
  share,
  slider,
  stall,
  status,
  test,
} from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";
const dialog = (page) => page.getByRole("dialog");
const coats = async (page) => open(page, await codeOf(COATS, "bigbrush"));

test("a click on a dialog's scrollbar leaves it open, and one outside closes it", async ({
  playwright,
  site,
  launchOptions,
}) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] });
  const page = await browser.newPage({ baseURL: site, locale: "en-US", viewport: { width: 1000, height: 500 } });
  try {
    await open(page);
    await picker(page).click();
    await expect(page.getByRole("button", { name: /Forgery/ })).toBeAttached();
    const { x, y, width, height } = await dialog(page).boundingBox();
    await page.mouse.click(x + width - 6, y + height * 0.8);
    await expect.poll(() => dialog(page).evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
    await page.mouse.click(x - 20, y + height / 2);
    await expect(dialog(page)).toBeHidden();
  } finally {
    await browser.close();
  }
});

test("a click on Copy straight after typing a title copies the link with that title", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await coats(page);
  await (await share(page, "Link"))("Link to the picture");
  await page.getByLabel("Title").pressSequentially("Coats");
  await button(page, "Copy: Link to the picture").click({ delay: 50 });
  await expect(page.getByText("Copied")).toBeVisible();
  expect((await api.decode(await page.evaluate(() => navigator.clipboard.readText()))).title).toBe("Coats");
});

test("a figure's settings outlast a title, a change of tab and a close", async ({ page }) => {
  await coats(page);
  const text = await share(page, "Figure");
  await page.getByLabel("Kind").selectOption("peel");
  await page.getByLabel("Offer hints").uncheck();
  await page.getByLabel("Caption").fill("Try");
  await board(dialog(page), 2, 3).click(0, 0);
  await page.getByLabel("Title").fill("Coats");
  await share(page, "Link");
  await press(page, "Escape");
  await share(page, "Figure");
  const snippet = await text("HTML snippet");
  expect(snippet).toContain('mode="play-peel" marks="1,1" caption="Try" exercise hints="off"');
  expect((await api.decode(/puzzle="(.*?)"/.exec(snippet)[1])).title).toBe("Coats");
});

test("the snippet follows Play, Pause, Peel and Clear in its preview", async ({ page }) => {
  await coats(page);
  const text = await share(page, "Figure");
  const snippet = () => expect.poll(() => text("HTML snippet"));
  await button(dialog(page), "Play").click();
  await snippet().toContain('mode="paint" step="2"');
  await button(dialog(page), "Peel").click();
  await slider(dialog(page)).fill("1");
  await snippet().toContain('mode="peel" step="1"');
  await page.getByLabel("Kind").selectOption("editable");
  await button(dialog(page), "Clear").click();
  await snippet().toContain(`puzzle="${await codeOf("2 3  1 1 1  1 1 1", "bigbrush")}"`);
  await snippet().toContain("<peelback-player editable ");
});

test("a solve that a tab of Share has started can be canceled, or left for another tab", async ({ page }) => {
  await coats(page);
  await stall(page);
  await share(page, "Challenge");
  await button(dialog(page), "Cancel").click();
  await expect(dialog(page).getByText("Canceled.")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByRole("textbox", { name: "Challenge link" })).toHaveValue(/#1/);
});

test("choosing the same file twice opens it twice", async ({ page }) => {
  await open(page);
  await fromMenu(page, "Open a puzzle or an image");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file or an image…").click();
  await (await chooser).setFiles({ name: "input.txt", mimeType: "text/plain", buffer: Buffer.from("2 2\n1 x\n1 1") });
  await expect(dialog(page).getByRole("alert")).toHaveText(/Line 2/);
  // A browser reports a choice only if it differs from what the control holds.
  expect(await page.locator("input[type=file]").evaluate(({ files }) => files.length)).toBe(0);
});

test("a title and a caption can be typed through an input method", async ({ page }) => {
  await coats(page);
  const text = await share(page, "Figure");
  await text("HTML snippet");
  const method = await page.context().newCDPSession(page);
  for (const [label, spellings, word] of [
    ["Title", ["r", "ri", "ri'c", "ri'chu"], "日出"],
    ["Caption", ["k", "ka", "kan"], "看"],
  ]) {
    const box = page.getByLabel(label);
    await box.focus();
    for (const text of spellings) {
      await method.send("Input.dispatchKeyEvent", {
        type: "rawKeyDown",
        key: "Process",
        code: `Key${text.at(-1).toUpperCase()}`,
        windowsVirtualKeyCode: 229,
      });
      await method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await method.send("Input.insertText", { text: word });
    await expect(box).toHaveValue(word);
    await expect(box).toBeFocused();
  }
  await expect.poll(() => text("HTML snippet")).toContain('caption="看"');
  await press(page, "Escape");
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(page).toHaveTitle("日出 · Peelback");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("scrolling a figure's preview marks no cell, but a tap does", async ({ page }) => {
    await coats(page);
    const text = await share(page, "Figure");
    await expect(status(dialog(page))).toHaveText(/^Possible/);
    const cells = board(dialog(page), 2, 3);
    await cells.canvas.scrollIntoViewIfNeeded();
    const [[x, y], before] = [await cells.at(1, 1), await dialog(page).evaluate((it) => it.scrollTop)];
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...points) => device.send("Input.dispatchTouchEvent", { type, touchPoints: points });
    await touch("touchStart", { x, y });
    for (const up of [20, 40, 60, 60, 60]) await touch("touchMove", { x, y: y - up });
    await touch("touchEnd");
    await expect.poll(() => dialog(page).evaluate((it) => it.scrollTop)).toBeGreaterThan(before);
    await cells.canvas.click();
    await expect.poll(() => text("HTML snippet")).toMatch(/marks="\d,\d"/);
  });
});
