// The playground in Chromium, at 1280×800.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "../scripts/run.js";
import { serve } from "../scripts/serve.js";
import { chromiumOptions } from "../scripts/setup.js";
import { best, figure, input, table } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Milliseconds enough for autosave and the screen reader's table to follow a change. */
const SETTLE = 1200;

/** @type {string[][]} */
const rows = [];
/** @param {string} what @param {number} value */
const report = (what, value, unit = "ms") => rows.push([what, figure(value, unit)]);

/** Runs in the page before it loads, and keeps what the benchmarks read in `probe`. */
function installProbe() {
  /** @type {{ tasks: number[], again: Record<string, (args?: unknown[]) => Promise<number>> }} */
  const probe = { tasks: [], again: {} };
  Object.assign(window, { probe });
  const observer = new PerformanceObserver((list) =>
    probe.tasks.push(...list.getEntries().map((task) => task.duration)),
  );
  observer.observe({ type: "longtask" });

  // Each thread keeps its instance's memory in a global.
  function watchMemory() {
    const exports = /** @type {Function} */ (
      Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports")?.get
    );
    Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
      get() {
        Object.assign(self, { memory: exports.call(this).memory });
        return exports.call(this);
      },
    });
  }
  watchMemory();
  window.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, options]) =>
      new Blob(options?.type === "text/javascript" ? [`(${watchMemory})();`, ...parts] : parts, options),
  });

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    probe.again[message.name] = (args = message.args) =>
      new Promise((resolve) => {
        const start = performance.now();
        this.onmessage = ({ data }) => "result" in data && resolve(performance.now() - start);
        postMessage.call(this, { ...message, args });
      });
    postMessage.call(this, message);
  };
}

/** The longest main-thread task during `action`, or 0 if none takes over 50 ms. @param {Page} page @param {() => Promise<unknown>} action */
async function longestTask(page, action) {
  await page.evaluate("probe.tasks = []");
  await action();
  await page.waitForTimeout(SETTLE);
  return Number(await page.evaluate("Math.max(0, ...probe.tasks)"));
}

/** Milliseconds from a paste until the frame that shows its replay is drawn. @param {Page} page @param {string} text */
function paste(page, text) {
  return page.evaluate(async (text) => {
    const player = /** @type {import("../www/embed/element.js").PeelbackPlayer} */ (
      document.querySelector("peelback-player")
    );
    const [clipboardData, old] = [new DataTransfer(), player.shadowRoot?.querySelector("li")];
    clipboardData.setData("text/plain", text);
    const start = performance.now();
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    do await new Promise(requestAnimationFrame);
    while (player.steps === 0 || player.shadowRoot?.querySelector("li") === old);
    player.pause();
    return performance.now() - start;
  }, text);
}

/** Milliseconds to go to `step` from far away and draw it. @param {Page} page @param {number} step */
function seek(page, step) {
  return page.evaluate(async (step) => {
    const player = /** @type {import("../www/embed/element.js").PeelbackPlayer} */ (
      document.querySelector("peelback-player")
    );
    player.step = player.steps / 2;
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    player.step = step;
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - start;
  }, step);
}

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} selector Dragged across from left to right, and back. */
async function sweep(page, selector) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(selector).boundingBox()) ?? {};
  await page.mouse.move(x + 0.3 * width, y + height / 2);
  await page.mouse.down();
  for (const part of [0.7, 0.3]) await page.mouse.move(x + part * width, y + height / 2, { steps: 15 });
  await page.mouse.up();
}

/** @param {Page} page */
async function seeking(page) {
  await paste(page, input("bigbrush", 1000, { colors: 1_000_000, kind: "chain" }));
  await page.locator("canvas.board").press("d");
  for (const step of [10, 500_000]) {
    report(`Painting and drawing step ${step.toLocaleString("en")}`, await best(7, () => seek(page, step)));
  }
}

