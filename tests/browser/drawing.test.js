import {
  board,
  button,
  codeOf,
  expect,
  open,
  PHONE,
  pickRules,
  press,
  showOptions,
  stage,
  status,
  test,
} from "./support.js";

const BLANK = "3 4  1 1 1 1  1 1 1 1  1 1 1 1";

async function resize(page, sizes) {
  await showOptions(page);
  for (const [name, value] of Object.entries(sizes)) {
    await page.getByLabel(name, { exact: true }).fill(`${value}`);
    await page.keyboard.press("Tab");
  }
}

const DRAWINGS = {
  "Two-color": {
    sizes: { "Board side": 3 },
    size: [3, 3],
    picture: "221 221 111",
    spoil: [
      [2, 2],
      [0, 1],
      [2, 0],
    ],
  },
  "Big Brush": { sizes: { Rows: 2, Columns: 3 }, size: [2, 3], picture: "331 331", spoil: [[0, 2]] },
  "Custom stamp": { sizes: { Rows: 2, Columns: 4 }, size: [2, 4], picture: "3331 3331", spoil: [[0, 3]] },
};

for (const [name, { sizes, size, picture, spoil }] of Object.entries(DRAWINGS)) {
  test(`${name}: what is drawn is painted by the last step, and can be made impossible`, async ({ page }) => {
    await open(page);
    await pickRules(page, name);
    await showOptions(page);
    if (name === "Custom stamp") await page.getByLabel("Paper").selectOption("0");
    await button(page, "Clear").click();
    await resize(page, sizes);
    const cells = board(page, ...size);
    await button(page, "Stamp").click();
    await cells.click(0, 0);
    await button(page, "Solve").click();
    await expect(status(page)).toHaveText(/^Possible: \d strokes?, the fewest possible/);
    await stage(page, "Paint", 0);
    await cells.shows(picture.replace(/\d/g, name === "Two-color" ? "1" : "_"));
    await button(page, "Last step").click();
    await cells.shows(picture);

    await button(page, "Edit").click();
    await button(page, "Pencil").click();
    for (const cell of spoil) await cells.click(...cell);
    await expect(status(page)).toBeEmpty();
    await expect(page.getByText("Not possible as drawn")).toBeVisible();
    await button(page, "Solve").click();
    await expect(status(page)).toHaveText("Impossible");
  });
}

test("Triminoes: cutting cells out makes it possible, and flipping the corner impossible", async ({ page }) => {
  await open(page);
  await pickRules(page, "Triminoes");
  await showOptions(page);
  await page.getByLabel("Top-left cell is black").uncheck();
  await button(page, "Clear").click();
  await resize(page, { Rows: 2, Columns: 4 });
  const cells = board(page, 2, 4);
  await cells.click(0, 3);
  await cells.click(1, 0);
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText("Possible: 2 pieces, all forced");
  await page.getByRole("slider", { name: "Step" }).fill("1");
  await cells.shows("###. .121");
  await button(page, "Last step").click();
  await cells.shows("###. .###");
  await button(page, "Edit").click();
  await page.getByLabel("Top-left cell is black").check();
  await button(page, "Solve").click();
  await expect(status(page)).toHaveText("Impossible");
});

test("every tool, Resize and Clear can be undone and redone", async ({ page }) => {
  await open(page, await codeOf(BLANK, "bigbrush"));
  const cells = board(page, 3, 4);
  await cells.drag([0, 0], [0, 3]);
  await button(page, "Rectangle").click();
  await button(page, "4: sky blue").click();
  await cells.drag([2, 2], [1, 1]);
  await button(page, "Fill").click();
  await button(page, "5: yellow").click();
  await cells.click(1, 0);
  await resize(page, { Columns: 2 });
  await board(page, 3, 2).shows("33 54 54");
  await button(page, "Clear").click();
  await button(page, "Undo").click();
  for (const picture of ["3333 5441 5441", "3333 1441 1441", "3333 1111 1111", "1111 1111 1111"]) {
    await button(page, "Undo").click();
    await cells.shows(picture);
  }
  await button(page, "Redo").click();
  await cells.shows("3333 1111 1111");
});

