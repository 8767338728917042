// The daily and the endless puzzles, on the reader's own clock.

import {
  api,
  button,
  expect,
  HOSTILE,
  link,
  narration,
  onProfile,
  open,
  PHONE,
  press,
  sample,
  share,
  showPuzzles,
  status,
  store,
  stored,
  test,
} from "./support.js";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

const { puzzles } = sample("series.json");
const at = (page, time) => page.clock.setSystemTime(new Date(time));
const titled = (page, name) => expect(page).toHaveTitle(`${name} · Peelback`);
const streak = (page) => page.locator(".streak");
const awarded = (page, id) =>
  expect.poll(async () => (await stored(page, "progress")).map((it) => it.id)).toContain(id);

async function openDaily(page, time, address = "daily") {
  await at(page, time);
  await open(page, address);
  await expect(status(page)).toContainText(/par \d/);
}

const award = async (page, id) => (await stored(page, "progress")).find((it) => it.id === id);

/** Takes a hint, and makes its move by keyboard. */
async function move(page) {
  const before = await status(page).textContent();
  await page.locator("canvas.board").focus();
  for (const words of [/^Look at/, /^Select/]) {
    await press(page, "h");
    await expect(narration(page)).toHaveText(words);
  }
  await press(page, "Enter");
  await expect(status(page)).not.toHaveText(before);
}

async function finish(page) {
  while (!(await status(page).textContent()).startsWith("Well done")) await move(page);
}

async function startEndless(page, grade) {
  await showPuzzles(page);
  await link(page, grade).click();
}

test("the browser makes the pinned puzzles", async ({ page }) => {
  await at(page, "2040-01-01");
  for (const { day, grade, number, code } of puzzles.filter((it) => !it.grade || it.number % 8 === 7)) {
    const date = new Date(Date.UTC(2026, 0, 1 + (day ?? 0))).toISOString().slice(0, 10);
    await page.goto("about:blank");
    await open(page, grade ? `endless&grade=${grade}&number=${number}` : `daily&date=${date}`);
    const link = await (await share(page, "Link"))("Link to the picture");
    expect(await api.decode(link.split("#")[1])).toEqual(await api.decode(code));
  }
});

for (const [timezoneId, name] of [
  ["Pacific/Pago_Pago", "Sat, Jun 13"],
  ["Europe/London", "Sun, Jun 14"],
  ["Asia/Shanghai", "Sun, Jun 14"],
  ["Pacific/Kiritimati", "Mon, Jun 15"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("today is the reader's own date, and a dated link is the same everywhere", async ({ page }) => {
      await openDaily(page, "2026-06-14T10:30Z");
      await titled(page, `Daily, ${name}`);
      await open(page, "daily&date=2026-01-05");
      await titled(page, "Daily, Mon, Jan 5");
      const link = await (await share(page, "Link"))("Link to the picture");
      expect(await api.decode(link.split("#")[1])).toEqual(await api.decode(puzzles[1].code));
    });
  });
}

