// Programs in the real runtimes: right ones pass, and each way to fail has its own words.

import { once } from "node:events";
import { createServer } from "node:http";
import { box, debug, errorOutput, find, student, textbook, UNREVERSED } from "./learner.js";
import { expect, test } from "./support.js";

test.describe.configure({ timeout: 600_000 });

/** Its fourth line comes after the size has been read. */
const python = (lines) => `import sys\nn, m = map(int, input().split())\nprint("note", file=sys.stderr)\n${lines}\n`;
const cpp = (lines) =>
  `#include <bits/stdc++.h>\nusing namespace std;\nint main() { int n, m; cin >> n >> m; cerr << "note";\n${lines}\n}\n`;

for (const [rules, source, reach] of [
  ["forgery", student("forgery.py"), "boards up to"],
  ["bichrome", student("bichrome.cpp"), "boards up to 20×20, up to 5 cases each"],
  ["sequence", student("sequence.py"), "boards up to 1×1000"],
  ["printer", student("printer.cpp"), "boards up to 60×60, colors up to 60"],
  ["bigbrush", textbook("bigbrush.cpp"), "boards up to"],
  ["bigbrush", textbook("bigbrush.py"), "boards up to"],
]) {
  test(`a right program for ${rules} passes: ${source.split("\n")[0]}`, async ({ page }) => {
    await debug(page, rules);
    expect(await find(page, source)).toMatch(new RegExp(`^Passed 5\\d\\d inputs: ${reach}`));
  });
}

test("a wrong class fails, and what it prints is not its answer", async ({ page }) => {
  await debug(page, "sequence");
  const backwards = student("sequence.py").replace("appendleft", "append");
  expect(await find(page, backwards)).toMatch(/^Failed on a board of 1×3\..*works if it is reversed/);
  await expect(errorOutput(page)).toHaveText("left: 0");
  // The method's name tells which problem is meant.
  expect(await find(page, student("printer.cpp").replace("== 1", "== 3"))).toMatch(/^Failed.*says possible, but/);
  await expect(page).toHaveURL(/rules=printer$/);
});

for (const [language, failures] of Object.entries({
  Python: [
    [python("if n\n  pass"), /^Failed\. Line 4 The program does not compile: SyntaxError/],
    [python("print([][n])"), /^Failed on .* Line 4 The program crashed: IndexError/, /note.*Traceback.*IndexError/s],
    [python("sys.exit(3)"), /^Failed on .* exited with 3/],
    [python("while True: n += 1"), /^Failed on .* Line 4 Time limit/, /note/],
    [python("sum(range(10**13))"), /^Failed on .* Time limit/],
    [python("while True: print('1 ' * 50)"), /^Failed on .* Line 4 Endless output/],
    [python("a = [[0] * 10**7 for _ in range(10**4)]"), /^Failed on .* Line 4 The program ran out of memory/],
    [python("def f(): f()\nf()"), /^Failed on .* Line 4 The program crashed: RecursionError/],
    [python("for i in range(10**5): print(i, file=sys.stderr)\n1 / 0"), /Line 5/, /note.*….*99999.*ZeroDivision/s],
    [python("import numpy"), /^Could not test on .* Line 4 .*numpy/],
    ["print(open('input.txt').read())", /^Failed on .* Line 1 The program opens a file/, /FileNotFoundError/],
    [python("print 'R'"), /^Could not test\. Line 4 This may be Python 2/],
    [`\`\`\`python\n${UNREVERSED.python.replace(/^/gm, "\u00a0 ")}\n\`\`\``, /^Failed on .* Wrong answer/],
    [UNREVERSED.python, /^Failed on a board of 2×3\. Wrong answer\./],
  ],
  "C++": [
    [cpp("paint(n);"), /^Failed\. Line 4 The program does not compile: use of undeclared/, /main\.cpp:4:1: error/],
    [cpp("int *p = nullptr; cout << *p;"), /^Failed on .* Line 4 The program crashed: it used a null/, /note/],
    [cpp("cout << n / (n - n * (m > 0));"), /^Failed on .* Line 4 .*divided by zero/],
    [cpp("assert(n < 0);"), /^Failed on .* Line 4 .*Assertion failed: n < 0/],
    [cpp("cout << vector<int>(1).at(n);"), /^Failed on .* Line 4 .*std::out_of_range/],
    [cpp("vector<int> a(n); a[n] = 0; cout << -1;"), /^Failed on .*Wrong answer.* Line 4 An index is outside/],
    [cpp("return 3;"), /^Failed on .* exited with 3/],
    [cpp("while (n) m++;"), /^Failed on .* Time limit/],
    [cpp("while (n) cout << m << endl;"), /^Failed on .* Line 4 Endless output/],
    [cpp("for (list<vector<int>> all; n;) all.emplace_back(1e7);"), /^Failed on .* Line 4 .*out of memory/],
    [cpp("function<int(int)> f = [&](int x) { return f(x + 1) + f(x); }; f(n);"), /^Failed on .* Line 4 .*its stack/],
    [cpp('freopen("out.txt", "w", stdout); puts("-1");'), /^Failed on .* Line 4 .*freopen/],
    [cpp('ofstream("out.txt") << -1;'), /^Failed on .*nothing on standard output/],
    [cpp("cout << tmpfile();"), /^Could not test\..*tmpfile/],
    [cpp("try { throw n; } catch (int) {}"), /^Could not test on .* Line 4 .*cannot catch/],
    [cpp("long mask = 1L << (n + 40); assert(mask >> n >> 40 == 0);"), /^Failed on .* Line 4 .*Assertion failed/],
    [cpp('printf("%ld", 1L << (n + 40));'), /^Failed on .*found "4398046511104"/],
    [
      `${cpp("cout << (1L << (n + 40));")}void f(long) {} void f(long long) {}`,
      /^Could not test on .* Line 4 .*32 bits/,
    ],
    [`#include <windows.h>\n${cpp("")}`, /^Could not test\. Line 1 .*windows\.h/],
    // Before C++17, the library had not taken this name.
    [cpp("cout << visit[n] - 1;").replace("int main", "int visit[99]; int main"), /^Failed on .*Wrong answer/],
    [UNREVERSED.cpp, /^Failed on a board of 2×3\. Wrong answer\./],
  ],
})) {
  test(`in ${language}, each kind of failure has its own words`, async ({ page }) => {
    await debug(page);
    for (const [source, verdict, errors] of failures) {
      expect(await find(page, source), source).toMatch(verdict);
      if (errors) await expect(errorOutput(page)).toHaveText(errors);
    }
  });
}

