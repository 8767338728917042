// Reads a pasted program: its language, and the problem that it is for.

/** The first that matches wins, so the surest signs come first. */
const SIGNS = /** @type {const} */ ([
  ["cpp", /^[ \t]*(#[ \t]*include[ \t]*[<"]|public:|using namespace )/m],
  [
    "other",
    /^\s*(package \w|import java\.|using System|use std::|impl Solution|(pub )?fn \w+\(|func \w+\(|fun \w+\(|public (static |final )?(class|void|int\[\]|boolean) |(var|const) \w+ = (function|require)|function \w+\(|program \w+;)/m,
  ],
  ["python", /^[ \t]*(def \w+\(|class \w+(\(.*\))?:|import \w|from [\w.]+ import |(for|while|if) .*:[ \t]*$)/m],
  ["cpp", /\bmain\s*\([^)]*\)\s*\{|\b(class|struct) Solution\s*\{/],
  ["python", /\b(input|print|open)\(/],
]);

/** Nothing, if it does not look like a program. @param {string} text */
export function recognize(text) {
  const start = tidy(text.slice(0, 100_000));
  return SIGNS.find(([, sign]) => sign.test(start))?.[0];
}

/** The rule set whose judge would call a method of this class. @param {string} source @param {import("#types").RuleSet[]} all */
export const classFor = (source, all) =>
  /\b(class|struct)\s+Solution\b/.test(source)
    ? all.find(({ method }) => method && source.includes(method))
    : undefined;

/** Without what a web page or a chat adds to code. Every line stays where it is. @param {string} text */
export const tidy = (text) =>
  text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^ *```.*/gm, "");
