// The problems of the Code screen: each rule set has a statement in both languages, an example, starters and solutions.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { api, expect, test } from "./support.js";

const gallery = JSON.parse(readFileSync(join(root, "www/gallery/index.json"), "utf8"));
const RULE_SETS = [...new Set(gallery.map(({ rules }) => rules))];
const FILES = ["problem.json", "solution.cpp", "solution.py", "starter.cpp", "starter.py"];

const folder = join(root, "www/problems");
const problemOf = (rules) => JSON.parse(readFileSync(join(folder, rules, "problem.json"), "utf8"));

test("every rule set has a folder with a problem, and a starter and a solution in each language", () => {
  expect(readdirSync(folder).sort()).toEqual([...RULE_SETS].sort());
  for (const rules of RULE_SETS) expect(readdirSync(join(folder, rules)).sort(), rules).toEqual(FILES);
});

test("every statement has the same fields, and three hints, in English and in Chinese", () => {
  const text = expect.stringMatching(/\S/);
  const statement = { task: text, input: text, output: text, limits: text, hints: [text, text, text] };
  for (const rules of RULE_SETS) {
    for (const language of ["en", "zh-CN"]) {
      expect(problemOf(rules)[language], `${rules} in ${language}`).toEqual(statement);
    }
  }
});

for (const rules of RULE_SETS) {
  test(`the example for ${rules} is one possible puzzle`, async () => {
    const puzzles = await api.parse(problemOf(rules).example, rules);
    expect(puzzles).toHaveLength(1);
    expect((await api.solve(puzzles[0])).possible).toBe(true);
  });
}
