// The npm package, in Node and through a bundler.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../../scripts/run.js";
import { api, board, expect, sample, test } from "./support.js";

test("it solves, and puzzles survive a code and JSON", async () => {
  for (const { code, text, rules, plain = code } of sample("links.json")) {
    const puzzle = await api.decode(code);
    expect(puzzle.cells).toEqual((await api.parse(text, rules))[0].cells);
    expect(await api.encode(JSON.parse(JSON.stringify(puzzle)))).toBe(plain);
  }
  const stuck = await api.solve({ rules: "triminoes", cells: [[1, 2, 1, 2]] });
  expect(stuck).toMatchObject({ possible: false, moves: [], partial: [{ cols: 3 }], witness: [{ row: 0, col: 3 }] });
});

test("the WebAssembly finds plans as short as the native build's", async () => {
  const read = (file) => readFileSync(join(root, "www/gallery", file), "utf8");
  for (const { id, rules, par } of JSON.parse(read("index.json"))) {
    const { possible, moves } = await api.solve((await api.parse(read(`${id}.txt`), rules))[0]);
    expect(possible ? moves.length : null, id).toBe(par);
  }
});

test("failures are errors with a kind, and leave it working", async () => {
  await expect(api.parse("2 2\n1 1\n1 x", "bigbrush")).rejects.toMatchObject({ kind: "text.unexpected", line: 3 });
  await expect(api.decode("1AQ")).rejects.toThrow(/cut short/);
  for (const puzzle of [
    null,
    { rules: "bigbrush", cells: [[1], [1, 2]] },
    { rules: "stamp", cells: [[1]] },
    { rules: "bigbrush", cells: [[-1]] },
  ])
    await expect(api.solve(puzzle)).rejects.toMatchObject({ kind: expect.stringMatching(/^puzzle\./) });
  await import("../../dist/peelback.js");
  expect(await api.parse("1 1 w", "triminoes")).toHaveLength(1);
});

test("the runtimes stay out of the tarball", () => {
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json --ignore-scripts", { cwd: root, stdio: "pipe" }));
  const paths = files.map(({ path }) => path);
  expect(paths).toContain("dist/peelback.js");
  expect(paths.filter((path) => path.includes("runtimes"))).toEqual([]);
});

test("a bundler takes both the functions and the element", async ({ page, article }) => {
  const contents = `
    import "peelback/element";
    import { encode, parse } from "peelback";
    const [puzzle] = await parse("2 3  3 3 4  3 3 4", "bigbrush");
    document.querySelector("peelback-player").setAttribute("puzzle", await encode(puzzle));`;
  const body = '<script type="module" src="bundle.js"></script><peelback-player step="2"></peelback-player>';
  const { address, file } = article(body, { script: "data:text/javascript," });
  const outfile = join(dirname(file), "bundle.js");
  buildSync({ stdin: { contents, resolveDir: root }, bundle: true, minify: true, format: "esm", outfile });
  await page.goto(address);
  await board(page, 2, 3).shows("334 334");
});