test("a size past the limit is refused and the drawing stays", async ({ page }) => {
  await open(page, await codeOf("2 3  3 3 4  3 3 4", "bigbrush"));
  await resize(page, { Rows: 5000 });
  await expect(page.getByText("each side must be from 1 to 4096")).toBeVisible();
  await board(page, 2, 3).shows("334 334");
});

test("the keyboard alone draws, solves and steps, and the cells are spoken", async ({ page }) => {
  await open(page, await codeOf(BLANK, "bigbrush"));
  const cells = board(page, 3, 4);
  await cells.canvas.focus();
  await press(page, "r 4 Enter ArrowRight ArrowDown Enter p 5 Shift+ArrowRight");
  await expect(page.getByText("yellow, row 2, column 3")).toBeAttached();
  await expect(page.getByRole("row").nth(2)).toHaveText("2sky blueyellowyellowwhite");
  await press(page, "Control+z Control+Enter");
  await expect(status(page)).toHaveText(/^Possible/);
  await press(page, "Home ArrowRight ArrowRight ArrowLeft");
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("1");
  await press(page, "End");
  await cells.shows("???? ???? ????");
  await press(page, "d End");
  await cells.shows("4411 4411 1111");
});

test("Random gives the verdict asked for, or says that none exists", async ({ page }) => {
  await open(page, await codeOf("3 3 2 2 0  1 1 1  1 1 1  1 1 1", "stamp"));
  await showOptions(page);
  await page.getByLabel("Random puzzle").selectOption("impossible");
  await button(page, "Random").click();
  await expect(page.getByText("Not possible as drawn")).toBeVisible();
  await resize(page, { "Stamp height": 1, "Stamp width": 1 });
  await button(page, "Random").click();
  await expect(page.getByText("No impossible picture exists")).toBeVisible();
});

test("the page says why when WebAssembly fails to load", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new Error("refused by policy"));
  });
  await page.goto("index.html");
  await expect(page.getByRole("alert").first()).toHaveText(/WebAssembly did not load.*refused by policy/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints, but a pinch zooms and never paints", async ({ page }) => {
    await open(page, await codeOf(`12 12 ${"1 ".repeat(144)}`, "bigbrush"));
    const cells = board(page, 12, 12);
    await cells.tap(0, 0);
    const [x, y] = await cells.at(6, 6);
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((by, id) => ({ x: x + by, y, id })) });
    await touch("touchStart", -20);
    await touch("touchStart", -20, 20);
    await touch("touchMove", -80, 80);
    await touch("touchEnd");
    await button(page, "Fit the board").click();
    await cells.shows(`311111111111${" 111111111111".repeat(11)}`);
  });
});

test("the first press after a typed size counts, and Ctrl+Z takes a resize back", async ({ page }) => {
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await showOptions(page);
  await page.getByLabel("Columns").fill("3");
  await button(page, "4: sky blue").click();
  await expect(button(page, "4: sky blue")).toHaveAttribute("aria-pressed", "true");
  await board(page, 2, 3).shows("111 111");
  const cell = await board(page, 2, 3).at(0, 1);
  await page.getByLabel("Rows").fill("3");
  await page.mouse.click(...cell);
  await expect(page.getByRole("cell", { name: "sky blue" })).toHaveCount(1);

  await page.getByLabel("Columns").fill("5");
  await press(page, "Enter");
  await expect(page.getByText("The cells of the 3×5 board")).toBeAttached();
  await press(page, "Control+z");
  await expect(page.getByText("The cells of the 3×3 board")).toBeAttached();
  await expect(page.getByLabel("Columns")).toHaveValue("3");
});