for (const [about, timezoneId, midnight, before, after] of [
  ["an ordinary day", "Asia/Kolkata", "2026-06-14T18:30Z", "Sun, Jun 14", "Mon, Jun 15"],
  ["a day of 23 hours", "Europe/Berlin", "2026-03-29T22:00Z", "Sun, Mar 29", "Mon, Mar 30"],
  ["a day of 25 hours", "America/New_York", "2026-11-02T05:00Z", "Sun, Nov 1", "Mon, Nov 2"],
  ["a day whose midnight is skipped", "America/Santiago", "2026-09-06T04:00Z", "Sat, Sep 5", "Sun, Sep 6"],
]) {
  test.describe(about, () => {
    test.use({ timezoneId });
    test("ends at the reader's midnight, and a board that is not begun moves on", async ({ page }) => {
      await page.clock.setFixedTime(Date.parse(midnight) - 1);
      await open(page, "daily");
      await expect(status(page)).toContainText("par");
      await titled(page, `Daily, ${before}`);
      await page.clock.setFixedTime(Date.parse(midnight));
      await titled(page, `Daily, ${after}`);
      await expect(page).toHaveURL(/#daily$/);
    });
  });
}

test("a game that is begun outlasts midnight, and still counts for its day", async ({ page }) => {
  await openDaily(page, "2026-06-15T23:30Z");
  await move(page);
  await at(page, "2026-06-16T00:01Z");
  await expect(page.getByText("A new day has begun")).toBeVisible();
  await expect(page).toHaveURL(/#daily&date=2026-06-15$/);
  await page.reload();
  await expect(status(page)).toHaveText(/^1 peel/);
  await finish(page);
  await expect(streak(page)).toHaveText("1-day streak");
});

test("yesterday's moves stay off today's board when the page is opened again", async ({ page }) => {
  await openDaily(page, "2026-06-15T12:00Z");
  await move(page);
  await expect.poll(() => stored(page, "progress")).toHaveLength(1);
  await page.goto("about:blank");
  await at(page, "2026-06-16T12:00Z");
  await page.goBack();
  await titled(page, "Daily, Tue, Jun 16");
  await expect(status(page)).toHaveText(/^0 peels/);
  await showPuzzles(page, "My games");
  await page.getByRole("button", { name: /^Daily, Mon, Jun 15/ }).click();
  await expect(status(page)).toHaveText(/^1 peel/);
  await titled(page, "Daily, Mon, Jun 15");
});

test("an address that names no puzzle says why", async ({ page }) => {
  await at(page, "2026-06-15T23:00Z");
  for (const [address, message] of [
    ["daily&date=2026-06-16", "The puzzle for 2026-06-16 is not out yet: on this device it is 2026-06-15."],
    ["daily&date=2025-12-31", "There is no puzzle for 2025-12-31. The first is that of 2026-01-01."],
    ["daily&date=2026-02-30", '"2026-02-30", is not a day of the calendar'],
    ["daily&date=15/06/2026", '"15/06/2026", is not a day of the calendar. Write it like 2026-01-01.'],
    ["daily&date=", '"", is not a day'],
    [`daily&date=${encodeURIComponent(HOSTILE)}`, '"<img src=x onerror='],
    ["endless&grade=brutal", '"brutal", is not easy, medium or hard'],
    ["endless&number=0", '"0", is not a whole number from 1 to'],
    ["endless&number=1000000000", '"1000000000", is not a whole number'],
  ]) {
    await page.goto(`index.html#${address}`);
    await expect(page.getByRole("alert").filter({ hasText: message })).toBeVisible();
  }
  await page.getByRole("link", { name: "Play" }).click();
  await titled(page, "Daily, Mon, Jun 15");
  await open(page, "daily&date=2026-06-01).");
  await titled(page, "Daily, Mon, Jun 1");
});

test("a streak outlasts a restart, and a day that is played late mends none", async ({ site }) => {
  const play = (date, address, words) =>
    onProfile(site, async (page) => {
      await openDaily(page, `${date}T12:00`, address);
      await finish(page);
      await awarded(page, `daily:${address?.split("=")[1] ?? date}`);
      await expect(streak(page)).toHaveText(words);
    });
  await play("2026-06-15", undefined, "1-day streak");
  await play("2026-06-16", undefined, "2-day streak");
  await play("2026-06-18", undefined, "1-day streak");
  await play("2026-06-18", "daily&date=2026-06-17", "1-day streak");
});

test("two tabs share one streak, and a worse game in one takes no star from the other", async ({ page, context }) => {
  await store(page, { progress: sample("storage.json").awards });
  const other = await context.newPage();
  for (const tab of [page, other]) await openDaily(tab, "2026-06-15T12:00Z");
  const list = await context.newPage();
  await at(list, "2026-06-15T12:00Z");
  await showPuzzles(list);
  await expect(list.locator(".daily-record")).toContainText("Streak2");
  await finish(page);
  await expect(streak(page)).toHaveText("3-day streak");
  await list.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(list.locator(".daily-record")).toContainText("Streak3");

  // Any legal peel will do, in reading order.
  await other.locator("canvas.board").focus();
  const sweep = `${"ArrowUp ".repeat(8)}${`${"ArrowLeft ".repeat(8)}${"Enter ArrowRight ".repeat(8)}ArrowDown `.repeat(8)}t`;
  while (!(await status(other).textContent()).startsWith("Well done")) await press(other, sweep);
  await expect(narration(other)).toHaveText(/^That counts. But it can be done in/);
  await expect.poll(async () => (await stored(page, "progress")).filter((it) => it.address)).toHaveLength(2);
  await list.reload();
  await expect(list.getByRole("link", { name: /^15/ })).toHaveAccessibleName(/Perfect$/);
  await expect(list.locator(".daily-record")).toContainText("Streak3");
});

test("a daily's saved game opens whole", async ({ page }) => {
  const { dailyGame } = sample("storage.json");
  await store(page, { progress: [dailyGame] });
  await openDaily(page, "2026-06-15T12:00Z");
  await expect(status(page)).toHaveText("1 peel · par 6");
});

test("a daily's history entry opens whole", async ({ page }) => {
  await openDaily(page, "2026-06-15T12:00Z");
  await page.evaluate((entry) => {
    history.pushState(entry, "", "#daily");
    history.pushState(null, "", "index.html");
    history.back();
  }, sample("storage.json").dailyEntry);
  await expect(status(page)).toHaveText("1 peel · par 6");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the result is a few lines that hold no move, and its link starts afresh", async ({ page, browser }) => {
    await page.addInitScript(() => (navigator.share = async ({ text }) => (window.sent = text)));
    await store(page, { progress: sample("storage.json").awards });
    await openDaily(page, "2026-06-15T12:00Z");
    await expect(status(page)).toBeInViewport({ ratio: 1 });
    const [, par] = /par (\d+)/.exec(await status(page).textContent());
    await finish(page);
    await expect(streak(page)).toHaveText("3-day streak");
    await button(page, "Send my result").tap();
    const link = `${page.url()}&date=2026-06-15`;
    await expect
      .poll(() => page.evaluate(() => window.sent))
      .toBe(
        `Peelback · Daily, Mon, Jun 15\n${"🟩".repeat(par)}\n⭐ ${par} peels · par ${par}\n💡 ${par} hints · 3-day streak\n${link}`,
      );
    const friend = await browser.newPage();
    await at(friend, "2026-06-20T12:00Z");
    await friend.goto(link);
    await expect(status(friend)).toHaveText(`0 peels · par ${par}`);
    await friend.close();
  });

  test("earlier days open from the calendar, and later ones do not", async ({ page }) => {
    await openDaily(page, "2026-06-17T12:00Z");
    await link(page, "Puzzles").tap();
    await expect(page.getByRole("group", { name: "June 2026" }).getByRole("link")).toHaveCount(17);
    await expect(button(page, "Next month")).toBeDisabled();
    await link(page, "15").tap();
    await titled(page, "Daily, Mon, Jun 15");
    await expect(page.locator("canvas.board")).toBeInViewport({ ratio: 1 });
    await page.goBack();
    for (let months = 0; months < 4; months++) await button(page, "Previous month").tap();
    await link(page, "1").tap();
    await titled(page, "Daily, Sun, Feb 1");
  });
});

