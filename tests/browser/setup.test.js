// What the build installs, with stand-ins for the installers.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { WASM_PACK } from "../../scripts/setup.js";
import { expect, test } from "./support.js";

test.skip(process.platform === "win32", "The stand-ins are shell scripts");

/** Sets up with only these shell scripts on PATH. Returns what the wasm-pack that the build would use prints. */
function setUp(programs) {
  const folder = test.info().outputPath();
  mkdirSync(join(folder, "path"), { recursive: true });
  for (const [name, script] of Object.entries({ cargo: "exit 1", rustc: "echo /", ...programs })) {
    writeFileSync(join(folder, "path", name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`, { mode: 0o755 });
  }
  const script = `
    import { execFileSync } from "node:child_process";
    import { installWasmTools } from "./scripts/setup.js";
    execFileSync("wasm-pack", ["--version"], { env: { ...process.env, ...(await installWasmTools()) }, stdio: "inherit" });`;
  const env = { PATH: join(folder, "path"), XDG_CACHE_HOME: folder };
  const options = { cwd: root, env, encoding: "utf8", stdio: "pipe" };
  return execFileSync(process.execPath, ["--input-type=module", "--eval", script], options).trim();
}

/** An installer that puts the version asked for, or else the newest, in `bin` under its --prefix or --root. */
const installer = (bin) => `
  version=99
  for word; do
    case $last in --prefix | --root) folder=$word/${bin} ;; esac
    case $word in wasm-pack[=@]*) version=\${word#wasm-pack?} ;; esac
    last=$word
  done
  mkdir -p "$folder"
  printf '#!/bin/sh\\necho wasm-pack %s\\n' "$version" > "$folder/wasm-pack"
  chmod +x "$folder/wasm-pack"`;

for (const [route, name, bin] of [
  ["cargo", "cargo", "bin"],
  ["conda", "micromamba", "bin"],
  ["conda, laid out as on Windows,", "micromamba", "Library/bin"],
]) {
  test(`${route} installs the pinned wasm-pack once, though another is on PATH`, () => {
    expect(setUp({ [name]: installer(bin), "wasm-pack": "echo wasm-pack 0.9.1" })).toBe(`wasm-pack ${WASM_PACK}`);
    expect(setUp({ [name]: "exit 1" })).toBe(`wasm-pack ${WASM_PACK}`);
  });
}

test("nothing is installed where the pinned wasm-pack is on PATH", () => {
  expect(setUp({ micromamba: "exit 1", "wasm-pack": `echo wasm-pack ${WASM_PACK}` })).toBe(`wasm-pack ${WASM_PACK}`);
});
