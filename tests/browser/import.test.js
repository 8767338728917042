// Pasting and dropping puzzles and images, and checking a program's output.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  board,
  button,
  codeOf,
  dist,
  drop,
  expect,
  fromMenu,
  open,
  paste,
  picker,
  pickRules,
  share,
  slider,
  startCheck,
  status,
  stored,
  test,
} from "./support.js";

const COATS = "2 3\n3 3 4\n3 3 4\n";

test("the page works out which puzzle was pasted, and says what it understood", async ({ page }) => {
  await open(page);
  for (const [text, understood] of [
    ["1\n3 2\nWBB\nWWB\nWWB", "Two-color, 3×3, stamp 2×2"],
    ["inputCopy\n1 4\nwbw.\noutputCopy\nYES\naaa.", "Triminoes, 1×4"],
    ["3, 3, 4\n3, 3, 4", "Big Brush, 2×3"],
    ["1 3 1 2 0\n1 2 2", "Custom stamp, 1×3, stamp 1×2"],
    ['{"BW", "WB"}\n1', "Two-color, 2×2, stamp 1×1"],
  ]) {
    await paste(page, text);
    await expect(page.getByText(`Read as: ${understood}.`)).toBeVisible();
    await expect(status(page)).toHaveText(/^Possible/);
  }
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 800 },
]) {
  test(`at ${viewport.width} px, the notice of a paste covers neither the header nor the board`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page);
    await paste(page, COATS);
    await expect(slider(page)).toBeVisible();
    const [header, notice, canvas] = await Promise.all(
      ["header", ".toast", "canvas.board"].map((part) => page.locator(part).boundingBox()),
    );
    expect(notice.y).toBeGreaterThanOrEqual(header.y + header.height);
    expect(notice.y + notice.height).toBeLessThanOrEqual(canvas.y + 8);
  });
}

test("one of several cases is picked, even with the line breaks lost", async ({ page }) => {
  await open(page);
  await paste(page, "22 2BBBB2 2BWWB");
  await page.getByRole("button", { name: /^Case 2/ }).click();
  await expect(status(page)).toHaveText("Impossible");
});

test("broken text is refused with its line, and the drawing stays", async ({ page }) => {
  await open(page, await codeOf(COATS, "bigbrush"));
  await paste(page, "3 3\n1 1 1\n1 x 1\n1 1 1");
  await expect(page.getByText('Line 3: Expected a color from 1 to 4294967295, but found "x".')).toBeVisible();
  await board(page, 2, 3).shows("334 334");
});

test("a UTF-16 file and a .peelback file open by drop and by picker", async ({ page }) => {
  await open(page);
  await drop(page, "input.txt", "text/plain", Buffer.from(`\ufeff${COATS}`, "utf16le"));
  await expect(page.getByText("Read as: Big Brush, 2×3")).toBeVisible();
  await fromMenu(page, "Open a puzzle or an image");
  const buffer = Buffer.from(`${await codeOf("2 2 BW WB", "bichrome")}\n`);
  await page.locator("input[type=file]").setInputFiles({ name: "puzzle.peelback", mimeType: "", buffer });
  await board(page, 2, 2).shows("21 12");
});

test("pixel art keeps its cells and colors, and its repair is one click away", async ({ page }) => {
  await open(page);
  const art = [
    [0x123456, 0xabcdef, 0x123456],
    [0x123456, 0x123456, 0xabcdef],
  ];
  const png = await page.evaluate(async (art) => {
    const context = new OffscreenCanvas(60, 40).getContext("2d");
    art.flat().forEach((rgb, at) => {
      context.fillStyle = `#${rgb.toString(16)}`;
      context.fillRect(20 * (at % 3), 20 * Math.floor(at / 3), 20, 20);
    });
    return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
  }, art);
  await drop(page, "art.png", "image/png", png);
  await button(page, "Open as a puzzle").click();
  await page.getByRole("button", { name: /to make it possible$/ }).click();
  await expect(page.getByText("Looks possible")).toBeVisible();
  await button(page, "Undo").click();
  await expect.poll(async () => (await board(page, 2, 3).look()).colors).toEqual(art);
});

test("a wrong output is replayed to its first fault, with the mistake named", async ({ page }) => {
  await open(page);
  await startCheck(page);
  await page.getByLabel("Input", { exact: true }).fill(COATS);
  await page.getByLabel("Your program's output").fill("two");
  await button(page, "Check it").click();
  await expect(page.getByText(/Wrong output format/)).toBeVisible();
  await page.getByLabel("Your program's output").fill("2\n1 1 3\n1 2 4");
  await button(page, "Check it").click();
  await expect(page.getByText(/Wrong answer.*The plan works if it is reversed/)).toBeVisible();
  await board(page, 2, 3).shows("344 344");
  await expect(page.getByRole("cell", { name: /marked/ })).toHaveCount(2);
});

test("a test that the judge cut short leads to small tricky inputs", async ({ page }) => {
  await open(page);
  await paste(page, "1000 1000\n5 5 7 7 7 2 ...");
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue("2 3\n1 1 2\n1 1 2\n");
  await page.getByLabel("Your program's output").fill("2 1 2 2 1 1 1");
  await button(page, "Check it").click();
  await expect(page.getByRole("heading", { name: "Test 2 of 12" })).toBeVisible();
  await page.getByLabel("Your program's output").fill("1 1 1 1");
  await button(page, "Check it").click();
  await expect(page.getByText(/Wrong answer. The output says possible/)).toBeVisible();
});