test("Play counts the dailies that were played, those in par, the streak and the longest", async ({ page }) => {
  const onTime = ["05-30", "05-31", "06-01", "06-02"].map((day) => ({ id: `daily:2026-${day}`, isOnTime: true }));
  await store(page, { progress: [...sample("storage.json").awards, ...onTime] });
  await openDaily(page, "2026-06-15T12:00Z");
  await link(page, "Puzzles").click();
  await expect(page.locator(".daily-record div")).toHaveText(["Played7", "In par2", "Streak2", "Longest4"]);
  await expect(page.getByRole("link", { name: /Perfect$/ })).toHaveText(["12", "13"]);
  await expect(page.getByRole("link", { name: /Done$/ })).toHaveText(["1", "2", "14"]);
});

test("endless puzzles go on from the last that was finished", async ({ page }) => {
  await store(page, { progress: sample("storage.json").awards });
  await startEndless(page, "Easy");
  await titled(page, "Easy no. 13");
  await expect(page).toHaveURL(/#endless&grade=easy&number=13$/);
  await finish(page);
  await button(page, "Next").click();
  await titled(page, "Easy no. 14");
  await startEndless(page, "Hard");
  await titled(page, "Hard no. 1");
  await startEndless(page, "Easy");
  await titled(page, "Easy no. 14");
});

test("a friend's link to a later endless puzzle skips none of one's own", async ({ page }) => {
  await open(page, "endless&grade=easy&number=500");
  await finish(page);
  await startEndless(page, "Easy");
  await titled(page, "Easy no. 1");
});

test("today's puzzle counts when it is finished through a friend's challenge", async ({ page }) => {
  await openDaily(page, "2026-06-15T12:00Z");
  const link = await (await share(page, "Challenge"))("Challenge link");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(status(page)).toContainText(/par \d/);
  await finish(page);
  await expect.poll(() => award(page, "daily:2026-06-15")).toMatchObject({ isPerfect: true, isOnTime: true });
});

test("a daily that was painted opens as painted, and a look at the solution costs the star either way", async ({
  page,
}) => {
  await openDaily(page, "2026-06-15T12:00Z");
  await button(page, "Give up").click();
  await expect.poll(() => stored(page, "progress")).toHaveLength(2);
  const [, { id }] = await stored(page, "progress");
  await page.goto("about:blank");
  await open(page, `${id.slice("peel:".length)}&mode=play-paint`);
  await expect(status(page)).toContainText(/^0 strokes/);
  await finish(page);
  await awarded(page, "daily:2026-06-15");
  expect(await award(page, "daily:2026-06-15")).toEqual({ id: "daily:2026-06-15", isOnTime: true });
  await page.goto("about:blank");
  await open(page, "daily");
  await expect(status(page)).toHaveText(/^Well done.*strokes/);
});

test("Share keeps back the solution of a daily until it is made in par", async ({ page }) => {
  await openDaily(page, "2026-06-15T12:00Z");
  const answer = page.getByRole("textbox", { name: /^Answer/ });
  await share(page, "Text");
  await expect(page.getByRole("textbox", { name: /^Input/ })).toHaveValue(/^\d/);
  for (const hidden of [answer, button(page, "Figure")]) await expect(hidden).toBeHidden();
  await press(page, "Escape");
  await finish(page);
  await share(page, "Text");
  await expect(answer).toHaveValue(/^\d/);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the next day opens cleanly while a win is still being painted", async ({ page }) => {
    await openDaily(page, "2026-12-30T12:00Z", "daily&date=2026-12-23");
    await finish(page);
    // The next puzzle takes a while, so the old board moves on after the address has changed.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        setTimeout(() => post.call(this, message), message.name === "daily" ? 1200 : 0);
      };
    });
    await page.goto("index.html#daily&date=2026-12-24");
    await titled(page, "Daily, Thu, Dec 24");
    await finish(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
