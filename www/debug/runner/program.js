// Somebody's source code, made ready to run. This decides which mishaps are the program's and which the browser's.

import { download } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {import("./streams.js").Mishap} Mishap */
/** @typedef {import("./runtimes.js").Runtime} Language */
/** @typedef {import("#types").Test} Test */
/** @typedef {(stage: import("#types").Message, done?: number, total?: number) => void} Progress */

/**
 * What there is to tell about a run, beside its output.
 * @typedef {Pick<import("./streams.js").Result, "errors" | "mishap" | "remark"> & { seconds?: number, megabytes?: number }} Log
 */

/**
 * Seconds for a small input and a large one. The judges allow 1 to 3. Compiled code takes about twice as long here, so
 * a C++ program that overruns is too slow. Python's limit only keeps the wait short.
 */
const TIME_LIMITS = { cpp: [3, 12], python: [4, 8] };
/** Seconds that a worker gets beyond the limit, to stop the program from within. */
const GRACE = 0.5;
/** No Python program that a judge accepts runs out of anything here on an input of so few cells. */
const FEW_CELLS = 200;

/** They outlive a program, since they take seconds to start. @type {Record<string, Sandbox>} */
const sandboxes = {};

export class Program {
  #signal;
  /** @type {{ source: string, method?: string, binary?: Uint8Array }} */
  #code;
  /** The first slip that it survived, in any run. @type {Mishap | undefined} */
  remark;

  /** @param {Language} language @param {string} source @param {string | undefined} method If it is a class. @param {AbortSignal} signal */
  constructor(language, source, method, signal) {
    this.language = language;
    this.#code = { source, method };
    this.#signal = signal;
  }

  get #machine() {
    return sandboxes[this.language];
  }

  /** Resolves to a log with a mishap if it does not compile. @param {Progress} onProgress @returns {Promise<Log>} */
  async build(onProgress) {
    const [name, signal] = [{ kind: `debug.${this.language}` }, this.#signal];
    if (!this.#machine) {
      const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 1e6);
      const { machine, compiler, ...files } = await download(this.language, signal, (done, total) =>
        onProgress({ kind: "debug.downloading", name, done: megabytes(done), total: megabytes(total) }, done, total),
      );
      sandboxes[this.language] = new Sandbox(machine, compiler ? {} : files);
      if (compiler) sandboxes.compiler = new Sandbox(compiler, files);
    }
    onProgress({ kind: `debug.building-${this.language}` });
    if (this.language === "cpp") {
      const { binary, ...log } = await sandboxes.compiler.call("compile", [this.#code], signal);
      if (!binary) return log;
      this.#code.binary = binary;
    }
    return this.#load();
  }

  #load() {
    return this.#machine.call("load", [this.#code], this.#signal);
  }

  /** @param {Test} test @returns {Promise<import("#types").Ran>} */
  async run(test) {
    if (!this.#machine.isAlive) await this.#load();
    const seconds = TIME_LIMITS[this.language][Number(test.isLarge)];
    const result = { output: "", errors: "", hasRead: true, mishap: { kind: "timeout" } };
    const overrun = { seconds: seconds + GRACE, result };
    /** @type {import("./streams.js").Result} */
    const { output, hasRead, ...log } = await this.#machine.call(
      "run",
      [test.input, test.mostOutput, seconds],
      this.#signal,
      overrun,
    );
    this.remark ??= log.remark;
    const limits = { seconds, megabytes: test.mostOutput / 2 ** 20 };
    return { output, hasRead, ending: this.#ending(log.mishap, test), log: { ...log, ...limits } };
  }

  /** @param {Mishap | undefined} mishap @param {Test} test @returns {import("#types").Ending} */
  #ending(mishap, { cells, isLarge }) {
    const isPython = this.language === "python";
    const hasRoom = isPython ? cells <= FEW_CELLS : !isLarge;
    switch (mishap?.kind) {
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
      case "long":
        return "untestable";
      default:
        return "crashed";
    }
  }

  /** Fills in the line of a mishap in compiled code. @param {Mishap | undefined} mishap */
  async locate(mishap) {
    if (!mishap?.trace?.length) return;
    mishap.line = await sandboxes.compiler.call("locate", [this.#code.binary, mishap.trace], this.#signal);
  }
}