test("nothing that describes a board outlasts it", async ({ page }) => {
  await open(page);
  await paste(page, `60 60 ${"3 ".repeat(3600)}`);
  await expect(page.getByText("The cells of the 60×60 board")).toBeAttached();
  await expect(button(page, "Pause")).toBeVisible();
  await paste(page, COATS);
  await expect(page.getByText("Read as: Big Brush, 2×3")).toBeVisible();
  await pickRules(page, "Triminoes");
  expect(await page.getByText("Read as:").count()).toBe(0);
});

async function check(page, output) {
  await page.getByLabel("Your program's output").fill(output);
  await button(page, "Check it").click();
}

test("a check shows the letters that its verdict on a tiling names", async ({ page }) => {
  await open(page, await codeOf("2 4  wbw. .wbw", "triminoes"));
  await startCheck(page);
  await check(page, "YES\nccc.\n.ccc");
  await expect(page.getByText(/share the letter c/)).toBeVisible();
  await expect(page.getByRole("cell", { name: "piece c, marked" })).toHaveCount(6);
  await board(page, 2, 4).shows("###. .###");
});

test("a double-click on Check it passes one test, not two", async ({ page }) => {
  await open(page);
  await startCheck(page);
  await button(page, "Use a tricky test").click();
  await expect(page.getByRole("heading", { name: "Test 1 of 12" })).toBeVisible();
  await page.getByLabel("Your program's output").fill("2 1 2 2 1 1 1");
  await button(page, "Check it").evaluate((it) => [it.click(), it.click()]);
  await expect(page.getByText("Test 1 is right")).toBeVisible();
  await button(page, "Check it").click();
  await button(page, "Next test").click();
  await expect(page.getByRole("heading", { name: /^Test/ })).toHaveText("Test 3 of 12");
  await button(page, "Previous test").click();
  await expect(page.getByRole("heading", { name: /^Test/ })).toHaveText("Test 2 of 12");
});

test("of two samples pasted together, a check takes the one that was picked", async ({ page }) => {
  await open(page);
  await paste(page, `Input\n${COATS}Output\n2\nInput\n2 2\n1 1\n1 2\nOutput\n-1\n`);
  await page.getByRole("button", { name: /^Case 2/ }).click();
  await expect(status(page)).toHaveText("Impossible");
  await startCheck(page);
  await expect(page.getByLabel("Input", { exact: true })).toHaveValue("2 2\n1 1\n1 2\n");
  await check(page, "-1");
  await expect(page.getByText("Accepted.")).toBeVisible();
});

test("an input of several cases can be gone through, even after a reload, and is answered whole", async ({ page }) => {
  const input = "2\n2 2\nBB\nBB\n2 2\nBW\nWB\n";
  await open(page);
  await paste(page, input);
  await page.getByRole("button", { name: /^Case 1/ }).click();
  await expect(status(page)).toHaveText(/^Possible/);
  const text = await share(page, "Text");
  expect([await text("Input, in the judge's format"), await text("Answer, in the judge's format")]).toEqual([
    input,
    "Possible\nImpossible\n",
  ]);
  await page.keyboard.press("Escape");
  await button(page, "Next puzzle").click();
  await expect(status(page)).toHaveText("Impossible");
  await expect.poll(() => stored(page, "progress")).toHaveLength(1);
  await page.reload();
  await expect(page.getByText("2 of 2")).toBeVisible();
  await button(page, "Previous puzzle").click();
  await expect(status(page)).toHaveText(/^Possible/);
});

test("a spreadsheet's first row is cells, and where it could be a header the page asks", async ({ page }) => {
  await open(page);
  await paste(page, "5\t5\t3\t3\t3\n5\t5\t3\t3\t3");
  await expect(page.getByText("Read as: Big Brush, 2×5")).toBeVisible();
  await paste(page, "1\t5\t1\t1\t1\n1\t5\t1\t1\t1");
  await expect(page.getByRole("button", { name: /^A header.*Custom stamp, 1×5/ })).toBeVisible();
  await page.getByRole("button", { name: /^Cells of the picture.*Big Brush, 2×5/ }).click();
  await button(page, "Paint").click();
  await button(page, "Last step").click();
  await board(page, 2, 5).shows("15111 15111");
});

test("a test that was cut short leads from a check to its own problem", async ({ page }) => {
  await open(page);
  await startCheck(page);
  await page.getByLabel("Input", { exact: true }).fill("1000 1000\nwbwbwbwbw...");
  await check(page, "NO");
  await expect(page.getByText("Judges show only the start").first()).toBeVisible();
  await expect(picker(page)).toContainText("Triminoes");
});

test("an image that is opened under Stripes gets a 2×2 stamp", async ({ page }) => {
  await open(page);
  await pickRules(page, "Stripes");
  await drop(page, "icon.png", "image/png", readFileSync(join(dist, "icon-192.png")));
  await button(page, "Open as a puzzle").click();
  await expect(picker(page)).not.toContainText("Stripes");
  await expect(picker(page).locator(".pattern span")).toHaveCount(4);
});
