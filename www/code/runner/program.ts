// Somebody's source code, made ready to run. This decides which faults are the program's and which the browser's.

import programs from "#programs";
import type { Ending, JsRunResult, Message, Method, Recording, RunRequest } from "#types";
import type { CompilerCall } from "./cpp/compiler.ts";
import { findDoubt } from "./doubts.ts";
import { listLimits, type RecordedResult, recordingEnd } from "./recording.ts";
import type { Runtime } from "./runtimes.ts";
import { download } from "./runtimes.ts";
import { Sandbox } from "./sandbox.ts";
import type { Fault, Result } from "./streams.ts";

export type Language = Runtime;

export type Test = RunRequest;

export type Progress = (stage: Message, done?: number, total?: number) => void;

/** What there is to tell about a run, beside its output. */
export type Log = Pick<Result, "errors" | "fault" | "survivedFault"> & { seconds?: number; megabytes?: number };

type Compiled = Log & { binary?: Uint8Array; call?: CompilerCall; doubt?: Fault };

/**
 * Seconds for a small input and a large one. The judges allow 1 to 3. Compiled code takes about twice as long here, so
 * a C++ program that overruns is too slow. Python's limit only keeps the wait short.
 */
const TIME_LIMITS = { cpp: [3, 12], python: [4, 8] };
/** Seconds that a worker gets beyond the limit, to stop the program from within. */
const GRACE = 0.5;
/** Seconds after which a recording is cut. Most reach their limit of steps far sooner. */
const RECORDING_SECONDS = 5;
/** Seconds that a worker gets beyond that, to hand the steps over. */
const RECORDING_GRACE = 3;
/** The result of a run whose worker had to be ended. */
const TIMED_OUT: Result = { output: "", errors: "", hasRead: true, fault: { kind: "timeout" } };
/** No Python program that a judge accepts runs out of anything here on an input of so few cells. */
const FEW_CELLS = 200;

/**
 * How many times too slow a program must be, on the judge's largest board, before a forecast fails it. For C++ that is
 * beside its time limit. For Python it is beside the reference program, since the judge may have the far faster PyPy.
 */
const FAR_TOO_SLOW = { cpp: 10, python: 25 };
/** The reference program is timed on a board of this side, which has a hundredth of the cells of its largest. */
const REFERENCE_SIDE = 100;

/** They outlive a program, since they take seconds to start. */
const sandboxes: Record<string, Sandbox> = {};

export class Program {
  #signal;
  #code: { source: string; method?: Method; binary?: Uint8Array };
  /** How its C++ was compiled. */
  #compilerCall: CompilerCall | undefined;
  /** The first fault that it survived, in any run. */
  survivedFault: Fault | undefined;
  /** Why a failure here need not be one at the judge. */
  doubt: Fault | undefined;

  /** @param method If it is a class. */
  constructor(
    readonly language: Language,
    source: string,
    method: Method | undefined,
    signal: AbortSignal,
  ) {
    this.#code = { source, method };
    this.#signal = signal;
    this.doubt = findDoubt(language, source);
  }

  get isClass() {
    return !!this.#code.method;
  }

  get source() {
    return this.#code.source;
  }

