// What the benchmarks share: the native binary, inputs from it, and a way to report.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/setup.js";

export const binary = join(root, "target/release/peelback");

/** @param {string[]} args @param {string} [input] */
export const peelback = (args, input) =>
  execFileSync(binary, args, { input, encoding: "utf8", maxBuffer: Infinity, stdio: ["pipe", "pipe", "ignore"] });

/** @param {string} rules @param {number} side @param {{ stamp?: number, colors?: number, kind?: string, seed?: number }} [flags] */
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

/** @param {string} what @param {number} value @param {string} unit @param {number} [most] The goal. */
export function report(what, value, unit, most) {
  const goal = most === undefined ? "" : `(at most ${most}) ${value > most ? "MISSED" : ""}`;
  console.log(`${what.padEnd(62)}${value.toFixed(value < 20 ? 2 : 0).padStart(8)} ${unit.padEnd(3)} ${goal}`);
}
