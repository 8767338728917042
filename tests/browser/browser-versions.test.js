// The browsers that are promised.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BROWSERS } from "../../scripts/esbuild.js";
import { root } from "../../scripts/run.js";
import { expect, test } from "./support.js";

test("both READMEs promise the browsers that the build targets", () => {
  for (const file of ["README.md", "README.zh-CN.md"]) {
    const named = readFileSync(join(root, file), "utf8").matchAll(/(Chrome|Firefox|Safari)\s(\d+(?:\.\d+)?)/g);
    expect(
      [...named].map(([, name, version]) => name.toLowerCase() + version),
      file,
    ).toEqual(BROWSERS);
  }
});

test("no Safari that gets SIMD wrong is among them", () => {
  const safari = BROWSERS.find((name) => name.startsWith("safari"));
  expect(safari.localeCompare("safari17.2", "en", { numeric: true })).toBeGreaterThanOrEqual(0);
});
