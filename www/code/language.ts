// Reads a pasted program: its language, and the problem that it is for.

import type { Method, RuleSetInfo } from "#types";

/** Lines that start so are in another language, such as Java, JavaScript, Go, Rust, Kotlin, Pascal, Ruby or Haskell. */
const OTHER_STARTS = [
  /package \w|import (java|kotlin|scala|std|Data|Control)\.|import Foundation|using System|use (std::|strict)/,
  /impl Solution|(pub )?fn \w+\(|func \w+\(|fun \w+\(|function \w+\(|object \w+ (\{|extends)|program \w+;|<\?php/,
  /(public |private )+(static |final )*(class|void|int\[\]|boolean|String) |static void [mM]ain/,
  /(var|let|val|const|my) (mut )?(\$?\w+|\[.*\]) ?[=:]|["']use strict|console\.log\(|main = do|end\.?$/,
];

/** The first that matches wins, so the surest signs come first. */
const SIGNS = [
  ["cpp", /^[ \t]*(#[ \t]*include[ \t]*[<"]|public:|using namespace )/m],
  ["other", new RegExp(`^[ \\t]*(${OTHER_STARTS.map(({ source }) => source).join("|")})`, "m")],
  ["python", /^[ \t]*(def \w+\(|class \w+(\(.*\))?:|import \w|from [\w.]+ import |(for|while|if) .*:[ \t]*$)/m],
  ["cpp", /\bmain\s*\([^)]*\)\s*\{|\b(class|struct) \w+\s*\{/],
  ["other", /\)\s*\{[ \t]*$|(?<![.\w])readline\(\)|\bgets\.\w/m],
  ["python", /\b(input|print|open)\(|\braw_input\b/],
] as const;

const READS_INPUT = /\bcin\s*>>|\b(scanf|getchar|getline|fread|input|raw_input)\s*\(|\bstdin\b|\b(open|read)\(0/;

/** Nothing, if it does not look like a program. */
export function recognize(text: string) {
  const start = tidy(text.slice(0, 100_000));
  return SIGNS.find(([, sign]) => sign.test(start))?.[0];
}

const hasClass = (source: string, method: Method) => new RegExp(`\\b(class|struct)\\s+${method.class}\\b`).test(source);

/**
 * The rule set whose judge would call a method of this class. TopCoder's problem is also 51nod's, where a program that
 * keeps the class reads its own input.
 */
export function classFor(source: string, all: RuleSetInfo[]) {
  const meant = all.find(
    ({ method }) => method && hasClass(source, method) && new RegExp(`\\b${method.name}\\b`).test(source),
  );
  return meant?.method?.class === "Solution" || !READS_INPUT.test(source) ? meant : undefined;
}

/** The methods that a judge would look for in a class that has none of them, and reads no input. */
export function missingMethods(source: string, all: RuleSetInfo[]) {
  if (classFor(source, all) || READS_INPUT.test(source)) return [];
  return all.flatMap(({ method }) => (method && hasClass(source, method) ? method.name : []));
}

/** Without what a web page or a chat adds to code. Every line stays where it is. */
export const tidy = (text: string) =>
  text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^ *```.*/gm, "");
