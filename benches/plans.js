// How often the fewest strokes are proven, and how long that takes, by the size of the board.

import { figure, input, peelback, table, timed } from "./measure.js";

/** Five discs of color on white, which have the large flat areas of a drawing. @param {number} side @param {number} seed */
function discs(side, seed) {
  let state = seed + 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return (state % 1000) / 1000;
  };
  const all = Array.from({ length: 5 }, () => [random() * side, random() * side, ((1 + 1.5 * random()) * side) / 10]);
  /** @param {number} row @param {number} col */
  const color = (row, col) => 2 + all.findLastIndex(([y, x, radius]) => Math.hypot(row - y, col - x) <= radius);
  const rows = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => color(row, col)));
  const text = `${side} ${side} 2 2 ${seed % 2}\n${rows.map((row) => row.join(" ")).join("\n")}\n`;
  return peelback(["repair", "stamp"], text);
}

/** @type {[rules: string, make: (side: number, seed: number) => string][]} */
const KINDS = [
  ["bigbrush", (side, seed) => input("bigbrush", side, { seed })],
  ["stamp", (side, seed) => input("stamp", side, { seed, stamp: 3 })],
  ["bichrome", (side, seed) => input("bichrome", side, { seed, stamp: 2 + (seed % 4) })],
  ["shapes", (side, seed) => input("shapes", side, { seed })],
  ["stamp", discs],
];

/** @param {number} side @param {string} plan @param {number} count */
function row(side, plan, count) {
  const results = Array.from({ length: count }, (_, seed) => {
    const [rules, make] = KINDS[seed % KINDS.length];
    const text = make(side, seed);
    let json = "";
    const time = timed(() => (json = peelback(["solve", rules, "--json", "--plan", plan], text)));
    const { moves, lowerBound } = JSON.parse(json);
    return { time, length: moves.length, lowerBound };
  });
  const times = results.map(({ time }) => time).sort((a, b) => a - b);
  /** @param {(result: (typeof results)[number]) => number} term */
  const sum = (term) => results.reduce((total, result) => total + term(result), 0);
  return [
    `${side}×${side}, ${plan}`,
    `${sum(({ length, lowerBound }) => Number(length === lowerBound))} of ${count}`,
    `${figure(100 * (sum(({ length }) => length) / sum(({ lowerBound }) => lowerBound) - 1))}%`,
    ...[times[count >> 1], times[count - 1]].map((time) => figure(time, "ms")),
  ];
}

export function measure() {
  const rows = [
    ...[8, 12, 20, 32].map((side) => row(side, "short", 100)),
    ...[48, 64].map((side) => row(side, "fewest", 25)),
  ];
  table("The fewest strokes", ["Board and plan", "Proven", "Over the bound", "Median", "Slowest"], rows);
}
