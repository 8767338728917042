// The worker that runs a compiled C++ program, in a new instance each time.

import { Fd, File, OpenFile, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { serve } from "../serve.js";
import { descriptors, Errors, isOverflow, Output } from "../streams.js";
import { WIDE } from "./dialect.js";
import { IMPORTS } from "./imports.js";

/** @typedef {import("../streams.js").Mishap} Mishap */

/** The far end of the stack, where an exception can be built, since the run ends with it. */
const SCRATCH = 1024;
/** A program that writes is stopped from within, which tells its line. So many writes pass between looks at the clock. */
const WRITES_PER_LOOK = 1000;

// The program's own line may lie under many calls of the library.
Error.stackTraceLimit = 50;

/** @type {{ module: WebAssembly.Module, isClass: boolean }} */
let program;

/** Safari's stacks name no places. @param {Error} error */
const traceOf = (error) =>
  Array.from(`${error.stack}`.matchAll(/wasm-function\[\d+\]:(0x\w+)/g), ([, at]) => Number(at));

/** @param {Mishap["kind"]} kind @param {string} [detail] @returns {Mishap} */
const here = (kind, detail) => ({ kind, detail, trace: traceOf(new Error()) });

class Sink extends Fd {
  /** @param {(bytes: Uint8Array) => void} take */
  constructor(take) {
    super();
    this.take = take;
  }

  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0);
    return { ret: 0, fdstat: Object.assign(fdstat, { fs_rights_base: BigInt(wasi.RIGHTS_FD_WRITE) }) };
  }

  /** The first `fopen` looks for folders among the descriptors, and exits on any other answer than this. */
  fd_prestat_get() {
    return { ret: wasi.ERRNO_BADF, prestat: null };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.take(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

/** The type in a `type_info`, such as `St12out_of_range`. @param {WebAssembly.Memory} memory @param {number} info */
function typeName({ buffer }, info) {
  const bytes = new Uint8Array(buffer, new DataView(buffer).getUint32(info + 4, true), 60);
  return new TextDecoder()
    .decode(bytes)
    .split("\0")[0]
    .replace(/^St\d+/, "std::");
}

/** @param {string} type */
const uncaught = (type) => (type === "std::bad_alloc" ? here("memory") : here("exception", type));

/** @param {unknown} error @param {string} errors @returns {Mishap} */
function explain(error, errors) {
  if (!(error instanceof Error)) return /** @type {Mishap} */ (error);
  const trace = traceOf(error);
  if (isOverflow(error)) return { kind: "stack", trace };
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  // The library aborts after a last line that says why.
  const last = errors.slice(errors.trimEnd().lastIndexOf("\n") + 1).replaceAll(WIDE, "");
  const thrown = /(\w+) was thrown in -fno-exceptions/.exec(last)?.[1];
  if (thrown) return { ...uncaught(`std::${thrown}`), trace };
  return { kind: "crash", detail: /Assertion failed.{0,200}/.exec(last)?.[0] ?? error.message, trace };
}

/** @param {{ binary: Uint8Array<ArrayBuffer>, method?: unknown }} compiled */
async function load({ binary, method }) {
  program = { module: await WebAssembly.compile(binary), isClass: !!method };
  return {};
}

/**
 * @param {string} input
 * @param {number} mostOutput
 * @param {number} seconds
 * @param {boolean} keepsSync Whether to ignore `sync_with_stdio(false)`.
 * @returns {Promise<import("../streams.js").Result>}
 */
async function run(input, mostOutput, seconds, keepsSync) {
  const [output, errors, deadline] = [new Output(mostOutput), new Errors(), performance.now() + 1000 * seconds];
  let writes = 0;
  /** @param {Output | Errors} stream */
  const sink = (stream) =>
    new Sink((bytes) => {
      if (!stream.write(bytes)) throw here("flood");
      if (++writes % WRITES_PER_LOOK === 0 && performance.now() > deadline) throw here("timeout");
    });
  const source = new OpenFile(new File(new TextEncoder().encode(input)));
  const system = new WASI(["main"], [], [source, ...descriptors(output, errors, program.isClass).map(sink)], {
    debug: false,
  });

  /** The first of each kind of slip that a program survives. @type {{ bounds?: Mishap, long?: Mishap }} */
  const slips = {};
  /** @param {Mishap["kind"]} kind */
  const handler = (kind) => () => {
    if (kind !== "bounds" && kind !== "long") throw here(kind);
    slips[kind] ??= here(kind);
  };
  const env = {
    ...Object.fromEntries(Object.entries(IMPORTS).map(([name, kind]) => [name, handler(kind)])),
    __peelback_keeps_sync: () => keepsSync,
    __cxa_allocate_exception: () => SCRATCH,
    __cxa_throw(/** @type {number} */ _exception, /** @type {number} */ info) {
      throw uncaught(typeName(system.inst.exports.memory, info));
    },
  };
  const instance = await WebAssembly.instantiate(program.module, { env, wasi_snapshot_preview1: system.wasiImport });

  /** @type {Mishap | undefined} */
  let mishap;
  try {
    const status = system.start(/** @type {any} */ (instance));
    if (status !== 0) mishap = { kind: "exit", detail: `${status}` };
  } catch (error) {
    mishap = explain(error, `${errors}`);
  }
  const hasRead = source.file_pos > 0;
  return { output: `${output}`, errors: `${errors}`, hasRead, mishap: slips.long ?? mishap, remark: slips.bounds };
}

serve({ load, run });