test("an array that is too small is found at the judge's limit", async ({ page }) => {
  await debug(page);
  const verdict = await find(page, textbook("bigbrush.cpp").replace("grid[1001][1001]", "grid[1001][513]"));
  expect(verdict).toMatch(/^Failed on a board of 2×51\d\..*index is outside.*only once a side passes 51\d/);
});

test("a recursion that is too deep for the browser is not called wrong", async ({ page }) => {
  await debug(page, "printer");
  const source = `int dive(int depth) { return depth ? cerr.good() ^ dive(depth - 1) * 3 : 0; }\n${student("printer.cpp")}`;
  const verdict = await find(page, source.replace("cout <<", "cout << dive(grid.size() > 20 ? 1000000 : 0) <<"));
  expect(verdict).toMatch(/^Passed .* Could not test \d+ large inputs.* Line 1 The recursion went deeper/);
  await expect(box(page, "Input")).toHaveValue(/^\[\[/);
});

test("each run starts clean", async ({ page }) => {
  await debug(page, "forgery");
  const leak = `import builtins, math, os
assert not hasattr(math, "seen") and not hasattr(builtins, "seen") and not os.path.exists("seen")
math.seen = builtins.seen = open("seen", "w")
`;
  expect(await find(page, leak + student("forgery.py"))).toMatch(/^Passed/);
});

test("a program reaches neither the network nor the page's saved work", async ({ page }) => {
  const asked = [];
  const server = createServer((request, response) => response.end(`${asked.push(request.url)}`)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const attempts = {
    request: `const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send()`,
    script: `importScripts("${address}")`,
    database: 'indexedDB.open("peelback")',
    cache: "caches.keys()",
    page: "localStorage.length",
  };
  await debug(page);
  await find(
    page,
    python(`import pyodide_js
for name, code in ${JSON.stringify(attempts)}.items():
    print(name, pyodide_js.runPython.constructor(f"try {{ {code}; return 'reached' }} catch {{ return 'refused' }}")(), file=sys.stderr)
import numpy`),
  );
  await expect(errorOutput(page)).toContainText(`note ${Object.keys(attempts).join(" refused ")} refused`);
  expect(asked).toEqual([]);
  server.close();
});
