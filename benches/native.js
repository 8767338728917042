// The command line as a whole process: time, memory, scaling and the length of plans.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/setup.js";
import { best, binary, input, peelback, report, timed } from "./measure.js";

const folder = join(root, "target/bench");
const GNU_TIME = "/usr/bin/time";

/** Milliseconds, and peak megabytes where GNU time can tell. @param {string} text @param {string[]} args */
async function cost(text, args, runs = 15) {
  const [file, usage] = ["input.txt", "usage.txt"].map((name) => join(folder, name));
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, text);
  const least = (/** @type {string[]} */ args) =>
    best(runs, () => timed(() => spawnSync(binary, args, { stdio: "ignore" })));
  // Node takes as long to start a process as a small job does, which would flatter the ratios.
  const time = (await least([...args, file])) - (await least(["--version"]));
  spawnSync(GNU_TIME, ["--format=%M", `--output=${usage}`, binary, ...args, file], { stdio: "ignore" });
  return { time, memory: existsSync(usage) ? Number(readFileSync(usage, "utf8")) / 1000 : Number.NaN };
}

async function scaling() {
  /** @type {[string, Parameters<typeof input>[2]][]} */
  const boards = [
    ["bigbrush", { colors: 1_000_000 }],
    ["bigbrush", { colors: 4, kind: "chain" }],
    ["bichrome", { stamp: 2 }],
    ["bichrome", { stamp: 3 }],
    ["bichrome", { stamp: 16 }],
    ["bichrome", { stamp: 16, kind: "chain" }],
    ["bichrome", { stamp: 256 }],
    ["triminoes", {}],
  ];
  for (const [rules, flags] of boards) {
    const name = [rules, ...Object.entries(flags ?? {}).flat()].join(" ");
    const small = await cost(input(rules, 1000, flags), ["solve", rules]);
    const large = await cost(input(rules, 3162, flags), ["solve", rules]);
    report(`${name}: 1000×1000`, small.time, "ms");
    report("  peak memory", small.memory, "MB", 64);
    report("  time at 3162×3162", large.time / small.time, "×", 15);
    report("  memory at 3162×3162", large.memory / small.memory, "×", 15);
  }
}

/** The largest input of each judge whose brush is no block. */
async function family() {
  /** @param {number} count @param {(seed: number) => string} make */
  const cases = (count, make) => {
    const samples = Array.from({ length: 20 }, (_, seed) => make(seed).replace(/^1\n/, ""));
    return `${count}\n${Array.from({ length: count }, (_, at) => samples[at % samples.length]).join("")}`;
  };
  /** @param {number} side @param {string} sign */
  const solid = (side, sign) => `${sign.repeat(side)}\n`.repeat(side);
  const depth = (/** @type {number} */ at) => Math.min(at, 59 - at) + 1;
  const nested = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 60 }, (_, col) => Math.min(depth(row), depth(col))),
  );
  const inputs = [
    ["forgery", "1000×1000", input("forgery", 1000)],
    ["forgery", "1000×1000, all ink", `1000 1000\n${solid(1000, "#")}`],
    ["sequence", "1000 letters, a stamp of 500", `"${"a".repeat(499)}b"\n"${"a".repeat(999)}b"`],
    ["printer", "60×60, 60 colors", input("printer", 60, { colors: 60 })],
    ["printer", "60×60, nested", JSON.stringify(nested)],
    ["stampgrid", "100 cases of 20×20", cases(100, (seed) => input("stampgrid", 20, { stamp: 1 + seed, seed }))],
    ["stampgrid", "the same, all ink, K=10", cases(100, () => `20\n${solid(20, "*")}10\n${solid(10, "*")}`)],
    ["stripes", "4000 cases", cases(4000, (seed) => input("stripes", 8, { seed }))],
  ];
  const yardstick = await cost(input("bigbrush", 1000, { colors: 4 }), ["solve", "bigbrush"]);
  for (const [rules, name, text] of inputs) {
    const { time, memory } = await cost(text, ["solve", rules]);
    report(`${rules}, ${name}`, time, "ms", 100);
    report("  peak memory", memory, "MB", 64);
    if (rules === "forgery") report("  against Big Brush with 4 colors", time / yardstick.time, "×", 3);
  }
  const drawn = await cost(input("shapes", 1000, { stamp: 3, colors: 4 }), ["solve", "shapes"], 3);
  report("shapes, 1000×1000, by the plain peel", drawn.time, "ms");
  report("  peak memory", drawn.memory, "MB");
}

async function explanations() {
  const random = (/** @type {number} */ at) => Math.imul(at ^ (at >>> 7), 0x9e3779b1 + at * 2) >>> 31;
  const rows = Array.from({ length: 1000 }, (_, row) =>
    Array.from({ length: 1000 }, (_, col) => "WB"[random(row * 1000 + col)]).join(""),
  );
  for (const stamp of [2, 16, 256]) {
    const boards = {
      "one cell off": input("bichrome", 1000, { stamp, kind: "impossible" }),
      noise: `1000 ${stamp}\n${rows.join("\n")}`,
    };
    for (const [name, text] of Object.entries(boards)) {
      report(`K=${stamp}, ${name}: witness`, (await cost(text, ["solve", "bichrome", "--json"], 2)).time, "ms", 2000);
      report("  repair", (await cost(text, ["repair", "bichrome"], 2)).time, "ms", 2000);
    }
    const short = await cost(input("bichrome", 1000, { stamp }), ["solve", "bichrome", "--json", "--plan", "short"], 2);
    report(`K=${stamp}: short plan`, short.time, "ms", 5000);
    report("  peak memory", short.memory, "MB", 64);
  }
}

function proofRate() {
  for (const side of [8, 12]) {
    const solutions = Array.from({ length: 120 }, (_, seed) => {
      const rules = seed % 3 === 0 ? "bigbrush" : "bichrome";
      const text = input(rules, side, { seed, stamp: seed % 3 === 2 ? 3 : 2 });
      return JSON.parse(peelback(["solve", rules, "--json", "--plan", "short"], text));
    });
    const proven = solutions.filter(({ moves, lowerBound }) => moves.length === lowerBound).length;
    report(`${side}×${side}: plans proven to be the shortest`, (100 * proven) / solutions.length, "%");
  }
}

export async function measureNative() {
  await scaling();
  await family();
  await explanations();
  proofRate();
}