/** @param {Page} page */
async function interaction(page) {
  const text = input("bigbrush", 1000, { colors: 1_000_000, kind: "chain" });
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const actions = {
    pasting: async () => {
      await page.keyboard.press("Control+v");
      await press(page, "Pause");
    },
    playing: () => press(page, "Play"),
    scrubbing: () => sweep(page, "input[type=range]"),
    zooming: async () => {
      for (const name of [...Array(5).fill("Zoom in"), "Fit the board"]) await press(page, name);
    },
    drawing: async () => {
      await press(page, "Edit");
      await sweep(page, "canvas.board");
    },
    solving: async () => {
      await press(page, "Solve");
      await page.getByRole("slider").waitFor();
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    const longest = await longestTask(page, action);
    rows.push([`The longest task while ${name}`, longest > 0 ? figure(longest, "ms") : "Under 50 ms"]);
  }
}

/**
 * The worker's time for the first answer, with the copying both ways, while the page is at rest.
 * @param {Page} page @param {string} text @param {number} runs
 */
async function solve(page, text, runs) {
  await paste(page, text);
  await page.waitForTimeout(SETTLE);
  return best(runs, async () => Number(await page.evaluate("probe.again.firstAnswer()")));
}

/** @param {Page} page */
async function solving(page) {
  report("The first answer in the worker, Big Brush", await solve(page, input("bigbrush", 1000, { colors: 4 }), 10));
  report("The same, two-color K=16", await solve(page, input("bichrome", 1000, { stamp: 16 }), 10));
  let slowest = 0;
  for (let seed = 0; seed < 12; seed++) {
    const text = seed % 3 ? input("bichrome", 20, { seed, stamp: 2 + (seed % 4) }) : input("bigbrush", 20, { seed });
    slowest = Math.max(slowest, await solve(page, text, 3));
  }
  report("The same at 20×20, the slowest of 12 boards", slowest);
}

/** Each day is made once, so the first ones meet a worker that has not warmed up. @param {Page} page */
async function dailies(page) {
  await page.evaluate("location.hash = 'daily&date=2026-01-01'");
  await page.getByText(/par \d/).waitFor();
  const times = [];
  for (let day = 0; day < 365; day++) times.push(Number(await page.evaluate(`probe.again.daily([${day}])`)));
  times.sort((a, b) => a - b);
  report("Making a daily, the median of 2026", times[182]);
  report("The slowest daily", times[364]);
}

/**
 * The time of each frame while a replay plays for five seconds. This runs in the page.
 * Reading a pixel makes the browser finish painting, which without a GPU is most of the cost.
 * @returns {Promise<number[]>}
 */
async function timeFrames() {
  const player = /** @type {import("../www/embed/element.js").PeelbackPlayer} */ (
    document.querySelector("peelback-player")
  );
  const context = player.shadowRoot?.querySelector(/** @type {"canvas"} */ ("canvas.board"))?.getContext("2d");
  const [request, times] = [requestAnimationFrame, /** @type {number[]} */ ([])];
  window.requestAnimationFrame = (tick) =>
    request(async (now) => {
      const start = performance.now();
      tick(now);
      await null;
      context?.getImageData(0, 0, 1, 1);
      times.push(performance.now() - start);
    });
  player.play();
  await new Promise((over) => setTimeout(over, 5000));
  player.pause();
  window.requestAnimationFrame = request;
  return times.sort((a, b) => a - b);
}

/** @param {Page} page */
async function frames(page) {
  await paste(page, input("bigbrush", 20, { colors: 8 }));
  const [canvas, slider] = [page.locator("canvas.board"), page.getByRole("slider")];
  // At this speed, sheets are in the air throughout.
  await page.getByLabel("Speed").selectOption("0.25");
  const middle = `${Math.round(Number(await slider.getAttribute("max")) / 2)}`;
  for (const [name, key] of [
    ["peel", "0"],
    ["paint", "d"],
    ["layers", "v"],
  ]) {
    await canvas.press(key);
    await slider.fill(middle);
    const times = await page.evaluate(timeFrames);
    report(`A frame at 20×20, ${name}, the 95th percentile`, times[Math.floor(0.95 * times.length)]);
  }
}

/** Megabytes in both WebAssembly instances and the JavaScript heap. @param {Page} page */
async function memory(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const size = "memory.buffer.byteLength";
  const sizes = await Promise.all([page.evaluate(size), page.workers()[0].evaluate(size)]);
  return sizes.reduce((/** @type {number} */ sum, size) => sum + Number(size), usedSize) / 1e6;
}

/** @param {Page} page */
async function endurance(page) {
  await paste(page, input("bigbrush", 1000, { colors: 4 }));
  const readings = [];
  for (let round = 1; round <= 210; round++) {
    for (const keys of ["Control+z", "Control+y", "Control+Enter"]) await page.keyboard.press(keys);
    await page.waitForFunction("document.querySelector('peelback-player').steps > 0");
    if (round % 200 === 10) readings.push(await memory(page));
  }
  report("Memory after 10 solves", readings[0], "MB");
  report("Memory after 210 solves", readings[1], "MB");
}

/** @param {string | undefined} executable */
export async function measure(executable) {
  const { address, close } = await serve(join(root, "dist"), 0);
  const browser = await chromium.launch(chromiumOptions(executable));
  /** @template T @param {(page: Page) => Promise<T>} use */
  async function onNewPage(use) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      locale: "en",
      serviceWorkers: "block",
    });
    await page.addInitScript(installProbe);
    // The worker is replaced once the full build has arrived.
    await page.goto(address, { waitUntil: "networkidle" });
    await page.locator("canvas.board").waitFor();
    return use(page).finally(() => page.close());
  }

  for (const part of [dailies, frames]) await onNewPage(part);
  for (const flags of [{ colors: 4 }, { colors: 1_000_000, kind: "chain" }]) {
    const text = input("bigbrush", 1000, flags);
    const time = await best(5, () => onNewPage((page) => paste(page, text)));
    report(`From a paste to the first frame, ${flags.colors.toLocaleString("en")} colors`, time);
  }
  for (const part of [solving, seeking, interaction, endurance]) await onNewPage(part);
  const largest = input("bigbrush", 4096, { colors: 4 });
  report("From a paste to the first frame, 4096×4096", await onNewPage((page) => paste(page, largest)));
  table("The page", ["Measure", "Result"], rows);
  await browser.close();
  close();
}