  get #runner() {
    return sandboxes[this.language];
  }

  /** Resolves to a log with a fault if it does not compile. */
  async build(onProgress: Progress): Promise<Log> {
    const [name, signal] = [{ kind: `debug.${this.language}` }, this.#signal];
    if (!this.#runner) {
      const megabytes = (bytes: number) => Math.round(bytes / 1e6);
      const { machine, compiler, ...files } = await download(this.language, signal, (done, total) =>
        onProgress({ kind: "debug.downloading", name, done: megabytes(done), total: megabytes(total) }, done, total),
      );
      sandboxes[this.language] = new Sandbox(machine, compiler ? {} : files);
      if (compiler) sandboxes.compiler = new Sandbox(compiler, files);
    }
    onProgress({ kind: `debug.building-${this.language}` });
    if (this.language === "cpp") {
      const { binary, call, doubt, ...log } = await sandboxes.compiler.call<Compiled>("compile", [this.#code], signal);
      if (!binary) return log;
      this.#code.binary = binary;
      this.#compilerCall = call;
      this.doubt ??= doubt;
    }
    return this.#load();
  }

  #load() {
    return this.#runner.call<Log>("load", [this.#code], this.#signal);
  }

  /** One run, in a fresh process. */
  async #runOnce(input: string, mostOutput: number, seconds: number, keepsSync = false): Promise<Result> {
    if (!this.#runner.isAlive) await this.#load();
    const overrun = { seconds: seconds + GRACE, result: TIMED_OUT };
    return this.#runner.call("run", [input, mostOutput, seconds, { keepsSync }], this.#signal, overrun);
  }

  /** The input of each process that the judge would start for a test. A blank line parts two calls. */
  #inputs({ input, calls }: Test) {
    if (!this.isClass || calls.length === 0) return [input];
    return this.#code.method?.sharesProcess ? [calls.join("\n")] : calls;
  }

  async run(test: Test): Promise<JsRunResult> {
    const seconds = TIME_LIMITS[this.language][Number(test.isLarge)];
    const results = [];
    for (const input of this.#inputs(test)) {
      const result = await this.#runOnce(input, test.mostOutput, seconds);
      results.push(result);
      this.survivedFault ??= result.survivedFault;
      if (result.fault) break;
    }
    const { hasRead, errors, fault, survivedFault } = results[results.length - 1];
    const log = { errors, fault, survivedFault, seconds, megabytes: test.mostOutput / 2 ** 20 };
    return { output: results.map(({ output }) => output).join(""), hasRead, ending: this.#ending(fault, test), log };
  }

  /** Runs a test once more, and records it. Its `judged` run tells what the program should do again. */
  async record(test: Test, judged: Pick<JsRunResult, "output" | "ending">): Promise<Recording> {
    if (!this.#runner.isAlive) await this.#load();
    if (this.#compilerCall) {
      const compiled = await sandboxes.compiler.call("compileToRecord", [this.#compilerCall], this.#signal);
      await this.#runner.call("loadToRecord", [compiled], this.#signal);
    }
    const overrun = { seconds: RECORDING_SECONDS + RECORDING_GRACE, result: { ...TIMED_OUT, steps: [] } };
    const results: RecordedResult[] = [];
    for (const input of this.#inputs(test)) {
      const args = [input, test.mostOutput, RECORDING_SECONDS, listLimits(test.longestSide)];
      results.push(await this.#runner.call<RecordedResult>("record", args, this.#signal, overrun));
      if (results.at(-1)?.fault) break;
    }
    const output = results.map(({ output }) => output).join("");
    const end = recordingEnd(results.at(-1)?.fault, output, judged);
    return { steps: results.flatMap(({ steps }) => steps), output, end };
  }

  /** What a program that calls `sync_with_stdio(false)` prints if that call is ignored. */
  async outputInSync(input: string) {
    if (this.language !== "cpp" || this.isClass || !this.#code.source.includes("sync_with_stdio")) return undefined;
    return (await this.#runOnce(input, 2 ** 26, TIME_LIMITS.cpp[1], true)).output;
  }

  /** The seconds beyond which no judge would wait for its largest board, at the speed that this machine has just now. */
  async mostSeconds() {
    if (this.language === "cpp") return FAR_TOO_SLOW.cpp * TIME_LIMITS.cpp[1];
    const reference = new Program("python", `${programs["bigbrush.py"]}`, undefined, this.#signal);
    const input = `${REFERENCE_SIDE} ${REFERENCE_SIDE}\n${`${"1 ".repeat(REFERENCE_SIDE)}\n`.repeat(REFERENCE_SIDE)}`;
    await reference.#load();
    const start = performance.now();
    await reference.#runOnce(input, 2 ** 20, TIME_LIMITS.python[1]);
    const seconds = (performance.now() - start) / 1000;
    await this.#load();
    return FAR_TOO_SLOW.python * seconds * (1000 / REFERENCE_SIDE) ** 2;
  }

  #ending(fault: Fault | undefined, { cells, isLarge }: Test): Ending {
    const isPython = this.language === "python";
    const hasRoom = isPython ? cells <= FEW_CELLS : !isLarge;
    switch (fault?.kind) {
      case undefined:
        return "finished";
      case "flood":
        return "flood";
      case "timeout":
        return hasRoom || !isPython ? "timeout" : "untestable";
      case "stack":
      case "memory":
        return hasRoom ? "crashed" : "untestable";
      // Nothing can be caught here.
      case "exception":
        return /\bcatch\s*\(/.test(this.#code.source) ? "untestable" : "crashed";
      case "unsupported":
      case "python2":
      case "long":
        return "untestable";
      default:
        return "crashed";
    }
  }

  /** Fills in the line of a fault in compiled code. */
  async locate(fault: Fault | undefined) {
    if (!fault?.trace?.length) return;
    fault.line = await sandboxes.compiler.call<number | undefined>(
      "locate",
      [this.#code.binary, fault.trace],
      this.#signal,
    );
  }
}
