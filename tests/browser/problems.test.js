// The problems of the Code screen: each rule set has a statement in both languages, an example, starters and solutions.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { debug, find, findCommand } from "./learner.js";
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

for (const rules of RULE_SETS) {
  test(`the solutions for ${rules} pass the stress test`, async ({ page }, info) => {
    test.setTimeout(600_000);
    const [python, cpp] = ["py", "cpp"].map((extension) => join(folder, rules, `solution.${extension}`));
    // Only the page can call a class.
    if (readFileSync(python, "utf8").includes("class Solution")) {
      await debug(page, rules);
      for (const file of [python, cpp]) expect(await find(page, readFileSync(file, "utf8"))).toMatch(/^Passed/);
      return;
    }
    test.skip(
      ["python3", "g++"].some((tool) => spawnSync(tool, ["--version"]).error),
      "Python or g++ is not installed",
    );
    const binary = info.outputPath("solution");
    execFileSync("g++", ["-std=c++17", "-Wall", "-Werror", "-D_GLIBCXX_ASSERTIONS", cpp, "-o", binary]);
    for (const command of [[binary], ["python3", python]]) {
      const args = ["stress", rules, "--runs", "250", "--time-limit", "60", "--", ...command];
      const { status, stdout, stderr } = spawnSync(findCommand(), args, { encoding: "utf8" });
      expect(status, stdout + stderr).toBe(0);
    }
  });
}
