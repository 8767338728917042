// The command as a whole process: time, memory, how both grow, and refusals.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { binary, figure, input, peelback, scratch, table, timed } from "./measure.js";

/** The least time that Node has taken to start a process. It is as long as a small job, and would flatter the growth. */
let start = Infinity;

/**
 * Milliseconds and peak megabytes of some commands. They take turns, since the speed of a shared machine drifts.
 * @param {string[][]} commands
 * @param {number} rounds
 */
function costs(commands, rounds) {
  const [usage, least] = [scratch("usage.txt", ""), commands.map(() => ({ time: Infinity, memory: 0 }))];
  /** @param {string[]} args */
  const run = (args) => timed(() => spawnSync("time", ["-q", "-f", "%M", "-o", usage, ...args], { stdio: "ignore" }));
  for (let round = 0; round < rounds; round++) {
    start = Math.min(start, run(["true"]));
    for (const [at, args] of commands.entries()) {
      const time = Math.min(least[at].time, run([binary, ...args]));
      least[at] = { time, memory: Number.parseInt(readFileSync(usage, "utf8"), 10) / 1000 };
    }
  }
  return least.map(({ time, memory }) => ({ time: time - start, memory }));
}

/** @param {string[]} args @param {number} rounds */
const cost = (args, rounds) => costs([args], rounds)[0];

/** @param {{ time: number, memory: number }} cost */
const cells = ({ time, memory }) => [figure(time, "ms"), figure(memory, "MB")];

/** @param {number} side @param {string} cell */
const solid = (side, cell) => `${cell.repeat(side)}\n`.repeat(side);

/** @param {number} side @param {(row: number, col: number) => number} color */
const listed = (side, color) =>
  JSON.stringify(Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => color(row, col))));

/** @param {number} side */
const half = (side) => side >> 1;

/**
 * Boards that can have any side, and the side to start from where that is not 1000.
 * @type {[name: string, rules: string, make: (side: number, kind: string) => string, side?: number][]}
 */
const BOARDS = [
  ["Big Brush, 4 colors", "bigbrush", (n, kind) => input("bigbrush", n, { colors: 4, kind })],
  ["Big Brush, a chain of many colors", "bigbrush", (n) => input("bigbrush", n, { colors: n * n, kind: "chain" })],
  ["Block of 1×1", "stamp", (n) => input("stamp", n, { stamp: 1, colors: 4 })],
  ["Block of 16×16", "stamp", (n, kind) => input("stamp", n, { stamp: 16, colors: 4, kind })],
  ["Block of 16×16, a chain", "stamp", (n) => input("stamp", n, { stamp: 16, kind: "chain" })],
  ["Block of N×1, one color", "stamp", (n) => `${n} ${n} ${n} 1 0\n${solid(n, "1 ")}`],
  ["Block of 1×N, one color", "stamp", (n) => `${n} ${n} 1 ${n} 0\n${solid(n, "1 ")}`],
  ["Block of N/2×2, a chain", "stamp", (n) => input("stamp", n, { stamp: `${half(n)}x2`, kind: "chain" })],
  ["Block of N/2×N/2", "stamp", (n, kind) => input("stamp", n, { stamp: half(n), colors: 4, kind })],
  ["Block of N/2×N/2, a chain", "stamp", (n) => input("stamp", n, { stamp: half(n), kind: "chain" })],
  ["Drawn 3×3 stamps, N = 500", "shapes", (n, kind) => input("shapes", n, { stamp: 3, colors: 4, kind }), 500],
  ["Forgery", "forgery", (n, kind) => input("forgery", n, { kind })],
  ["Printer, all colors differ, N = 40", "printer", (n) => listed(n, (row, col) => row * n + col + 1), 40],
  ["Triminoes", "triminoes", (n, kind) => input("triminoes", n, { kind })],
];

