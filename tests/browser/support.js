// Fixtures, and ways to use a player as a person does: by what is on the screen.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { chromiumOptions } from "../../scripts/setup.js";
import { hex } from "../../www/ui/color.ts";

export { expect };
export const dist = join(root, "dist");
export const api = await import("../../dist/index.js");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
export const HOSTILE = `<img src=x onerror="window.attacked=1">'&amp;</script>](`;

export const sample = (name) => JSON.parse(readFileSync(join(root, "tests/samples", name), "utf8"));
/** Every template of a language, by its kind. */
export function wordsOf(language) {
  const part = (name) => JSON.parse(readFileSync(join(root, "www/locales", name, `${language}.json`), "utf8"));
  return { ...part("player"), ...part("page") };
}
export const codeOf = async (text, rules, extra) => api.encode({ ...(await api.parse(text, rules))[0], ...extra });

export const test = base.extend({
  /** The address of the built site. It is served under a path, as on GitHub Pages. */
  site: [
    async ({ browserName: _ }, use) => {
      const { address, close } = await serve(root, 0);
      await use(`${address}dist/`);
      close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** Writes somebody's article, and returns its address on another origin and its file. */
  article: async ({ site }, use, info) => {
    const folder = info.outputPath("article");
    mkdirSync(folder, { recursive: true });
    const { address, close } = await serve(folder, 0);
    await use((body, { head = "", lang = "en", script = `${site}peelback.js` } = {}) => {
      const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Article</title>${head}<script src="${script}" defer></script><main><h1>Article</h1>${body}</main>`;
      writeFileSync(join(folder, "index.html"), html);
      return { address, file: join(folder, "index.html") };
    });
    close();
  },

  /** Opens a page in Firefox, through Puppeteer. */
  firefox: async ({ browserName: _ }, use, info) => {
    info.skip(!process.env.FIREFOX, "Firefox is not installed");
    let browser;
    await use(async (extraPrefsFirefox) => {
      const executablePath = process.env.FIREFOX;
      browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 120_000 });
      return browser.newPage();
    });
    await browser?.close();
  },

  /** Any uncaught error fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const status = (scope) => scope.getByRole("status").first();
export const narration = (scope) => scope.locator(".narration").first();

/** If the page is already open, the old screen stays for a moment. Wait for the new one before acting on it. */
export async function open(page, fragment = "") {
  await page.goto(`index.html${fragment && `#${fragment}`}`);
  await expect(page.locator("canvas.board")).toBeVisible();
}

/** The button that names the rule set, in Draw and in Code. */
export const picker = (page) => page.getByTitle("Pick a problem");

/** Chooses a line of the header's menu. */
export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), name).click();
}

/** Shows the board's size, Random and the other options of Draw. */
export async function showOptions(page) {
  if ((await button(page, "Options").getAttribute("aria-expanded")) === "false") await button(page, "Options").click();
}

/** Goes to the list of all puzzles, and to one of its tabs. */
export async function showPuzzles(page, tab = "The path") {
  await page.goto("index.html#play");
  await button(page, tab).click();
}

/** Goes to Code, to check an output for the puzzle on the board. */
export async function startCheck(page) {
  await fromMenu(page, "Check my program's output");
  await expect(page.getByRole("heading", { name: "Your own input" })).toBeVisible();
}

/** Goes to a rule set, by way of the picker. */
export async function pickRules(page, name) {
  await picker(page).click();
  await page.locator(".rule-sets strong").getByText(name, { exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(picker(page).locator("strong")).toHaveText(name);
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export function drop(page, name, type, bytes, target = page.locator("body")) {
  return target.evaluate(
    (target, [name, type, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, type, [...bytes]],
  );
}

/**
 * Finds the board in a canvas by its frame, which an outline may hide, and reads a pixel of each cell.
 * That lies off the center, where signs are drawn. This runs in the page.
 */
export function survey(canvas, [rows, cols]) {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const rgb = (at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2];
  const isFrame = (at) => rgb(at) === 0x808088 || rgb(at) === 0x5b4bd6;
  let [left, top, right, bottom] = [width, canvas.height, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (!isFrame(at) || !(isFrame(at + 9) || isFrame(at + 9 * width))) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const side = (right - left) / cols;
  const pixel = (row, col) => Math.round(top + (row + 0.24) * side) * width + Math.round(left + (col + 0.24) * side);
  const colors = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => rgb(pixel(row, col))),
  );
  const box = canvas.getBoundingClientRect();
  const scale = box.width / width;
  const isSquare = side > 0 && Math.abs((bottom - top) / rows - side) < 0.1 * side + 2;
  return { colors, isSquare, x: box.x + left * scale, y: box.y + top * scale, side: side * scale };
}

/** Keeps the labels of the latest frame in `labels`. This runs in the page. */
export function watchLabels() {
  const context = CanvasRenderingContext2D.prototype;
  const { fillText, clearRect } = context;
  context.clearRect = function (...args) {
    window.labels = [];
    clearRect.apply(this, args);
  };
  context.fillText = function (...args) {
    if (this.canvas.matches(".board")) window.labels.push(args[0]);
    fillText.apply(this, args);
  };
}

/** The color of a wildcard that had `rgb`, in the light theme. */
export function trace(rgb) {
  const channel = (shift) =>
    Math.floor((((0xf0edf6 >> shift) & 255) * 201 + ((rgb >> shift) & 255) * 54) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** White, black, red, sky blue, yellow; unpainted, wildcard and hole in the light theme. */
const SIGNS = {
  "#ffffff": "1",
  "#1b1b1f": "2",
  "#d5451b": "3",
  "#56b4e9": "4",
  "#f0e442": "5",
  "#e4dcc8": "_",
  // A wildcard has a trace of each of those five.
  ...Object.fromEntries([0xffffff, 0x1b1b1f, 0xd5451b, 0x56b4e9, 0xf0e442].map((rgb) => [hex(trace(rgb)), "?"])),
  // In a game it has none.
  "#f0edf6": "?",
  "#bfc5cc": ".",
};

/** The colors as text, such as `112 112`. Anything else, such as a piece, is `#`. */
export const spell = (colors) => colors.map((row) => row.map((rgb) => SIGNS[hex(rgb)] ?? "#").join("")).join(" ");

export function board(scope, rows, cols) {
  const canvas = scope.locator("canvas.board").first();
  const page = canvas.page();
  const look = () => canvas.evaluate(survey, [rows, cols]);
  async function at(row, col) {
    let found;
    await expect(async () => {
      found = await look();
      // While a sheet flies over the frame, the cells do not come out square.
      expect(found.isSquare).toBe(true);
    }).toPass({ timeout: 20_000 });
    const { x, y, side } = found;
    return [x + (col + 0.5) * side, y + (row + 0.5) * side];
  }
  return {
    canvas,
    look,
    at,
    shows: (picture) => expect.poll(async () => spell((await look()).colors)).toBe(picture),
    click: async (row, col) => page.mouse.click(...(await at(row, col))),
    tap: async (row, col) => page.touchscreen.tap(...(await at(row, col))),
    hover: async (row, col) => page.mouse.move(...(await at(row, col))),
    async drag(from, to) {
      await page.mouse.move(...(await at(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await at(...to)));
      await page.mouse.up();
    },
  };
}

/** Opens a section of the Share dialog. A game has Share in the menu. */
export async function share(page, section) {
  if ((await page.getByRole("dialog").count()) === 0) {
    await ((await page.locator(".game-title").isVisible()) ? fromMenu(page, "Share") : button(page, "Share").click());
  }
  await button(page.getByRole("dialog"), section).click();
  return async (name) => {
    const box = page.getByRole("textbox", { name, exact: true });
    await expect(box).not.toHaveValue("");
    return box.inputValue();
  };
}

/** Says that the puzzle is impossible, and hands in a proof with these cells of a board. */
export async function claim(scope, cells, marks = []) {
  await button(scope, "This is impossible").click();
  for (const mark of marks) await cells.click(...mark);
  await button(scope, "Check my proof").click();
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Starts a browser on a profile that is kept on disk, and ends it after `use`. */
export async function onProfile(site, use) {
  const options = { ...chromiumOptions(), baseURL: site, locale: "en-US", serviceWorkers: "block" };
  const browser = await chromium.launchPersistentContext(test.info().outputPath("profile"), options);
  await use(await browser.newPage()).finally(() => browser.close());
}

/** Fills the browser's storage before the playground first opens. */
export async function store(page, { drafts = [], progress = [], settings }) {
  await page.goto("icon.svg");
  await page.evaluate(
    ([stores, settings]) =>
      new Promise((onsuccess) => {
        if (settings) localStorage.setItem("peelback.settings", settings);
        const request = Object.assign(indexedDB.open("peelback", 1), { onsuccess: () => onsuccess() });
        request.onupgradeneeded = () => {
          for (const [name, records] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name, { keyPath: "id" });
            for (const record of records) store.put(record);
          }
        };
      }),
    [{ drafts, progress }, settings],
  );
}

/** The records in one of the playground's stores. */
export function stored(page, name) {
  return page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open("peelback").onsuccess = ({ target: { result } }) => {
          result.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => resolve(target.result);
          result.close();
        };
      }),
    name,
  );
}

/** Waits until a draft has these cells, such as `31 11`. */
export function saved(page, cells) {
  const spelled = ({ code }) =>
    api.decode(`${code}`).then((it) => it.cells.map((row) => row.join("")).join(" "), String);
  return expect.poll(async () => Promise.all((await stored(page, "drafts")).map(spelled))).toContain(cells);
}

/** Waits until the game in the address is among the saved ones. */
export const savedGame = (page) =>
  expect.poll(async () => (await stored(page, "progress")).some(({ code }) => page.url().endsWith(code))).toBe(true);

/** Keeps the next job of some name from reaching the worker, so that it is still at work when the test goes on. */
export function stall(page, name = "firstAnswer") {
  return page.evaluate((name) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.name !== name) return post.call(this, message);
      Worker.prototype.postMessage = post;
      this.onmessage({ data: { percent: 40 } });
    };
  }, name);
}

/** A Big Brush input of 2×2 blocks in colors that do not compress, so its code is long. */
export function mosaic(side) {
  const color = (row, col) => (((row >> 1) * side + (col >> 1)) ** 2 % 9973) + 1;
  const line = (row) => Array.from({ length: side }, (_, col) => color(row, col)).join(" ");
  return `${side} ${side}\n${Array.from({ length: side }, (_, row) => line(row)).join("\n")}\n`;
}

export const slider = (scope) => scope.getByRole("slider", { name: "Step" });

/** Goes to a step of the stage "Peel" or "Paint". */
export async function stage(scope, name, step) {
  await button(scope, name).click();
  await slider(scope).fill(`${step}`);
}
