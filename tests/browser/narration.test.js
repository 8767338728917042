import {
  board,
  button,
  codeOf,
  expect,
  narration,
  open,
  paste,
  picker,
  showOptions,
  slider,
  stall,
  status,
  test,
} from "./support.js";

const STUCK = "4 2 BBWW BBWW WWWW BWBW";

test("a witness is marked, and the stamp clashes wherever it touches it", async ({ page }) => {
  await open(page, `${await codeOf(STUCK, "bichrome")}&step=last`);
  await expect(page.getByText("Some stroke must be the last to touch the 4 marked cells")).toBeVisible();
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(4);
  const cells = board(page, 4, 4);
  await cells.hover(3, 1);
  await expect(narration(page)).toHaveText(/row 4, column 2 is white, but the one at row 4, column 3 is black/);
  await cells.hover(0, 0);
  await expect(narration(page)).toHaveText(/touches no marked cell/);
});

test("a repair is previewed, applied with one click, and undone", async ({ page }) => {
  await open(page, await codeOf("2 3  3 3 4  3 3 5", "bigbrush"));
  const cells = board(page, 2, 3);
  await button(page, "Solve").click();
  const repair = button(page, "Change 1 cell to make it possible");
  await expect(repair).toBeVisible();
  await button(page, "Last step").click();
  const pixels = () => cells.canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await repair.hover();
  await expect.poll(pixels).not.toBe(before);
  await repair.click();
  await expect(page.getByText("Looks possible")).toBeVisible();
  await button(page, "Undo").click();
  await cells.shows("334 335");
});

test("the largest square stamp that works is offered, and called a square", async ({ page }) => {
  // A 2×3 stamp works here too.
  await open(page, `${await codeOf("2 4 2 4 0  1 1 1 2  1 1 1 2", "stamp")}&mode=peel`);
  await expect(button(page, "Use a 2×2 stamp, the largest square that works")).toBeVisible();
  await open(page, `${await codeOf("4 3 BBWW BBWW WWBB WWBB", "bichrome")}&mode=peel`);
  await expect(picker(page)).toContainText("Two-color");
  await button(page, "Use a 2×2 stamp, the largest square that works").click();
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText("Possible: 2 strokes, the fewest possible");
});

test("a stamp of one cell is not offered", async ({ page }) => {
  await open(page, `${await codeOf("2 2 BW WB", "bichrome")}&mode=peel`);
  await expect(page.getByRole("button", { name: /to make it possible$/ })).toBeVisible();
  await expect(page.getByText("The cells of the 2×2 board")).toBeAttached();
  await expect(page.getByRole("button", { name: /^Use a/ })).toHaveCount(0);
});

test("steps are narrated both ways, the move list leads to them, and a cell names its stroke", async ({ page }) => {
  await open(page, `${await codeOf("2 3  3 3 4  3 3 4", "bigbrush")}&mode=paint`);
  await page.getByRole("listitem").first().getByRole("button").click();
  await expect(narration(page)).toHaveText("Stamp sky blue at row 1, column 2: 2 of its 4 cells will survive.");
  await page.locator("canvas.board").press("d");
  await expect(narration(page)).toHaveText(
    "Peeling the stroke at row 1, column 1 turns its 4 red cells into wildcards.",
  );
  await board(page, 2, 3).shows("??4 ??4");
  await board(page, 2, 3).hover(0, 2);
  await expect(narration(page)).toHaveText(/^Step 2 peels off/);
});

test("a piece's sentence does not call its cells uncovered", async ({ page }) => {
  await open(page, `${await codeOf("4 3  wbw .w. .b. .w.", "triminoes")}&step=1`);
  await board(page, 4, 3).shows("### .1. .2. .1.");
  await expect(narration(page)).toHaveText(/^The piece at row 1, column 1 must lie across/);
});

test("the textbook's order is one button away", async ({ page }) => {
  await open(page, await codeOf("2 4  3 3 3 3  3 3 3 3", "bigbrush"));
  await button(page, "Solve").click();
  await button(page, "Show the code").click();
  await page.getByRole("slider", { name: "Step" }).fill("1");
  await expect(narration(page)).toHaveText(/Queue: 3 − 1 peeled \+ 0 of the dotted neighbors = 2\./);
  await expect(status(page)).toHaveText("Possible: 3 strokes; the fewest is 2");
});

