// Nothing is lost: links and history, drafts, other tabs, and broken storage.

import {
  board,
  button,
  codeOf,
  expect,
  fromMenu,
  link,
  open,
  paste,
  pickRules,
  sample,
  saved,
  slider,
  stage,
  status,
  store,
  test,
} from "./support.js";

const COATS = "2 3  3 3 4  3 3 4";

async function drawDraft(page) {
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await board(page, 2, 2).click(0, 0);
  await saved(page, "31 11");
}

test("the address follows the drawing, and Back returns to the link that was edited", async ({ page }) => {
  await drawDraft(page);
  await expect.poll(() => page.url().split("#")[1]).toBe(await codeOf("2 2  3 1  1 1", "bigbrush"));
  await page.goBack();
  await board(page, 2, 2).shows("11 11");
  await page.goForward();
  await board(page, 2, 2).shows("31 11");
});

test("each puzzle keeps its own drawing, through a reload and in a second tab", async ({ page, context }) => {
  await drawDraft(page);
  await pickRules(page, "Two-color");
  await page.reload();
  const second = await context.newPage();
  await open(second);
  for (const tab of [page, second]) {
    await pickRules(tab, "Big Brush");
    await board(tab, 2, 2).shows("31 11");
  }
});

test("opening a link in the same tab never replaces a draft", async ({ page }) => {
  await drawDraft(page);
  await open(page, await codeOf(COATS, "bigbrush"));
  await board(page, 2, 3).shows("334 334");
  await expect(status(page)).toBeEmpty();
  await board(page, 2, 3).click(0, 2);
  await saved(page, "333 334");
  await fromMenu(page, "My drawings");
  await page.getByRole("button", { name: /Big Brush, 2×2/ }).click();
  await board(page, 2, 2).shows("31 11");
});

test("two tabs that change one draft keep both versions", async ({ page, context }) => {
  await drawDraft(page);
  const second = await context.newPage();
  await open(second);
  await board(second, 2, 2).click(1, 1);
  await saved(second, "31 13");
  await board(page, 2, 2).click(0, 1);
  await saved(page, "33 11");
  await fromMenu(page, "My drawings");
  await expect(page.getByRole("button", { name: /Big Brush, 2×2/ })).toHaveCount(2);
});

test("a damaged link is refused, and the draft is one click away", async ({ page }) => {
  await drawDraft(page);
  await page.goto(`index.html#${(await codeOf(COATS, "bigbrush")).slice(0, -1)}`);
  await expect(page.getByText("cut short or mistyped")).toBeVisible();
  await link(page, "Draw").click();
  await board(page, 2, 2).shows("31 11");
});

test("version 1 records open whole", async ({ page }) => {
  const records = sample("storage.json");
  await store(page, records);
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await board(page, 3, 3).shows("122 112 112");
  await button(page, "菜单").click();
  await expect(page.getByRole("checkbox")).toBeChecked();
  await open(page, `${records.progress[0].id.split(":")[1]}&mode=play-peel`);
  await expect(status(page)).toHaveText(/1/);
  await expect(page.getByRole("cell", { name: "万能格" })).toHaveCount(4);
  await link(page, "全部题目").click();
  await expect(page.locator(".tick")).toHaveCount(1);
});

test("a further game and a history entry open whole", async ({ page }) => {
  const { furtherGame, entry } = sample("storage.json");
  await store(page, { progress: [furtherGame] });
  await open(page, `${furtherGame.id.split(":")[1]}&mode=play-peel`);
  await expect(status(page)).toHaveText(/^1 peel/);

  await page.evaluate((entry) => {
    for (const it of entry.batch.cases) it.puzzle = Uint8Array.from(it.puzzle);
    history.pushState(entry, "", "index.html");
    history.pushState(null, "", "index.html");
    history.back();
  }, entry);
  await expect(page.getByText("1 of 2")).toBeVisible();
  await board(page, 2, 3).shows("??4 ??4");
  await button(page, "Next puzzle").click();
  await expect(slider(page)).toHaveAttribute("max", "1");
  await stage(page, "Paint", 1);
  await board(page, 2, 2).shows("55 55");
});

test("a history entry that names a draft and its options opens whole", async ({ page }) => {
  const { drafts, draftEntry } = sample("storage.json");
  await store(page, { drafts });
  await open(page);
  await page.evaluate((entry) => {
    history.pushState(entry, "", "index.html");
    history.pushState(null, "", "index.html");
    history.back();
  }, draftEntry);
  await expect(button(page, "Peel")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("1");
});

test("damaged records leave the page working, and are left alone", async ({ page }) => {
  await store(page, { drafts: [{ id: "x", rules: "bigbrush", code: 7 }, { id: "y" }], settings: "{" });
  await open(page);
  await expect(page.getByText("A saved drawing is damaged")).toBeVisible();
  await paste(page, COATS);
  await saved(page, "334 334");
  await fromMenu(page, "My drawings");
  await expect(page.getByRole("dialog").getByText("A saved drawing is damaged")).toHaveCount(2);
});

for (const [fault, script] of Object.entries({
  forbidden: () => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  failing: () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
})) {
  test(`storage that is ${fault} leaves the page working, and it says so`, async ({ page }) => {
    await page.addInitScript(script);
    await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
    await board(page, 2, 2).click(0, 0);
    await expect(page.getByText(/^Not saving/)).toBeVisible();
    await button(page, "Solve").click();
    await expect(status(page)).toHaveText("Impossible");
  });
}

test("a drawing that storage refused is saved once there is room", async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      return window.hasRoom ? put.call(this, record) : this.transaction.abort();
    };
  });
  await open(page, await codeOf("2 2  1 1  1 1", "bigbrush"));
  await board(page, 2, 2).click(0, 0);
  await expect(page.getByText(/^Not saving/)).toBeVisible();
  await page.evaluate(() => (window.hasRoom = true));
  await saved(page, "31 11");
  await expect(page.getByText(/^Not saving/)).toBeHidden();
});

test("My drawings shows its first cards without reading all the others", async ({ page }) => {
  const [draft] = sample("storage.json").drafts;
  await store(page, { drafts: Array.from({ length: 2000 }, (_, at) => ({ ...draft, id: `${at}` })) });
  await open(page);
  await fromMenu(page, "My drawings");
  const cards = page.locator("button.card");
  await expect(cards).toHaveCount(24);
  await button(page, "Show more").click();
  await expect(cards).toHaveCount(48);
});
