// The command beside the usual C++ solutions in rivals/, as whole processes that take turns.

import { execFileSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.js";
import { binary, figure, input, peelback, scratch, table, timed } from "./measure.js";

/** @type {[string, string, Parameters<typeof input>[2]][]} */
const HEATS = [
  ["Big Brush, a million colors", "bigbrush", { colors: 1_000_000 }],
  ["Big Brush, 4 colors", "bigbrush", { colors: 4 }],
  ["Two-color, K=2", "bichrome", { stamp: 2 }],
  ["Two-color, K=16", "bichrome", { stamp: 16 }],
  ["Two-color, K=256", "bichrome", { stamp: 256 }],
  ["Triminoes", "triminoes", {}],
];

/** @param {string[]} command @param {string} file For its standard input. */
function run([program, ...args], file) {
  const source = openSync(file, "r");
  const time = timed(() => execFileSync(program, args, { stdio: [source, "ignore", "ignore"] }));
  closeSync(source);
  return time;
}

export async function measure() {
  const rows = HEATS.map(([name, rules, flags]) => {
    const [text, rival] = [input(rules, 1000, flags), scratch(rules, "")];
    const file = scratch("input.txt", text);
    execFileSync("g++", ["-O3", "-o", rival, join(root, `benches/rivals/${rules}.cpp`)]);
    // This throws if the rival's answer is wrong.
    peelback(["check", rules, file, "-"], execFileSync(rival, { input: text, encoding: "utf8", maxBuffer: Infinity }));
    let [start, ours, theirs] = [Infinity, Infinity, Infinity];
    for (let round = 0; round < 15; round++) {
      start = Math.min(start, run(["true"], file));
      ours = Math.min(ours, run([binary, "solve", rules], file));
      if (round === 0 || theirs < 500) theirs = Math.min(theirs, run([rival], file));
    }
    // Node's own time to start a process belongs to neither.
    [ours, theirs] = [ours - start, theirs - start];
    return [name, figure(ours, "ms"), figure(theirs, "ms"), figure(theirs / ours, "×")];
  });
  table("Beside C++", ["Board", "Peelback", "C++", "Times as fast"], rows);
}
