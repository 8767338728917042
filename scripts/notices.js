// The license notices of other people's code that the site serves.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./setup.js";

/** What two of the packages hold, beyond what their own manifests say. @type {Record<string, string>} */
const CONTENTS = {
  pyodide: `The Mozilla Public License 2.0 is at https://mozilla.org/MPL/2.0/. Its source is unchanged here.
It holds CPython, copyright the Python Software Foundation, under the license at https://docs.python.org/3/license.html.`,
  "@yowasp/clang": `It holds Clang, LLD and libc++, under the Apache License 2.0 with LLVM Exceptions, https://llvm.org/LICENSE.txt,
and wasi-libc, under that license or the MIT license, https://github.com/WebAssembly/wasi-libc.`,
};

/** @param {string} name */
function notice(name) {
  const folder = join(root, "node_modules", name);
  const { version, license, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
  const head = `# ${name} ${version}\n\nLicense: ${license}\nSource: ${repository.url ?? repository}`;
  return [head, CONTENTS[name] ?? [], texts].flat().join("\n\n");
}

/** @param {string[]} inputs The files that went into the bundles. */
export function notices(inputs) {
  const names = inputs.flatMap((file) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  return `${[...new Set(names)].sort().map(notice).join("\n\n")}\n`;
}
