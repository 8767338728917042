// Programs with habits from public solutions. Each is named `RULES.VERDICT.habit`, for what its judge would say.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { debug, find, student, textbook, UNREVERSED } from "./learner.js";
import { expect, test } from "./support.js";

test.describe.configure({ timeout: 600_000 });

const FOLDER = join(root, "tests/samples/programs");
const VERDICTS = { passed: /^Passed/, right: /^Passed/, failed: /^Failed/, untested: /^Could not test/ };
/** What the verdict must go on to say. */
const REASONS = {
  "quadratic.py": /far too slow.*1000×1000/,
  "unsynced-streams.cpp": /sync_with_stdio/,
  "unsynced-input.cpp": /sync_with_stdio/,
  "state-between-calls.py": /second case/,
  "state-between-calls.cpp": /second case/,
  "python2.py": /Line 8 This may be Python 2/,
  "javascript.js": /Only Python and C\+\+/,
  "no-main.cpp": /no main function/,
};

for (const file of readdirSync(FOLDER)) {
  test(file, async ({ page }) => {
    const [, rules, verdict, habit] = /^(\w+)\.(\w+)\.(.*)/.exec(file);
    await debug(page, rules);
    const said = await find(page, readFileSync(join(FOLDER, file), "utf8"));
    expect(said).toMatch(VERDICTS[verdict]);
    expect(said).toMatch(REASONS[habit] ?? /./);
  });
}

/** Each entry is a program, what its verdict says, and what it must not say. */
async function expectVerdicts(page, entries) {
  for (const [source, said, unsaid = /Is the program for/] of entries) {
    const verdict = await find(page, source);
    expect.soft(verdict, source).toMatch(said);
    expect.soft(verdict, source).not.toMatch(unsaid);
  }
}

test("a compile error is a failure only where GCC would give it too", async ({ page }) => {
  const cpp = (line, head = "") => `#include <bits/stdc++.h>\nusing namespace std;${head}\nint main() {\n${line}\n}\n`;
  await debug(page, "stripes");
  await expectVerdicts(page, [
    [cpp("int a = 1；"), /^Failed\. Line 4 .*full-width ；/, /clang/],
    [cpp("int a = 1"), /^Failed\. Line 4 .*expected ';'/, /clang/],
    [cpp("long long a = vector<int>().size(); a.pop();"), /^Failed\. Line 4 /, /peelback/],
    [cpp("vector<int>().pushback(1);"), /^Failed\. Line 4 .*pushback/],
    [cpp("int a = max(1LL, 0);"), /^Failed\. Line 4 .*no matching function/],
    [cpp("int a = string().size;"), /^Failed\. Line 4 /],
    [cpp("stop();", "void stop() { return 1; }"), /^Failed\. Line 2 /],
    [cpp("solve();", "void solve();"), /^Failed\. .*solve/],
    [cpp("bitset<8>()._Find_first();"), /^Could not test\. Line 4 .*_Find_first/],
    [cpp("std::_Rb_tree_color color;"), /^Could not test\. Line 4 /],
    [cpp("char text[9]; itoa(1, text, 10);"), /^Could not test\. Line 4 .*itoa/],
    [cpp("thin_heap_tag tag;", "\n#include <ext/pb_ds/tree_policy.hpp>"), /^Could not test\. Line 5 /],
    [cpp('int requires = 1; puts("R");'), /^Failed on .*Wrong answer/],
    [
      cpp("long long n; Sets().find(n);", "struct Sets { void find(int) {} };"),
      /^Could not test on .* Line 4 .*32 bits/,
    ],
    [
      cpp("show(next(), next());", "int next() { return getchar(); } void show(int, int) {}"),
      /^Could not test on .* Line 4 GCC/,
    ],
    ["#include <stdio.h>\n#if 0\nint main() {}\n#endif", /^Could not test\. .*no main function/],
  ]);
});

test("an error in Python is a failure only where the judge's would give it too", async ({ page }) => {
  await debug(page, "stripes");
  await expectVerdicts(page, [
    ["import sys\nprint(sys.maxint)", /^Could not test on .* Line 2 This may be Python 2/],
    [
      "import sys\nprint(map(int, sys.stdin.readline().split())[0])",
      /^Could not test on .* Line 2 This may be Python 2/,
    ],
    ["print(map(int, input().split())[0])", /^Failed on .* Line 1 .*not subscriptable/],
    ['import sys\nprint"R"', /^Could not test\. Line 2 /],
    ["import random\nrandom.randint(1, 1e9)", /^Could not test on .* Line 2 /],
    ["import collections\ncollections.Iterable", /^Could not test on .* Line 2 /],
    ["import math\nmath.sqr(4)", /^Failed on .* Line 2 /],
    ["import colections", /^Failed on .* Line 1 /],
    ["from collections import defaultdic", /^Failed on .* Line 1 /],
    ["from fractions import gcd", /^Could not test on .* Line 1 /],
    ["import Queue", /^Could not test on .* Line 1 /],
    ["print(input()）", /^Failed\. Line 1 .*full-width ）/],
  ]);
});

test("advice is given only where it fits", async ({ page }) => {
  const stripes = `for _ in range(int(input())):\n    rows = [input() for _ in range(9)]\n    print("R" if "R" * 8 in rows else "B")`;
  await debug(page, "stripes");
  await expectVerdicts(page, [
    [stripes.replace('"R" if', '"r" if').replace('"B"', '"b"'), /^Failed.*found "[rb]"/],
    [stripes.replace("range(9)", "range(nine)"), /^Failed.*NameError/],
    [stripes.replace("int(input())", 'int(input("n: "))'), /^Failed.*also prints "n:"/],
    [stripes.replace("    print(", "    print(len(rows))\n    print("), /^Failed.*also prints "9"/],
    [`import sys\nsys.stdin = open("input.txt")\n${stripes}`, /^Failed.* Line 2 The program opens a file/],
    [student("sequence.py").replace("movesToStamp", "moveToStamp"), /^Could not test\. .*movesToStamp/, /freopen/],
    [UNREVERSED.python, /Is the program for Codeforces 1638D\?/, /freopen/],
  ]);
  await page.getByRole("combobox", { name: "Language" }).selectOption("cpp");
  await expectVerdicts(page, [[textbook("bigbrush.py"), /^Could not test\. This looks like Python/, /main function/]]);
});
