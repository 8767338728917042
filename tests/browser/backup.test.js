// Moving everything to another browser, and merging it with what is there.

import {
  board,
  button,
  codeOf,
  drop,
  expect,
  fromMenu,
  link,
  open,
  sample,
  saved,
  store,
  stored,
  test,
} from "./support.js";

const backup = sample("backup.json");
const PROGRAM = "peelback.program.bigbrush";
const everything = async (page) => ({
  drafts: await stored(page, "drafts"),
  progress: await stored(page, "progress"),
  local: await page.evaluate(() => ({ ...localStorage })),
});

async function restore(page, text) {
  if (!(await page.getByRole("dialog").isVisible())) await fromMenu(page, "Back up or restore");
  const buffer = Buffer.from(text);
  await page.locator("dialog input[type=file]").setInputFiles({ name: "backup.json", mimeType: "", buffer });
}

test("a streak, a drawing and a program move to an empty browser", async ({ page, browser, site }) => {
  const now = new Date("2026-06-15T12:00Z");
  await store(page, { progress: sample("storage.json").awards });
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await board(page, 2, 2).shows("11 11");
  await board(page, 2, 2).click(0, 0);
  await saved(page, "31 11");
  await link(page, "Code").click();
  await page.getByRole("textbox", { name: "Your program" }).fill("print('mine')");
  await fromMenu(page, "Back up or restore");
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download a backup").click()]);

  const other = await (await browser.newContext({ baseURL: site, timezoneId: "UTC" })).newPage();
  await other.clock.setFixedTime(now);
  await other.goto("index.html#play");
  await button(other, "Back up or restore").click();
  await other.locator("dialog input[type=file]").setInputFiles(await download.path());
  await expect(other.getByText("Restored: 1 drawing · 3 finished puzzles · 1 program.")).toBeVisible();
  await other.keyboard.press("Escape");
  await expect(other.locator(".daily-record")).toContainText("Streak2");
  await link(other, "Draw").click();
  await board(other, 2, 2).shows("31 11");
  await link(other, "Code").click();
  await expect(other.getByRole("textbox", { name: "Your program" })).toHaveText("print('mine')");
});

test("the sample backup opens whole when it is dropped, with any spacing and line ends", async ({ page }) => {
  await open(page);
  await drop(page, "backup.json", "", Buffer.from(`\ufeff${JSON.stringify(backup, null, 1).replaceAll("\n", "\r\n")}`));
  await expect(page.getByText(/^Restored: 1 drawing · 2 games · 1 set · 5 finished puzzles · 1 program/)).toBeVisible();
  const { drafts, progress, local } = await everything(page);
  expect({ drafts, progress }).toEqual({ drafts: backup.contents.drafts, progress: backup.contents.progress });
  expect(JSON.parse(local[PROGRAM])).toMatchObject(backup.contents.programs.bigbrush);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("restoring overwrites nothing and lowers nothing, and a second time adds nothing", async ({ page }) => {
  const { drafts, progress } = backup.contents;
  const [game, finish] = [progress.find(({ id }) => id.startsWith("peel:")), progress.find(({ best }) => best)];
  const own = {
    drafts: [{ ...drafts[0], code: await codeOf("1\n2 2\nBB\nBB", "bichrome") }],
    progress: [
      { id: "daily:2026-06-12", isOnTime: true },
      { id: "endless:easy", number: 30 },
      { id: game.id, code: await codeOf("2 3  3 3 4  3 3 4", "bigbrush") },
      { id: finish.id, best: { code: "shorter", moves: 1 } },
    ],
    settings: JSON.stringify({ version: 1, theme: "light" }),
  };
  await store(page, own);
  await page.evaluate((key) => localStorage.setItem(key, JSON.stringify({ version: 2, source: "own" })), PROGRAM);
  await open(page);
  await restore(page, JSON.stringify(backup));
  await expect(page.getByText(/^Restored: 1 drawing/)).toBeVisible();

  const after = await everything(page);
  for (const name of ["drafts", "progress"]) {
    expect(after[name]).toEqual(expect.arrayContaining(own[name].map((record) => expect.objectContaining(record))));
    const codes = (records) => records.flatMap(({ code }) => code ?? []);
    expect(codes(after[name])).toEqual(expect.arrayContaining(codes(backup.contents[name])));
  }
  expect(after.progress).toContainEqual({ id: "daily:2026-06-12", isOnTime: true, isPerfect: true });
  expect(JSON.parse(after.local[PROGRAM])).toMatchObject({ source: "own", replaced: ["print(-1)", "print(0)"] });
  expect(JSON.parse(after.local["peelback.settings"])).toMatchObject({ theme: "light", hasLearned: true });

  await restore(page, JSON.stringify(backup));
  await expect(page.getByText("It had no new")).toBeVisible();
  expect(await everything(page)).toEqual(after);
});

test("a damaged, newer or oversized backup changes nothing and says why", async ({ page }) => {
  await open(page);
  const [before, text] = [await everything(page), JSON.stringify(backup)];
  const many = { ...backup.contents, drafts: Array(100_001).fill({ id: "" }) };
  for (const [file, why] of [
    [text.slice(0, -40), "cut short or has been altered"],
    [JSON.stringify({ ...backup, version: 2 }), "newer version"],
    [text.replace("print(-1)", "print(-2)"), "cut short or has been altered"],
    ["2 2  1 1  1 1", "not a Peelback backup"],
    [JSON.stringify({ ...backup, contents: { drafts: [null] } }), "cut short or has been altered"],
    [JSON.stringify({ ...backup, contents: many }), "limit of 100000 records"],
  ]) {
    await restore(page, file);
    await expect(page.getByRole("alert")).toContainText(why);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65 * 2 ** 20)], "large.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.getByRole("alert")).toContainText("limit of 64 MB");
  expect(await everything(page)).toEqual(before);
});

test("with storage blocked, there is no empty backup, and restoring changes nothing", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await open(page);
  await restore(page, JSON.stringify(backup));
  await expect(page.getByText("full, damaged or blocked. Nothing was changed.")).toHaveCount(2);
  await expect(link(page, "Download a backup")).toBeHidden();
  expect(await page.evaluate((key) => localStorage.getItem(key), PROGRAM)).toBeNull();
});
