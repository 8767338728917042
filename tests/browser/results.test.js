// The table of what a class has handed in.

import { readFileSync } from "node:fs";
import { findCodes } from "../../www/sets/find-codes.ts";
import { addPuzzles, handIn, resultRows, startSet } from "./sets.js";
import { button, codeOf, expect, HOSTILE, link, open, paste, sample, stored, test } from "./support.js";

const { homework, handIns } = sample("sets.json");
const address = (code) => `https://example.org/#${code}`;
const names = async (page) => (await resultRows(page)).map(([name]) => name);

async function openResults(page) {
  await page.goto(`index.html#${homework.code}`);
  await button(page, "Results").click();
  await expect(button(page, "Add to the table")).toBeVisible();
}

test("links are found between any other text, with their lines", () => {
  const chat = `I came #1st!\r\nsee https://example.org/a/1abcdefghijklmnopqrstuvwxyz\nAna: <${address("1xAb")}>，博：${address("1R-_c")}。\n${handIns.Ana}`;
  expect(findCodes(chat).map(({ code, line }) => [code, line])).toEqual([
    ["1xAb", 3],
    ["1R-_c", 3],
    [handIns.Ana, 4],
  ]);
});

test("a damaged link and one for another set are named and passed over, and a repeat counts once", async ({ page }) => {
  await startSet(page, "Another");
  await addPuzzles(page, "The path", ["Two coats"]);
  await button(page, "Done").click();
  const other = await handIn(page, "Cy");
  await openResults(page);
  const chat = [
    `Ana: ${address(handIns.Ana)}`,
    `Bo: ${address(handIns.博.slice(0, -9))}`,
    `Cy: ${other}`,
    `Di: ${address(await codeOf("2 2  1 1  1 1", "bigbrush"))}`,
    `Ana, again: ${address(handIns.Ana)}`,
  ];
  await page.getByRole("textbox").fill(chat.join("\n"));
  await button(page, "Add to the table").dblclick();
  await expect(page.locator(".passed-over li")).toHaveText([
    /^Line 2, after “Bo:”: This link is cut short/,
    /^Line 3, after “Cy:”: .*another set/,
    /^Line 4, after “Di:”: .*no results/,
  ]);
  expect(await names(page)).toEqual(["Ana"]);
  await expect(page.getByRole("status")).toHaveText("1 new result.");
  await paste(page, "see you tomorrow");
  await expect(page.getByRole("alert")).toContainText("no Peelback link");
  await paste(page, `${address(handIns.Ana)} `.repeat(2001));
  await expect(page.getByRole("alert")).toContainText("at most 2000 links");
});

test("a chat pasted into an empty browser opens the table, which is kept until it is deleted", async ({ page }) => {
  await open(page);
  await paste(page, `Ana: ${address(handIns.Ana)}\nwell done`);
  await expect.poll(() => names(page)).toEqual(["Ana"]);
  await expect.poll(() => stored(page, "progress")).toHaveLength(2);
  await page.goto(`index.html#${handIns.博}`);
  await expect.poll(() => names(page)).toEqual(["Ana", "博"]);
  await expect.poll(() => stored(page, "progress")).toHaveLength(3);
  await page.reload();
  await expect.poll(() => names(page)).toEqual(["Ana", "博"]);
  await button(page, "Delete these results").click();
  await button(page, "Delete for good").click();
  await expect.poll(() => stored(page, "progress")).toHaveLength(1);
});

test("several files are taken at once, and a bad one is named", async ({ page }) => {
  await openResults(page);
  const file = (name, text, encoding) => ({ name, mimeType: "", buffer: Buffer.from(text, encoding) });
  await page
    .locator("input[type=file]")
    .setInputFiles([
      file("ana.peelback", `${handIns.Ana}\n`),
      file("chat.txt", `\ufeff博 ${address(handIns.博)}\r\n`, "utf16le"),
      file("cut.peelback", handIns.Ana.slice(0, 60)),
      file("empty.txt", ""),
    ]);
  await expect.poll(() => names(page)).toEqual(["Ana", "博"]);
  await expect(page.locator(".passed-over li")).toHaveText([
    /^cut.peelback, line 1: This link is cut short/,
    /^empty.txt: .*no .*link/,
  ]);
});

test("a name stays text, in the table and in the CSV", async ({ page }) => {
  await page.goto(`index.html#${homework.code}`);
  const links = [address(handIns.Ana)];
  for (const name of ['=HYPERLINK("x"),1', "007", "@x", HOSTILE]) links.push(await handIn(page, name));
  await button(page, "Results").click();
  await expect(button(page, "Add to the table")).toBeVisible();
  await paste(page, links.join(" "));
  await expect.poll(() => names(page)).toContain(HOSTILE);
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download as CSV").click()]);
  expect(download.suggestedFilename()).toBe("week-1.csv");
  const [heading, ...lines] = readFileSync(await download.path(), "utf8")
    .trimEnd()
    .split("\r\n");
  expect(heading).toMatch(/^\ufeff"Name","Finished","No. 1: finished","No. 1: moves",/);
  const unplayed = `,0${",".repeat(15)}`;
  expect(lines.sort()).toEqual([
    `"'007"${unplayed}`,
    `"'${HOSTILE.replaceAll('"', '""')}"${unplayed}`,
    `"'=HYPERLINK(""x""),1"${unplayed}`,
    `"'@x"${unplayed}`,
    '"Ana",3,1,2,0,0,0,1,0,0,0,0,1,1,1,0,0',
  ]);
  expect(await page.evaluate(() => window.attacked)).toBeUndefined();
});