test("on a phone, that button brings the board back into view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await open(page, await codeOf(`8 8 ${"3 ".repeat(64)}`, "bigbrush"));
  await button(page, "Solve").click();
  const order = button(page, "Show the code");
  await order.evaluate((it) => it.scrollIntoView());
  await expect(page.locator("canvas.board")).not.toBeInViewport({ ratio: 0.9 });
  await order.click();
  await expect(page.locator("canvas.board")).toBeInViewport({ ratio: 0.9 });
});

test("a solve can be canceled, and the next one still works", async ({ page }) => {
  await open(page);
  await stall(page);
  await button(page, "Solve").click();
  await button(page, "Cancel").click();
  await expect(status(page)).toBeEmpty();
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText(/^Possible/);
});

test("when memory runs out, the page says so, keeps the drawing and recovers", async ({ page }) => {
  await page.addInitScript(() => {
    // `fillMemory` takes up all the address space that the main thread's instance has left.
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        const { memory } = this.exports;
        window.fillMemory = () => memory.grow(65_536 - memory.buffer.byteLength / 65_536);
      }
    };
  });
  await open(page, await codeOf("2 3  3 3 4  3 3 4", "bigbrush"));
  await showOptions(page);
  await page.getByLabel("Rows").fill("4096");
  await page.keyboard.press("Tab");
  await page.evaluate(() => window.fillMemory());
  await page.getByLabel("Columns").fill("4096");
  await page.keyboard.press("Tab");
  await expect(page.getByText("memory ran out")).toBeVisible();
  await page.getByLabel("Rows").fill("2");
  await page.keyboard.press("Tab");
  await board(page, 2, 3).shows("334 334");
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText(/^Possible/);
});

test("a million cells can be scrubbed and zoomed, with a short move list", async ({ page }) => {
  await open(page);
  const row = (at) => Array.from({ length: 1000 }, (_, col) => (((at >> 1) + (col >> 1)) % 2) + 3).join(" ");
  await paste(page, `1000 1000\n${Array.from({ length: 1000 }, (_, at) => row(at)).join("\n")}\n`);
  await expect(status(page)).toHaveText("Possible: 250000 strokes, the fewest possible");
  await page.getByRole("slider", { name: "Step" }).fill("125000");
  await expect(page.locator(".moves [aria-current=true]")).toHaveText(/^125000 /);
  expect(await page.getByRole("listitem").count()).toBeLessThan(100);
  await page.locator("canvas.board").hover();
  await page.mouse.wheel(0, -120);
  await expect(button(page, "Follow the current move")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.locator("canvas.board").press("0");
  await expect(button(page, "Fit the board")).toBeHidden();
});

test("the preview of a repair is on exactly while its switch is", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, `${await codeOf("2 3  3 3 4  3 3 5", "bigbrush")}&mode=peel&step=last`);
  const preview = page.getByRole("switch", { name: "Preview the change" });
  const pixels = () => page.locator("canvas.board").evaluate((canvas) => canvas.toDataURL());
  await expect(preview).toBeVisible();
  const plain = await pixels();
  await preview.click();
  await expect.poll(pixels).not.toBe(plain);
  for (const name of ["Previous step", "Next step"]) await button(page, name).click();
  await expect(preview).toBeChecked();
  await preview.click();
  await expect.poll(pixels).toBe(plain);
});

test("nothing is said of what is not there", async ({ page }) => {
  await open(page, `${await codeOf("2 2 WW WW", "bichrome")}&mode=peel`);
  await expect(narration(page)).toHaveText(/^There is nothing to do/);
  await open(page, `${await codeOf("2 2 BW WB", "bichrome")}&mode=peel`);
  await expect(status(page)).toHaveText("Impossible");
  await expect(slider(page)).toBeHidden();
  await open(page, `${await codeOf(`80 80 ${"3 ".repeat(6400)}`, "bigbrush")}&mode=paint&story&autoplay`);
  await expect(narration(page)).toHaveText(/^Paint: stamp the peels again/);
});
