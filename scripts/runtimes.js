// Makes the files that run Python and C++ in the page. They are deflated, which keeps each under the 25 MB that some
// hosts allow. Each name has a hash of the file's sources, so this script makes a file only once, and browsers cache it.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { commands, runLLVM } from "@yowasp/clang";
import { loadPyodide } from "pyodide";
import { COMPILE, LINKED, STANDARD } from "../www/code/runner/cpp/flags.js";
import { bundled, source } from "./esbuild.js";
import { root } from "./run.js";

/** @typedef {{ name: string, path: string, size: number }} Entry */
/** @typedef {Record<"python" | "cpp", Entry[]>} Runtimes */
/** @typedef {import("@yowasp/clang").Tree} Tree */

const made = join(root, "target/runtimes");
const read = (/** @type {string} */ path) => readFileSync(join(root, path));

/**
 * @param {string} name
 * @param {string | Buffer} input Whatever the file depends on.
 * @param {() => Promise<Uint8Array>} [make] Makes the contents, where they are not `input` itself.
 * @returns {Promise<Entry>}
 */
async function entry(name, input, make) {
  const path = `${name}.${createHash("sha256").update(input).digest("hex").slice(0, 12)}.bin`;
  const file = join(made, path);
  if (!existsSync(file)) {
    if (make) console.error(`Compiling ${name} for the debugger.`);
    mkdirSync(made, { recursive: true });
    writeFileSync(`${file}.part`, deflateSync(make ? await make() : input));
    renameSync(`${file}.part`, file);
  }
  return { name, path, size: statSync(file).size };
}

/** @param {string} folder @param {string[]} names */
const packaged = (folder, names) => names.map((name) => entry(name, read(`node_modules/${folder}/${name}`)));

/** @param {string} folder @returns {Tree} */
function tree(folder) {
  const items = readdirSync(join(root, folder), { withFileTypes: true }).map((item) => {
    const path = `${folder}/${item.name}`;
    return [item.name, item.isDirectory() ? tree(path) : `${read(path)}`];
  });
  return Object.fromEntries(items);
}

/** The output of clang for some files. @param {string} name @param {string[]} args @param {Tree} files */
function compiled(name, args, files) {
  return entry(name, `${read("node_modules/@yowasp/clang/package.json")}${JSON.stringify([args, files])}`, async () => {
    /** @type {Uint8Array[]} */
    const chunks = [];
    await runLLVM(undefined, {}, { fetchProgress() {} });
    await commands["clang++"](args, files, { stdout: (bytes) => bytes && chunks.push(bytes.slice()) });
    return Buffer.concat(chunks);
  });
}

/** @param {string} name Of a file in www/code/runner/cpp, without its ending. */
function objectFile(name) {
  const files = { [`${name}.cpp`]: `${read(`www/code/runner/cpp/${name}.cpp`)}` };
  return compiled(`${name}.o`, ["-O2", "-w", "-fno-exceptions", "-o", "-", "-c", `${name}.cpp`], files);
}

/** Python's library, with bytecode for the modules that it starts with. Compiling those modules is most of its start-up time. */
function pythonLibrary() {
  const script = `
    import importlib.util, marshal, sys, zipfile
    with zipfile.ZipFile(sys.path[1]) as old, zipfile.ZipFile("/new.zip", "w") as new:
        loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
        for name in old.namelist():
            contents, path = old.read(name), f"{old.filename}/{name}"
            if path in loaded:
                # This header says that there is no source to compare it with.
                header = importlib.util.MAGIC_NUMBER + bytes([1] + [0] * 11)
                name, contents = name + "c", header + marshal.dumps(compile(contents, path, "exec"))
            new.writestr(zipfile.ZipInfo(name), contents)`;
  return entry("python_stdlib.zip", `${read("node_modules/pyodide/package.json")}${script}`, async () => {
    const python = await loadPyodide();
    python.runPython(script);
    return python.FS.readFile("/new.zip");
  });
}

/** A worker for the sandbox, where it can import nothing. @param {string} file In www/code/runner. */
const workerScript = (file) =>
  bundled({
    entryPoints: [source(`code/runner/${file}`)],
    inject: [source("code/runner/serve.ts")],
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    logLevel: "error",
  });

/** @returns {Promise<Runtimes>} */
export async function makeRuntimes() {
  const include = tree("www/code/runner/cpp/include");
  const header = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "-x", "c++-header"];
  const cores = ["", 2, 3, 4].map((number) => `llvm.core${number}.wasm`);
  return {
    python: await Promise.all([
      entry("machine", await workerScript("python/worker.ts")),
      pythonLibrary(),
      ...packaged("pyodide", ["pyodide.asm.wasm", "pyodide-lock.json"]),
    ]),
    cpp: await Promise.all([
      entry("machine", await workerScript("cpp/worker.ts")),
      entry("compiler", await workerScript("cpp/compiler.ts")),
      entry("include.json", JSON.stringify(include)),
      // Parsing the library is five sixths of the time that a program takes to compile.
      await compiled("library.pch", [...COMPILE, STANDARD, ...header, "include/library.h"], { include }),
      ...LINKED.map(objectFile),
      ...packaged("@yowasp/clang/gen", [...cores, "llvm-resources.tar"]),
    ]),
  };
}

/** Also deletes the files that only earlier builds needed. @param {Runtimes} runtimes @param {string} folder */
export function copyRuntimes(runtimes, folder) {
  const paths = Object.values(runtimes).flatMap((entries) => entries.map(({ path }) => path));
  for (const file of readdirSync(made)) {
    if (paths.includes(file)) cpSync(join(made, file), join(folder, file));
    else rmSync(join(made, file));
  }
}
