// The worker that compiles C++ with clang, and finds the line for a place in what it made.

import { commands, Exit, runLLVM } from "@yowasp/clang";
import { serve } from "../serve.js";
import { Output } from "../streams.js";
import { respell, widen, zeroArrays } from "./dialect.js";
import { COMPILE, LINK, STANDARD } from "./flags.js";
import { IMPORTS } from "./imports.js";

/** @typedef {import("../streams.js").Mishap} Mishap */
/** @typedef {import("@yowasp/clang").Tree} Tree */

/** Errors that may come from a name that a newer library, or a header that was not asked for, has taken. */
const CLASH = /is ambiguous|as different kind of symbol|conflicting types/;
/** Errors that GCC on a judge's system would not give. */
const FOREIGN =
  /file not found|undefined symbol: \w+$|variable-sized|char_traits|__gnu_|_Find_|'_mm|'__m\d|ia32|x86|WASI|asm\b|__float128/;

/** @type {Promise<Tree> | undefined} */
let library;

async function loadLibrary() {
  const bytes = async (/** @type {string} */ name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return {
    include: await (await fetch("include.json")).json(),
    "library.pch": await bytes("library.pch"),
    "speed.o": await bytes("speed.o"),
    "imports.txt": Object.keys(IMPORTS).join("\n"),
  };
}

/** @param {import("@yowasp/clang").Command} tool @param {string[]} args @param {Tree} files */
async function invoke(tool, args, files) {
  library ??= loadLibrary();
  const [output, errors] = [new Output(Infinity), new Output(Infinity)];
  const into = (/** @type {Output} */ stream) => (/** @type {Uint8Array | null} */ bytes) => stream.write(bytes ?? []);
  try {
    await tool(args, { ...(await library), ...files }, { stdout: into(output), stderr: into(errors) });
    return { output, errors: "" };
  } catch (error) {
    // An object file spells out every zero of a global array, and clang traps when it has no room for them.
    if (error instanceof WebAssembly.RuntimeError) return { errors: `${errors}clang: error: out of memory\n` };
    if (!(error instanceof Exit)) throw error;
    return { errors: `${errors}` };
  }
}

/** @param {string} errors @returns {Mishap} */
function diagnose(errors) {
  const detail = /error: (.*)/.exec(errors)?.[1].slice(0, 200);
  const line = Number(/^main\.cpp:(\d+):\d+: (fatal error|error|note)/m.exec(errors)?.[1]) || undefined;
  if (/memory too small|out of memory/.test(detail ?? "")) return { kind: "memory" };
  return { kind: FOREIGN.test(detail ?? "") ? "unsupported" : "syntax", detail, line };
}

/** Makes an object file, trying again where the errors show that GCC may have had none. @param {string} text @param {string | undefined} method @param {string[]} checks */
async function translate(text, method, checks) {
  const caller = `#include <leetcode.h>
    using namespace std;
    #define main own_main
    #include "main.cpp"
    #undef main
    signed main() { peelback::call(&Solution::${method}); }`;
  /** @param {string} text @param {string[]} flags */
  const attempt = (text, flags = [STANDARD, "-include-pch", "library.pch"]) =>
    invoke(commands["clang++"], [...COMPILE, ...checks, ...flags, "-c", method ? "class.cpp" : "main.cpp"], {
      "main.cpp": text,
      "class.cpp": caller,
    });
  const first = await attempt(text);
  const zeroed = zeroArrays(text, first.errors);
  const usual = zeroed === text ? first : await attempt(zeroed);
  const older = CLASH.test(usual.errors) ? await attempt(zeroed, ["-std=gnu++14", "-include", "prelude.h"]) : usual;
  return older.output ? older : usual;
}

/**
 * @param {{ source: string, method?: string }} program With a method, it is a class.
 * @returns {Promise<{ binary?: Uint8Array, errors: string, mishap?: Mishap }>}
 */
async function compile({ source, method }) {
  const text = respell(source);
  const wide = widen(text);
  // `%ld` cannot follow, since it also prints sizes. Where `long` stays narrow, an overflow is watched for.
  let made = wide === text || /%\d*l[dux]/.test(text) ? undefined : await translate(wide, method, []);
  if (!made?.output)
    made = await translate(text, method, wide === text ? [] : ["-fsanitize=shift-exponent,signed-integer-overflow"]);
  if (made.output) made = await invoke(commands["clang++"], LINK, { "main.o": made.output.bytes });
  const errors = made.errors
    .replace(/^In file included from class\.cpp.*\n/gm, "")
    .replaceAll("./main.cpp", "main.cpp");
  return made.output ? { binary: made.output.bytes, errors } : { errors, mishap: diagnose(errors) };
}

/** Where a binary's code starts. Line tables count from there, and stack traces from its first byte. @param {Uint8Array} binary */
function codeStart(binary) {
  const CODE = 10;
  for (let at = 8; ; ) {
    let [id, size] = [binary[at++], 0];
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = binary[at++];
      size |= (byte & 127) << shift;
    }
    if (id === CODE) return at;
    at += size;
  }
}

/** The program's line in the first of some calls that has one. @param {Uint8Array} binary @param {number[]} trace */
async function locate(binary, trace) {
  const places = trace.map((place) => `${place - codeStart(binary)}`);
  const { output } = await invoke(runLLVM, ["symbolizer", "--obj=main.wasm", ...places], { "main.wasm": binary });
  return Number(/\bmain\.cpp:([1-9]\d*)/.exec(`${output}`)?.[1]) || undefined;
}

serve({ compile, locate });
