// The library alone, by Criterion.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.js";
import { figure, table } from "./measure.js";

/** The groups and the functions of core.rs. */
const BOARDS = {
  bigbrush: "Big Brush, 4 colors",
  "K=16": "Two-color, K=16",
  triminoes: "Triminoes",
  forgery: "Forgery",
};
const JOBS = ["Parse", "Quick plan", "Short plan", "Witness", "Repair", "Link"];

export async function measure() {
  execFileSync("cargo", ["bench", "--locked", "--bench", "core"], { cwd: root, stdio: "ignore" });
  /** @param {string} group @param {string} job */
  function least(group, job) {
    const file = join(root, "target/criterion", group, job.toLowerCase(), "new/sample.json");
    /** @type {{ iters: number[], times: number[] }} */
    const { iters, times } = JSON.parse(readFileSync(file, "utf8"));
    return figure(Math.min(...times.map((time, at) => time / iters[at])) / 1e6, "ms");
  }
  const rows = Object.entries(BOARDS).map(([group, name]) => [name, ...JOBS.map((job) => least(group, job))]);
  table("The library", ["Board", ...JOBS], rows);
}
