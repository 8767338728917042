// The worker that compiles C++ with clang, to run it or to record it, and finds the line for a place in what it made.

import type { Command, Tree } from "@yowasp/clang";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import type { Method } from "#types";
import { serve } from "../serve.ts";
import type { Fault } from "../streams.ts";
import { Output } from "../streams.ts";
import { respell, widenLong, widenSizes, zeroArrays } from "./dialect.ts";
import { diagnose, isNameTaken } from "./errors.ts";
import { AS_C, AS_IR, COMPILE, LINK, LINKED, STANDARD } from "./flags.js";
import { IMPORTS } from "./imports.ts";
import { HOOKS, instrument } from "./instrument.ts";

/** These take six times as long, since their library is not precompiled. */
const OLDER_STANDARDS = ["-std=gnu++14", "-std=gnu++17"];
/** For a program whose `long` has to stay narrow. */
const WATCH_OVERFLOW = ["-fsanitize=shift-exponent,signed-integer-overflow"];

let library: Promise<Tree> | undefined;

async function loadLibrary() {
  const bytes = async (name: string) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const compiled = ["library.pch", ...LINKED.map((name) => `${name}.o`)];
  return {
    include: await (await fetch("include.json")).json(),
    ...Object.fromEntries(await Promise.all(compiled.map(async (name) => [name, await bytes(name)]))),
    "imports.txt": [...Object.keys({ ...IMPORTS, ...HOOKS }), "__peelback_keeps_sync"].join("\n"),
  };
}

async function invoke(tool: Command, args: string[], files: Tree) {
  library ??= loadLibrary();
  const [output, errors] = [new Output(Infinity), new Output(Infinity)];
  const into = (stream: Output) => (bytes: Uint8Array | null) => stream.write(bytes ?? []);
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

/** A call of clang that makes an object file. */
export interface CompilerCall {
  tool: "clang" | "clang++";
  args: string[];
  files: Record<string, string>;
}

const perform = async (call: CompilerCall) => ({
  ...(await invoke(commands[call.tool], call.args, call.files)),
  call,
});

/** Makes an object file, trying again where the errors show that GCC may have had none. */
async function translate(text: string, method: Method | undefined, checks: string[]) {
  const caller = `#include <method.h>
    using namespace std;
    #define main own_main
    #include "main.cpp"
    #undef main
    signed main() { PEELBACK_CALL(${method?.class}, ${method?.name}); }`;
  const attempt = (text: string, flags: string[] = [STANDARD, "-include-pch", "library.pch"]) =>
    perform({
      tool: "clang++",
      args: [...COMPILE, ...checks, ...flags, "-c", method ? "class.cpp" : "main.cpp"],
      files: { "main.cpp": text, "class.cpp": caller },
    });
  const first = await attempt(text);
  const zeroed = zeroArrays(text, first.errors);
  const usual = zeroed === text ? first : await attempt(zeroed);
  for (const standard of isNameTaken(usual.errors) ? OLDER_STANDARDS : []) {
    const older = await attempt(zeroed, [standard, "-include", "prelude.h"]);
    if (older.output) return older;
  }
  return usual;
}

/**
 * Makes an object file with the judge's 64-bit `long` and sizes, as far as the program compiles with them.
 * @returns With a doubt if its sizes had to stay narrow.
 */
async function translateWide(
  text: string,
  method: Method | undefined,
): Promise<{ output?: Output; errors: string; call: CompilerCall; doubt?: Fault }> {
  const [longs, sizes] = [widenLong(text), widenSizes(text)];
  const both = longs === text ? undefined : await translate(widenSizes(longs), method, []);
  if (both?.output) return both;
  const checks = longs === text ? [] : WATCH_OVERFLOW;
  const sized = await translate(sizes, method, checks);
  if (sized.output || sizes === text) return sized;
  const { line } = diagnose(withFileName(sized.errors), text);
  return { ...(await translate(text, method, checks)), doubt: { kind: "narrow", line } };
}

/** Makes an object file of a program that is C, and no C++. */
const translateC = (text: string) =>
  perform({
    tool: "clang",
    args: [...COMPILE, ...AS_C, "-include", "prelude.h", "-c", "main.cpp"],
    files: { "main.cpp": widenLong(text) },
  });

/** Errors as if the program had been compiled by itself, and not through the file that calls its class. */
const withFileName = (errors: string) =>
  errors.replace(/^In file included from class\.cpp.*\n/gm, "").replaceAll("./main.cpp", "main.cpp");

const link = (object: Output) => invoke(commands["clang++"], LINK, { "main.o": object.bytes });

const hasMain = (object: Output) => /__main_(void|argc_argv)/.test(`${object}`);

/** @param program With a method, it is a class. */
async function compile({
  source,
  method,
}: {
  source: string;
  method?: Method;
}): Promise<{ binary?: Uint8Array; call?: CompilerCall; errors: string; fault?: Fault; doubt?: Fault }> {
  const text = respell(source);
  const cpp = await translateWide(text, method);
  const mayBeC = !cpp.output && !method && !/#\s*include\s*<(\w+>|bits)/.test(text);
  const { output: object, call } = mayBeC ? await translateC(text) : cpp;
  if (object && !hasMain(object)) return { errors: "", fault: { kind: "no-main" } };
  const made = object ? await link(object) : cpp;
  const errors = withFileName(made.errors);
  if (!made.output) return { errors, fault: diagnose(errors, text) };
  return { binary: made.output.bytes, call, errors, doubt: cpp.output && cpp.doubt };
}

/** Compiles a program again with the call that worked for it, with the calls that record it. */
async function compileToRecord(call: CompilerCall) {
  const made = ({ output, errors }: { output?: Output; errors: string }) => {
    if (!output) throw new Error(errors.slice(0, 200));
    return output;
  };
  const plain = made(await perform({ ...call, args: [...call.args, ...AS_IR] }));
  const { ir, symbols } = instrument(`${plain}`, call.files["main.cpp"]);
  const object = made(await invoke(commands.clang, ["-O0", "-w", "-o", "-", "-c", "main.ll"], { "main.ll": ir }));
  return { binary: made(await link(object)).bytes, symbols };
}

/** Where a binary's code starts. Line tables count from there, and stack traces from its first byte. */
function codeStart(binary: Uint8Array) {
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

/** The program's line in the first of some calls that has one. */
async function locate(binary: Uint8Array, trace: number[]) {
  const places = trace.map((place) => `${place - codeStart(binary)}`);
  const { output } = await invoke(runLLVM, ["symbolizer", "--obj=main.wasm", ...places], { "main.wasm": binary });
  return Number(/\bmain\.cpp:([1-9]\d*)/.exec(`${output}`)?.[1]) || undefined;
}

serve({ compile, compileToRecord, locate });
