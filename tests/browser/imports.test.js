// The shape of www/.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { root } from "../../scripts/run.js";
import { expect, test } from "./support.js";

const ORDER = "locales core ui player page workspace draw play share sets code backup open learn app embed".split(" ");

test("each folder imports only from those before it", () => {
  const www = join(root, "www");
  const rank = (file) => ORDER.indexOf(file.split(sep)[0]);
  const files = readdirSync(www, { recursive: true }).filter((file) => /\.[jt]s$/.test(file) && file.includes(sep));
  const imports = files.flatMap((file) =>
    Array.from(readFileSync(join(www, file), "utf8").matchAll(/ from "(\..*)"/g), ([, path]) => [
      file,
      join(dirname(file), path),
    ]),
  );
  expect(imports.length).toBeGreaterThan(200);
  expect(imports.filter(([file, target]) => rank(target) < 0 || rank(target) > rank(file))).toEqual([]);
});
