// The main job in Safari's engine: paste a judge's input, read the verdict, and see the picture made.

import { STRESS_TEST, UNREVERSED } from "./learner.js";
import { test as base, expect, paste, spell, survey } from "./support.js";
import { withWebKit } from "./webdriver.js";

/** WebDriver's codes for these keys. */
const [END, HOME] = ["\uE010", "\uE011"];

const test = base.extend({
  webkit: async ({ site }, use, info) =>
    withWebKit(process.env.WEBKIT, info.outputPath("Xauthority"), async (page) => {
      await page.goto(site);
      await eventually(async () => expect(await page.all("canvas")).not.toEqual([]));
      await use(page);
    }),
});

test.skip(!process.env.WEBKIT, "WebKit is not installed");
// One at a time, since two starts of xvfb-run can pick the same display.
test.describe.configure({ mode: "default" });

const eventually = (check) => expect(check).toPass({ timeout: 60_000 });

const says = (page, verdict) =>
  eventually(async () => expect(await page.read(await page.find("status"), "text")).toMatch(verdict));

/** Presses a key on the slider, and spells a board of the size of `picture`. */
async function lookAfter(page, key, picture) {
  await page.type(await page.find("slider", "Step"), key);
  const rows = picture.split(" ");
  const largest = (canvases) => canvases.sort((a, b) => b.clientWidth - a.clientWidth)[0];
  const canvas = await page.evaluate(largest, await page.all("canvas"));
  return spell((await page.evaluate(survey, canvas, [rows.length, rows[0].length])).colors);
}

test("in WebKit, a page's load event waits for its figures", async ({ webkit, article }) => {
  const head = `<script>onload = () => (document.title = document.querySelector("peelback-player").steps)</script>`;
  await webkit.goto(
    article('<peelback-player rules="bigbrush" fit>2 3  3 3 4  3 3 4</peelback-player>', { head }).address,
  );
  await eventually(async () => expect(await webkit.evaluate(() => document.title)).toBe("2"));
});

for (const [judge, input, picture] of [
  ["Two-color", "1\n3 2\nBBW\nBWW\nWWW\n", "221 211 111"],
  ["Big Brush", "3 4\n3 3 4 4\n3 5 5 4\n3 5 5 4\n", "3344 3554 3554"],
  ["Triminoes", "3 5\nwbw.w\n....b\nwbw.w\n", "###.# ....# ###.#"],
]) {
  test(`in WebKit, a pasted ${judge} input is solved and replayed`, async ({ webkit }) => {
    await paste(webkit, input);
    await says(webkit, /^Possible/);
    // A picture is peeled first. D goes to its painting.
    await webkit.type(await webkit.find("slider", "Step"), `${HOME}d`);
    await eventually(async () => expect(await lookAfter(webkit, HOME, picture)).not.toBe(picture));
    await eventually(async () => expect(await lookAfter(webkit, END, picture)).toBe(picture));
  });
}

for (const [language, source] of Object.entries(UNREVERSED)) {
  test(`in WebKit, a bug in ${language} is found, and its run is recorded`, async ({ webkit }) => {
    test.setTimeout(600_000);
    await paste(webkit, source);
    await eventually(() => webkit.find("textbox", "Your program"));
    await eventually(async () => expect(await webkit.all(".cm-placeholder")).toEqual([]));
    await webkit.evaluate(() => document.querySelector(".pane .primary").click());
    await expect(() => says(webkit, /^Failed on a board of 2×3/)).toPass(STRESS_TEST);
    const conclusion = () => webkit.evaluate(() => document.querySelector(".conclusion")?.textContent);
    await expect.poll(conclusion, STRESS_TEST).toMatch(/^All the paint came off/);
  });
}

test("in WebKit, an impossible picture is called so", async ({ webkit }) => {
  await paste(webkit, "2 3\n3 4 3\n3 4 3\n");
  await says(webkit, /^Impossible/);
});
