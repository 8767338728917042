// A gesture does one thing.

import {
  board,
  button,
  claim,
  codeOf,
  expect,
  fromMenu,
  narration,
  open,
  PHONE,
  press,
  showOptions,
  showPuzzles,
  slider,
  status,
  test,
} from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";
const hasFocus = (page) => expect.poll(() => page.evaluate(() => document.activeElement.localName)).not.toBe("body");

test("a click on a replay or a proof paints nothing", async ({ page }) => {
  await open(page, `${await codeOf("2 3  1 1 4  1 1 5", "bigbrush")}&step=0`);
  await expect(status(page)).toHaveText("Impossible");
  await board(page, 2, 3).click(0, 2);
  await expect(narration(page)).toHaveText(/cannot be here/);
  await button(page, "Edit").click();
  await board(page, 2, 3).shows("114 115");
});

test("the second click of a double-click does not land on what the first has put there", async ({ page }) => {
  await open(page, await codeOf(COATS, "bigbrush"));
  const { x, y, width, height } = await button(page, "Solve").boundingBox();
  const click = async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await page.mouse.move(x + 0.8 * width, y + height / 2);
  await click(1);
  await expect(button(page, "Edit")).toBeVisible();
  await click(2);
  await expect(slider(page)).toBeVisible();
  await button(page, "First step").click();
  await button(page, "Next step").dblclick();
  await expect(slider(page)).toHaveValue("2");
});

test("Ctrl+Z in a size box undoes the typing, and leaves the drawing alone", async ({ page }) => {
  await open(page, await codeOf(COATS, "bigbrush"));
  await board(page, 2, 3).click(0, 2);
  await showOptions(page);
  await page.getByLabel("Columns").focus();
  await press(page, "End 0 Control+z Control+z");
  await expect(page.getByLabel("Columns")).toHaveValue("3");
  await press(page, "Tab");
  await board(page, 2, 3).shows("333 334");
});

test("shortcuts go by their place on a Cyrillic layout", async ({ page }) => {
  await open(page, await codeOf(COATS, "bigbrush"));
  await board(page, 2, 3).click(0, 2);
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "я", code: "KeyZ", modifiers: 2 });
  await board(page, 2, 3).shows("334 334");
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "а", code: "KeyF" });
  await expect(button(page, "Fill")).toHaveAttribute("aria-pressed", "true");
});

test("the focus stays in the page when its button goes away", async ({ page }) => {
  await open(page, await codeOf("2 3  3 3 5  3 3 5", "bigbrush"));
  await button(page, "5: yellow").press("Enter");
  await page
    .locator("input[type=color]")
    .evaluate((it) => Object.assign(it, { value: "#123456" }).dispatchEvent(new Event("change")));
  await hasFocus(page);
  await fromMenu(page, "My drawings");
  await button(page, "Delete this drawing").press("Enter");
  await button(page, "Delete for good").press("Enter");
  await expect(button(page, "Delete for good")).toBeHidden();
  await hasFocus(page);
  await showPuzzles(page);
  await page.getByRole("button", { name: /One dot/ }).click();
  await claim(page);
  await button(page, "Next").press("Enter");
  await expect(button(page, "Next")).toBeHidden();
  await expect(page.locator("canvas.board")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const order of ["first", "second"]) {
    test(`a pinch paints nothing when its ${order} finger lands beside the canvas`, async ({ page }) => {
      await open(page, await codeOf("2 3  1 1 1  1 1 1", "bigbrush"));
      const cells = board(page, 2, 3);
      const [x, y] = await cells.at(0, 0);
      const title = await page.locator(".board-title").boundingBox();
      const fingers = [
        { x: 180, y: title.y + title.height - 10, id: 0 },
        { x, y, id: 1 },
      ];
      if (order === "second") fingers.reverse();
      const device = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", fingers[0]);
      await touch("touchStart", ...fingers);
      await touch("touchEnd");
      await cells.tap(1, 2);
      await cells.shows("111 113");
    });
  }
});
