// Runs a Python program in Pyodide. `harness.py` is the other half.
//
// Starting Python takes seconds, so it is started once, and its whole memory is put back before each run. Nothing that
// a run did to the interpreter survives that, and a run can be abandoned at any depth.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Method } from "#types";
import { type ListLimits, type RecordedResult, StepList } from "../recording.ts";
import { serve } from "../serve.ts";
import type { Fault, Result } from "../streams.ts";
import { descriptors, Errors, isOverflow, Output } from "../streams.ts";
import blame from "./blame.py";
import harness from "./harness.py";
import recorder from "./recorder.py";

const MOST_MEMORY = 512 * 2 ** 20;
const SIGINT = 2;
/** Python asks for signals every few instructions. Reading the clock each time would slow it down. */
const POLLS_PER_LOOK = 1000;

/** Emscripten's module. */
// biome-ignore lint/suspicious/noExplicitAny: Pyodide declares no types for it.
let python: any;
/** Puts the memory back as it was before any program, or with this one loaded. */
const rewind: Record<"blank" | "loaded", () => void> = { blank() {}, loaded() {} };
let isClass = false;
let checkSignals = () => 0;

function snapshot() {
  const [bytes, stack] = [python.HEAPU8.slice(0, python._sbrk(0)), python.stackSave()];
  return () => {
    python.HEAPU8.set(bytes);
    python.stackRestore(stack);
  };
}

/** This goes around Pyodide's own calls, which give up on the interpreter after an exception. */
const execute = (code: string) => python._PyRun_SimpleString(python.stringToNewUTF8(code));

async function start() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule, jsglobals: {} });
  python = Reflect.get(pyodide, "_module");
  // This is meant to be memory that another thread writes to. A getter does as well, and needs no special headers.
  const signals = Object.defineProperty({}, 0, { get: () => checkSignals(), set() {} });
  pyodide.setInterruptBuffer(signals as Int32Array);
  python.FS.writeFile("/lib/blame.py", blame);
  python.FS.writeFile("/lib/harness.py", harness);
  python.FS.writeFile("/lib/recorder.py", recorder);
  python.FS.mount(python.FS.filesystems.MEMFS, {}, "/tmp");
  for (const name of ["stdin", "stdout", "stderr"]) {
    python.FS.unlink(`/dev/${name}`);
    python.FS.symlink(`/tmp/${name}`, `/dev/${name}`);
  }
  execute('import sys; sys.path.append("/lib"); import harness');
  rewind.blank = snapshot();
}

/**
 * Calls the harness, with an empty folder and these descriptors open. Writing a report ends the call at once.
 * @param addStep Takes each step of a recording. The call ends if it returns false.
 */
function perform(
  call: string,
  input: string,
  writers: ((bytes: Int8Array) => unknown)[],
  addStep = (_json: string) => true,
): { hasRead: boolean; fault?: Fault } {
  const { FS } = python;
  let hasRead = false;
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.unmount("/tmp");
  FS.mount(FS.filesystems.MEMFS, {}, "/tmp");
  FS.chdir("/tmp");

  function create(name: string, text: string, change: (usual: { read(...args: unknown[]): number }) => object) {
    FS.writeFile(name, new TextEncoder().encode(text));
    const { node } = FS.lookupPath(name);
    node.stream_ops = { ...node.stream_ops, ...change(node.stream_ops) };
    return name;
  }
  const sink = (name: string, take: (bytes: Int8Array) => unknown) =>
    create(name, "", () => ({
      write(_stream: unknown, heap: Int8Array, at: number, length: number) {
        take(heap.subarray(at, at + length));
        return length;
      },
    }));

  // As on Codeforces, the input is a file, so that `os.fstat(0)` knows its size.
  const source = create("stdin", input, ({ read }) => ({
    read(...args: unknown[]) {
      hasRead = true;
      return read(...args);
    },
  }));
  FS.open(source, "r");
  for (const [at, write] of writers.entries()) FS.open(sink(["stdout", "stderr", "answer"][at], write), "w");
  sink("report", (bytes) => {
    throw new TextDecoder().decode(bytes);
  });
  sink("steps", (bytes) => {
    if (!addStep(new TextDecoder().decode(bytes))) throw JSON.stringify({ kind: "timeout" });
  });
  try {
    if (execute(`import harness; harness.${call}`) !== 0) throw new Error("Python failed outside the program.");
    return { hasRead };
  } catch (report) {
    if (isOverflow(report)) return { hasRead, fault: { kind: "stack" } };
    if (typeof report !== "string") throw report;
    return { hasRead, fault: JSON.parse(report) };
  }
}

async function load({
  source,
  method,
}: {
  source: string;
  method?: Method;
}): Promise<Pick<Result, "errors" | "fault">> {
  if (!python) await start();
  const errors = new Errors();
  const write = (bytes: Int8Array) => errors.write(bytes);
  [isClass, checkSignals] = [!!method, () => 0];
  rewind.blank();
  const { fault } = perform(method ? `load("${method.class}", "${method.name}")` : "load()", source, [write, write]);
  rewind.loaded = snapshot();
  return { errors: `${errors}`, fault };
}

/** @param call `run()`, or another call of the harness that runs the program. */
function runWithLimits(call: string, input: string, mostOutput: number, seconds: number, steps?: StepList): Result {
  const [output, errors, deadline] = [new Output(mostOutput), new Errors(), performance.now() + 1000 * seconds];
  /** Why the run is being interrupted. */
  let stopped: Fault["kind"] | undefined;
  let [polls, isSent] = [0, false];
  checkSignals = () => {
    if (++polls % POLLS_PER_LOOK === 0 && performance.now() > deadline) stopped ??= "timeout";
    if (!stopped || isSent) return 0;
    isSent = true;
    return SIGINT;
  };
  const writers = descriptors(output, errors, isClass).map((stream) => (bytes: Int8Array) => {
    if (!stream.write(bytes)) stopped ??= "flood";
  });
  rewind.loaded();
  const { hasRead, fault } = perform(call, input, writers, (json) => !!steps?.add(json));
  return { output: `${output}`, errors: `${errors}`, hasRead, fault: stopped ? { ...fault, kind: stopped } : fault };
}

const run = (input: string, mostOutput: number, seconds: number) => runWithLimits("run()", input, mostOutput, seconds);

/** A recording that reaches its limit ends as a timeout. */
function record(input: string, mostOutput: number, seconds: number, { outer, inner }: ListLimits): RecordedResult {
  const list = new StepList();
  return { ...runWithLimits(`record(${outer}, ${inner})`, input, mostOutput, seconds, list), steps: list.steps };
}

serve({ load, run, record });
