// The worker that runs a compiled C++ program, in a new instance each time.

import { Fd, File, OpenFile, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import type { ListLimits, RecordedResult } from "../recording.ts";
import { serve } from "../serve.ts";
import type { Fault, Result } from "../streams.ts";
import { descriptors, Errors, isOverflow, Output } from "../streams.ts";
import { WIDE } from "./dialect.ts";
import { IMPORTS } from "./imports.ts";
import type { Symbols } from "./instrument.ts";
import { Recorder } from "./recorder.ts";

/** The far end of the stack, where an exception can be built, since the run ends with it. */
const SCRATCH = 1024;
/** A program that writes is stopped from within, which tells its line. So many writes pass between looks at the clock. */
const WRITES_PER_LOOK = 1000;

// The program's own line may lie under many calls of the library.
Error.stackTraceLimit = 50;

let program: { module: WebAssembly.Module; isClass: boolean };
/** The same program, as it was compiled to be recorded. */
let instrumented: { module: WebAssembly.Module; symbols: Symbols };

/** Safari's stacks name no places. */
const traceOf = (error: Error) =>
  Array.from(`${error.stack}`.matchAll(/wasm-function\[\d+\]:(0x\w+)/g), ([, at]) => Number(at));

const here = (kind: Fault["kind"], detail?: string): Fault => ({ kind, detail, trace: traceOf(new Error()) });

class Sink extends Fd {
  constructor(readonly take: (bytes: Uint8Array) => void) {
    super();
  }

  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0);
    return { ret: 0, fdstat: Object.assign(fdstat, { fs_rights_base: BigInt(wasi.RIGHTS_FD_WRITE) }) };
  }

  /** The first `fopen` looks for folders among the descriptors, and exits on any other answer than this. */
  fd_prestat_get() {
    return { ret: wasi.ERRNO_BADF, prestat: null };
  }

  fd_write(bytes: Uint8Array) {
    this.take(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

/** The type in a `type_info`, such as `St12out_of_range`. */
function typeName({ buffer }: WebAssembly.Memory, info: number) {
  const bytes = new Uint8Array(buffer, new DataView(buffer).getUint32(info + 4, true), 60);
  return new TextDecoder()
    .decode(bytes)
    .split("\0")[0]
    .replace(/^St\d+/, "std::");
}

const uncaught = (type: string) => (type === "std::bad_alloc" ? here("memory") : here("exception", type));

function explain(error: unknown, errors: string): Fault {
  if (!(error instanceof Error)) return error as Fault;
  const trace = traceOf(error);
  if (isOverflow(error)) return { kind: "stack", trace };
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  // The library aborts after a last line that says why.
  const last = errors.slice(errors.trimEnd().lastIndexOf("\n") + 1).replaceAll(WIDE, "");
  const thrown = /(\w+) was thrown in -fno-exceptions/.exec(last)?.[1];
  if (thrown) return { ...uncaught(`std::${thrown}`), trace };
  return { kind: "crash", detail: /Assertion failed.{0,200}/.exec(last)?.[0] ?? error.message, trace };
}

async function load({ binary, method }: { binary: Uint8Array<ArrayBuffer>; method?: unknown }) {
  program = { module: await WebAssembly.compile(binary), isClass: !!method };
  return {};
}

interface RunOptions {
  /** Whether to ignore `sync_with_stdio(false)`. */
  keepsSync?: boolean;
  /** With this, the instrumented program runs. */
  recorder?: Recorder;
}

async function run(
  input: string,
  mostOutput: number,
  seconds: number,
  { keepsSync, recorder }: RunOptions = {},
): Promise<Result> {
  const [output, errors, deadline] = [new Output(mostOutput), new Errors(), performance.now() + 1000 * seconds];
  let writes = 0;
  const sink = (stream: Output | Errors) =>
    new Sink((bytes) => {
      if (!stream.write(bytes)) throw here("flood");
      if (++writes % WRITES_PER_LOOK === 0 && performance.now() > deadline) throw here("timeout");
    });
  const source = new OpenFile(new File(new TextEncoder().encode(input)));
  const system = new WASI(["main"], [], [source, ...descriptors(output, errors, program.isClass).map(sink)], {
    debug: false,
  });

  /** The first of each kind of fault that a program survives. */
  const survived: { bounds?: Fault; long?: Fault } = {};
  const handler = (kind: Fault["kind"]) => () => {
    if (kind !== "bounds" && kind !== "long") throw here(kind);
    survived[kind] ??= here(kind);
  };
  const env = {
    ...Object.fromEntries(Object.entries(IMPORTS).map(([name, kind]) => [name, handler(kind)])),
    ...recorder?.hooks,
    __peelback_keeps_sync: () => !!keepsSync,
    __cxa_allocate_exception: () => SCRATCH,
    __cxa_throw(_exception: number, info: number) {
      throw uncaught(typeName(system.inst.exports.memory, info));
    },
  };
  const instance = await WebAssembly.instantiate((recorder ? instrumented : program).module, {
    env,
    wasi_snapshot_preview1: system.wasiImport,
  });
  recorder?.start(instance);

  let fault: Fault | undefined;
  try {
    const status = system.start(instance as Parameters<WASI["start"]>[0]);
    if (status !== 0) fault = { kind: "exit", detail: `${status}` };
  } catch (error) {
    fault = explain(error, `${errors}`);
  }
  const hasRead = source.file_pos > 0;
  return {
    output: `${output}`,
    errors: `${errors}`,
    hasRead,
    fault: survived.long ?? fault,
    survivedFault: survived.bounds,
  };
}

/** This is apart from `record`, whose time is limited. In WebKit it takes several seconds. */
async function loadToRecord({ binary, symbols }: { binary: Uint8Array<ArrayBuffer>; symbols: Symbols }) {
  instrumented = { module: await WebAssembly.compile(binary), symbols };
}

/** A recording that reaches its limit ends as a timeout. */
async function record(input: string, mostOutput: number, seconds: number, limits: ListLimits): Promise<RecordedResult> {
  const recorder = new Recorder(instrumented.symbols, limits, performance.now() + 1000 * seconds);
  const result = await run(input, mostOutput, seconds, { recorder });
  recorder.finish(result.fault);
  return { ...result, steps: recorder.list.steps };
}

serve({ load, run, loadToRecord, record });
