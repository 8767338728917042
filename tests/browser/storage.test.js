// The browser's storage as it really behaves: across a restart, when it is full, slow or closed.

import {
  board,
  button,
  codeOf,
  expect,
  fromMenu,
  mosaic,
  onProfile,
  open,
  paste,
  saved,
  savedGame,
  showPuzzles,
  status,
  stored,
  test,
} from "./support.js";

const BLANK = "2 2  1 1  1 1";
const warning = (page) => page.getByText(/^Not saving/);

test("drawings, games, ticks and settings outlast a restart of the browser", async ({ site }) => {
  const game = `${await codeOf("2 3  3 3 5  3 3 5", "bigbrush")}&mode=play-peel`;
  await onProfile(site, async (page) => {
    await open(page, game);
    for (const col of [0, 2]) await board(page, 2, 3).click(0, col);
    await button(page, "Try again").click();
    await button(page, "Menu").click();
    await page.getByLabel("Show numbers").check();
    await savedGame(page);
    await expect.poll(() => stored(page, "progress")).toHaveLength(2);
    await open(page, await codeOf(BLANK, "bigbrush"));
    await board(page, 2, 2).shows("11 11");
    await board(page, 2, 2).click(0, 0);
    await saved(page, "31 11");
  });
  await onProfile(site, async (page) => {
    await open(page);
    await board(page, 2, 2).shows("31 11");
    await button(page, "Menu").click();
    await expect(page.getByLabel("Show numbers")).toBeChecked();
    await showPuzzles(page);
    await expect(page.getByRole("button", { name: /Two coats.*Perfect$/ })).toBeVisible();
    await open(page, game);
    await expect(status(page)).toContainText("par 2");
    await button(page, "Undo").click();
    await expect(status(page)).toHaveText(/^Well done: 2 peels/);
  });
});

test("when the disk's quota is used up, the page says so, keeps what it has, and saves once there is room", async ({
  site,
}) => {
  await onProfile(site, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize: 300_000 });
    await open(page, await codeOf(BLANK, "bigbrush"));
    await board(page, 2, 2).shows("11 11");
    await board(page, 2, 2).click(0, 0);
    await saved(page, "31 11");
    // Another part of the site takes the room, until the browser itself refuses.
    const refusal = await page.evaluate(async () => {
      const database = await new Promise((resolve) => {
        const request = Object.assign(indexedDB.open("peelback"), { onsuccess: () => resolve(request.result) });
      });
      for (let id = 0; id < 1000; id++) {
        const transaction = database.transaction("progress", "readwrite");
        transaction
          .objectStore("progress")
          .put({ id: `other:${id}`, noise: crypto.getRandomValues(new Uint8Array(20_000)) });
        await new Promise((end) => Object.assign(transaction, { oncomplete: end, onabort: end }));
        if (transaction.error) return transaction.error.name;
      }
    });
    expect(refusal).toBe("QuotaExceededError");

    await paste(page, mosaic(300));
    await expect(warning(page)).toBeVisible();
    await expect(status(page)).toHaveText(/^Possible/);
    expect(await stored(page, "drafts")).toHaveLength(1);

    await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin });
    await fromMenu(page, "My drawings");
    await button(page, "Delete this drawing").click();
    await button(page, "Delete for good").click();
    await expect(warning(page)).toBeHidden();
    expect((await stored(page, "drafts")).map(({ code }) => code.length > 2000)).toEqual([true]);
  });
});

test("a move that is made before the saved games have been read does not split the game in two", async ({ page }) => {
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "oncomplete");
    const released = new Promise((resolve) => (window.letRead = resolve));
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
      set(listener) {
        set.call(this, this.mode === "readonly" ? () => released.then(listener) : listener);
      },
    });
  });
  const games = async () => (await stored(page, "progress")).map(({ code }) => code);
  await open(page, `${await codeOf("2 3  3 3 4  3 3 4", "bigbrush")}&mode=play-peel`);
  await board(page, 2, 3).click(0, 0);
  await expect.poll(games).toHaveLength(1);
  const afterOneMove = await games();
  await page.evaluate(() => window.letRead());
  await board(page, 2, 3).click(0, 2);
  await expect.poll(games).not.toEqual(afterOneMove);
  expect(await games()).toHaveLength(1);
});

test("a database that is slow to open is used once it has", async ({ page }) => {
  await open(page, await codeOf(BLANK, "bigbrush"));
  await board(page, 2, 2).shows("11 11");
  await board(page, 2, 2).click(0, 0);
  await saved(page, "31 11");
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    const opened = new Promise((resolve) => (window.letOpen = resolve));
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(listener) {
        set.call(this, () => opened.then(() => listener({ target: this })));
      },
    });
  });
  await page.goto("about:blank");
  await open(page);
  await expect(warning(page)).toBeVisible();
  await page.evaluate(() => window.letOpen());
  await board(page, 2, 2).shows("31 11");
  await expect(warning(page)).toBeHidden();
  await board(page, 2, 2).click(1, 1);
  await saved(page, "31 13");
});

test("a connection that closes is made again, and the browser is asked to keep what is saved", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.first ??= this;
      return transaction.apply(this, args);
    };
    navigator.storage.persist = async () => (window.isAsked = true);
  });
  await open(page);
  await open(page, await codeOf(BLANK, "bigbrush"));
  await board(page, 2, 2).shows("11 11");
  expect(await page.evaluate(() => [window.first.close(), window.isAsked])).toEqual([undefined, undefined]);
  await board(page, 2, 2).click(0, 0);
  await saved(page, "31 11");
  await expect(warning(page)).toBeHidden();
  expect(await page.evaluate(() => window.isAsked)).toBe(true);
});
