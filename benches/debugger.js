// The debugger in Chromium, from the click to the verdict, on a page that has just loaded with the runtimes cached.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "../scripts/run.js";
import { serve } from "../scripts/serve.js";
import { chromiumOptions } from "../scripts/setup.js";
import { best, figure, table } from "./measure.js";

/** The textbook's Big Brush, and the line that puts the peels in painting order. */
const PROGRAMS = [
  { name: "Python", file: "bigbrush.py", reversal: /reversed/ },
  { name: "C++", file: "bigbrush.cpp", reversal: /reverse\(.*/ },
];

/** @param {string | undefined} executable */
export async function measure(executable) {
  const { address, close } = await serve(join(root, "dist"), 0);
  const browser = await chromium.launch(chromiumOptions(executable));
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en" });

  /** Seconds from each verdict until its run was on screen. @type {number[]} */
  let waits = [];

  /** In seconds. @param {string} source @param {RegExp} verdict */
  async function findBug(source, verdict) {
    await page.goto(address);
    await page.evaluate("localStorage.clear()");
    await page.getByRole("link", { name: "Code" }).click();
    await page.getByRole("textbox", { name: "Your program" }).fill(source);
    return again(verdict);
  }

  /** @param {RegExp} verdict */
  async function again(verdict) {
    const start = performance.now();
    await page.getByRole("button", { name: "Find the bug" }).click();
    const hasVerdict = `${verdict}.test(document.querySelector(".verdict").textContent)`;
    await page.waitForFunction(hasVerdict, undefined, { timeout: 300_000 });
    const judged = performance.now();
    if (verdict.test("Failed")) await page.waitForFunction('document.querySelector(".run")');
    waits.push((performance.now() - judged) / 1000);
    await page.getByRole("button", { name: "Find the bug" }).waitFor();
    return (judged - start) / 1000;
  }

  const rows = [];
  for (const { name, file, reversal } of PROGRAMS) {
    const right = readFileSync(join(root, "www/programs", file), "utf8");
    const wrong = right.replace(reversal, "");
    await findBug(wrong, /^Failed/);
    waits = [];
    const times = [
      await best(3, () => findBug(wrong, /^Failed/)),
      await best(3, () => again(/^Failed/)),
      Math.max(...waits),
      await best(2, () => findBug(right, /^Passed/)),
    ];
    const largest = /\d+×\d+/.exec(`${await page.getByRole("status").first().textContent()}`);
    rows.push([name, ...times.map((time) => figure(time, "s")), `${largest}`]);
  }
  table(
    "The debugger",
    ["Program", "The bug", "Again, without a reload", "Then its run, at worst", "A right program", "Its largest board"],
    rows,
  );
  await browser.close();
  close();
}
