// What the benchmarks share: the native binary, inputs from it, and a way to report.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.js";

export const binary = join(root, "target/release/peelback");

/** Writes a file among those of the benchmarks, and returns its path. @param {string} name @param {string} text */
export function scratch(name, text) {
  const folder = join(root, "target/bench");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** @param {string[]} args @param {string} [input] */
export const peelback = (args, input) =>
  execFileSync(binary, args, { input, encoding: "utf8", maxBuffer: Infinity, stdio: ["pipe", "pipe", "ignore"] });

/** @param {string} rules @param {number} side @param {{ stamp?: number | string, colors?: number, kind?: string, seed?: number }} [flags] */
export function input(rules, side, flags) {
  const all = Object.entries({ size: side, kind: "possible", ...flags });
  return peelback(["gen", rules, ...all.flatMap(([name, value]) => [`--${name}`, `${value}`])]);
}

/** The least of several readings, since noise only ever adds. @param {number} runs @param {() => number | Promise<number>} read */
export async function best(runs, read) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) least = Math.min(least, await read());
  return least;
}

/** In milliseconds. @param {() => unknown} job */
export function timed(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** A figure with two digits that count, or as many as it has before the point. @param {number} value */
export const figure = (value, unit = "") =>
  `${value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 })}${unit && unit !== "×" ? " " : ""}${unit}`;

/** Prints a table as docs/performance.md has it. @param {string} title @param {string[]} head @param {string[][]} rows */
export function table(title, head, rows) {
  const widths = head.map((name, at) => Math.max(3, name.length, ...rows.map((row) => row[at].length)));
  const rule = widths.map((width, at) => "-".repeat(width - 1) + (at === 0 ? "-" : ":"));
  const line = (/** @type {string[]} */ row) =>
    `| ${row.map((cell, at) => cell[at === 0 ? "padEnd" : "padStart"](widths[at])).join(" | ")} |`;
  console.log([`\n## ${title}\n`, ...[head, rule, ...rows].map(line)].join("\n"));
}
