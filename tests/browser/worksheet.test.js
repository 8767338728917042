// A set or a puzzle on paper.

import { encode } from "uqr";
import { card, handIn, resultRows } from "./sets.js";
import { board, button, codeOf, expect, fromMenu, mosaic, open, sample, status, test } from "./support.js";

const { homework } = sample("sets.json");
const sheet = (page) => page.locator(".paper").first();
const picture = (page) => page.getByRole("img", { name: "Picture" });
const countPages = async (page) => `${await page.pdf({ format: "A4" })}`.match(/\/Type \/Page\b/g).length;

async function printPuzzle(page, text) {
  await page.goto("about:blank");
  await open(page, await codeOf(text, "bigbrush"));
  await fromMenu(page, "Print a worksheet");
  await expect(sheet(page)).toBeVisible();
}

test("a set's worksheet has each picture in signs, its stamp, blank grids and the link's QR code", async ({
  page,
  site,
}) => {
  await page.goto(`index.html#${homework.code}`);
  await button(page, "Print").click();
  await expect(sheet(page).getByRole("heading")).toHaveText([
    "Week 1",
    "1. Two coats",
    "2. Big Brush",
    "3. Two-color",
    "4. Two-color",
  ]);
  await expect(sheet(page)).toContainText("Which coat came last?");
  await expect(picture(page).first().locator("rect + text")).toHaveText([..."335335"]);
  await expect(page.getByRole("img", { name: "stamp" })).toHaveCount(4);
  await expect(page.getByRole("img", { name: "A blank grid" })).toHaveCount(8);
  const dark = encode(`${site}index.html#${homework.code}`, { border: 4 }).data.flat().filter(Boolean);
  expect((await page.locator(".qr path").getAttribute("d")).match(/M/g)).toHaveLength(dark.length);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("a, button, input").filter({ visible: true })).toHaveCount(0);
});

test("a sheet is the same for either answer, and the key takes a page of its own", async ({ page }) => {
  const texts = [];
  for (const [cells, key] of [
    ["3 3 5  3 3 5", /Possible in 2 moves.*row 1, column 2 · color 5.*row 1, column 1 · color 3/],
    ["3 3 5  3 3 4", /Impossible\. Some stroke/],
  ]) {
    await printPuzzle(page, `2 3  ${cells}`);
    texts.push((await sheet(page).textContent()).replace(/\d|Two coats|Big Brush/g, ""));
    expect(await countPages(page)).toBe(1);
    await page.getByLabel("Add the key").check();
    await expect(page.locator(".key")).toContainText(key);
    expect(await countPages(page)).toBe(2);
  }
  expect(texts[0]).toBe(texts[1]);
  await expect(page.locator(".key circle")).toHaveCount(2);
  await button(page, "Back").click();
  await board(page, 2, 3).shows("335 334");
});

test("a board that is too large says so, and a link that is too long gets no QR code", async ({ page }) => {
  await printPuzzle(page, mosaic(100));
  await expect(sheet(page)).toContainText("too large to print");
  await expect(page.locator(".qr")).toHaveCount(0);
});

test("a look at the key is handed in as seeing the answer", async ({ page }) => {
  await page.goto(`index.html#${homework.code}`);
  await button(page, "Print").click();
  await page.getByLabel("Add the key").check();
  await expect(page.locator(".key")).toBeVisible();
  await button(page, "Back").click();
  await card(page, "Two coats").click();
  await expect(status(page)).toContainText("par 2");
  for (const col of [0, 2]) await board(page, 2, 3).click(0, col);
  await button(page, "1 of 4").click();
  await page.goto(await handIn(page, "Ed"));
  await expect.poll(async () => (await resultRows(page))[0]?.[2]).toBe("✓ 2 moves saw the answer");
});
