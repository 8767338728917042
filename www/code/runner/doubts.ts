// Habits that work at the judge and go wrong here without any error. A program that has one is never called wrong.

import type { Fault } from "./streams.ts";

const HABITS: { kind: Fault["kind"]; languages: string[]; sign: RegExp }[] = [
  // Some LeetCode solutions skip the class, and write all their answers to the judge's own file.
  { kind: "answer-file", languages: ["python", "cpp"], sign: /["']user\.out["']/ },
  // In `solve(read(), read())`, GCC makes the last call first, and clang the first.
  { kind: "argument-order", languages: ["cpp"], sign: /\w\s*\(\s*(\w+(?:<[\w ]+>)?\(\))\s*,\s*\1/ },
];

/** The first such habit in a program. */
export function findDoubt(language: string, source: string): Fault | undefined {
  const lines = source.split("\n").map((line) => line.replace(/^\s*(\/\/|#).*/, ""));
  return HABITS.filter(({ languages }) => languages.includes(language))
    .map(({ kind, sign }) => ({ kind, line: lines.findIndex((line) => sign.test(line)) + 1 }))
    .find(({ line }) => line > 0);
}