/** Each job's time on a board, and how many times as long it takes for ten times the cells. */
function growth() {
  const [plans, proofs] = [/** @type {string[][]} */ ([]), /** @type {string[][]} */ ([])];
  for (const [name, rules, make, side = 1000] of BOARDS) {
    /** @param {string} kind @param {string[][]} jobs */
    function row(kind, jobs) {
      const files = [side, Math.floor(side * Math.sqrt(10))].map((n) => scratch(`${n}.txt`, make(n, kind)));
      const figures = [name];
      for (const job of jobs) {
        const [small, large] = costs(
          files.map((file) => [...job, file]),
          4,
        );
        figures.push(...cells(small), figure(large.time / small.time, "×"), figure(large.memory / small.memory, "×"));
      }
      return figures;
    }
    plans.push(
      row("possible", [
        ["solve", rules],
        ["solve", rules, "--plan", "short"],
      ]),
    );
    // Those that take a kind can be impossible.
    if (make.length > 1)
      proofs.push(
        row("impossible", [
          ["solve", rules, "--json"],
          ["repair", rules],
        ]),
      );
  }
  const head = (/** @type {string[]} */ jobs) => [
    "Board",
    ...jobs.flatMap((job) => [job, "Memory", "×Time", "×Memory"]),
  ];
  table("Plans", head(["Quick", "Short"]), plans);
  table("Witnesses and repairs", head(["Witness", "Repair"]), proofs);
}

/** The largest input of each judge that has no board of 1000×1000. */
function judges() {
  /** @param {number} count @param {(seed: number) => string} make */
  const cases = (count, make) => {
    const samples = Array.from({ length: 20 }, (_, seed) => make(seed).replace(/^1\n/, ""));
    return `${count}\n${Array.from({ length: count }, (_, at) => samples[at % samples.length]).join("")}`;
  };
  const depth = (/** @type {number} */ at) => Math.min(at, 59 - at) + 1;
  const rows = [];
  for (const [name, rules, text] of [
    ["Sequence, 1000 letters, a stamp of 500", "sequence", `"${"a".repeat(499)}b"\n"${"a".repeat(999)}b"`],
    ["Printer, 60×60, nested", "printer", listed(60, (row, col) => Math.min(depth(row), depth(col)))],
    [
      "Stamp Grid, 100 cases, all ink, K=10",
      "stampgrid",
      cases(100, () => `20\n${solid(20, "*")}10\n${solid(10, "*")}`),
    ],
    ["Stripes, 4000 cases", "stripes", cases(4000, (seed) => input("stripes", 8, { seed }))],
  ]) {
    rows.push([name, ...cells(cost(["solve", rules, scratch("input.txt", text)], 9))]);
  }
  table("The smaller judges", ["Input", "Time", "Memory"], rows);
}

function limits() {
  const largest = scratch("input.txt", input("bigbrush", 4096, { colors: 4096 ** 2, kind: "chain" }));
  const answer = scratch("answer.txt", peelback(["solve", "bigbrush", largest]));
  const rows = [
    ["Solve Big Brush, a chain of 4096×4096", ...cells(cost(["solve", "bigbrush", largest], 2))],
    ["Check that answer", ...cells(cost(["check", "bigbrush", largest, answer], 2))],
    ["Refuse an endless input", ...cells(cost(["solve", "bigbrush", "/dev/zero"], 3))],
  ];
  for (const [name, rules, text] of [
    ["Refuse 20 million cases", "bichrome", "1 1\nW\n".repeat(20_000_000)],
    ["Refuse a row of 40 million cells", "bigbrush", `2 2\n${"1 ".repeat(40_000_000)}`],
    ["Refuse 5000 rows without a header", "bigbrush", `${"1 ".repeat(4096)}\n`.repeat(5000)],
  ]) {
    rows.push([name, ...cells(cost(["solve", rules, scratch("input.txt", text)], 3))]);
  }
  table("At the limits", ["Job", "Time", "Memory"], rows);
}

export function measure() {
  for (const part of [growth, judges, limits]) part();
}
