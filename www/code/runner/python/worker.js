// Runs a Python program in Pyodide. `harness.py` is the other half.
//
// Starting Python takes seconds, so it is started once, and its whole memory is put back before each run. Nothing that
// a run did to the interpreter survives that, and a run can be abandoned at any depth.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve } from "../serve.js";
import { descriptors, Errors, isOverflow, Output } from "../streams.js";
import blame from "./blame.py";
import harness from "./harness.py";

/** @typedef {import("../streams.js").Mishap} Mishap */

const MOST_MEMORY = 512 * 2 ** 20;
const SIGINT = 2;
/** Python asks for signals every few instructions. Reading the clock each time would slow it down. */
const POLLS_PER_LOOK = 1000;

/** Emscripten's module, which has no types. @type {any} */
let python;
/** Puts the memory back as it was before any program, or with this one loaded. @type {Record<"blank" | "loaded", () => void>} */
const rewind = { blank() {}, loaded() {} };
let isClass = false;
let checkSignals = () => 0;

function snapshot() {
  const [bytes, stack] = [python.HEAPU8.slice(0, python._sbrk(0)), python.stackSave()];
  return () => {
    python.HEAPU8.set(bytes);
    python.stackRestore(stack);
  };
}

/** This goes around Pyodide's own calls, which give up on the interpreter after an exception. @param {string} code */
const execute = (code) => python._PyRun_SimpleString(python.stringToNewUTF8(code));

async function start() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule, jsglobals: {} });
  python = /** @type {any} */ (pyodide)._module;
  // This is meant to be memory that another thread writes to. A getter does as well, and needs no special headers.
  const signals = Object.defineProperty({}, 0, { get: () => checkSignals(), set() {} });
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (signals));
  python.FS.writeFile("/lib/blame.py", blame);
  python.FS.writeFile("/lib/harness.py", harness);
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
 * @param {string} call
 * @param {string} input
 * @param {((bytes: Int8Array) => unknown)[]} writers
 * @returns {{ hasRead: boolean, mishap?: Mishap }}
 */
function perform(call, input, writers) {
  const { FS } = python;
  let hasRead = false;
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.unmount("/tmp");
  FS.mount(FS.filesystems.MEMFS, {}, "/tmp");
  FS.chdir("/tmp");

  /** @param {string} name @param {string} text @param {(usual: any) => object} change */
  function create(name, text, change) {
    FS.writeFile(name, new TextEncoder().encode(text));
    const { node } = FS.lookupPath(name);
    node.stream_ops = { ...node.stream_ops, ...change(node.stream_ops) };
    return name;
  }
  /** @param {string} name @param {(bytes: Int8Array) => unknown} take */
  const sink = (name, take) =>
    create(name, "", () => ({
      /** @param {unknown} _stream @param {Int8Array} heap @param {number} at @param {number} length */
      write(_stream, heap, at, length) {
        take(heap.subarray(at, at + length));
        return length;
      },
    }));

  // As on Codeforces, the input is a file, so that `os.fstat(0)` knows its size.
  const source = create("stdin", input, ({ read }) => ({
    read(/** @type {unknown[]} */ ...args) {
      hasRead = true;
      return read(...args);
    },
  }));
  FS.open(source, "r");
  for (const [at, write] of writers.entries()) FS.open(sink(["stdout", "stderr", "answer"][at], write), "w");
  sink("report", (bytes) => {
    throw new TextDecoder().decode(bytes);
  });
  try {
    if (execute(`import harness; harness.${call}`) !== 0) throw new Error("Python failed outside the program.");
    return { hasRead };
  } catch (report) {
    if (isOverflow(report)) return { hasRead, mishap: { kind: "stack" } };
    if (typeof report !== "string") throw report;
    return { hasRead, mishap: JSON.parse(report) };
  }
}

/** @param {{ source: string, method?: import("#types").Method }} program @returns {Promise<Pick<import("../streams.js").Result, "errors" | "mishap">>} */
async function load({ source, method }) {
  if (!python) await start();
  const errors = new Errors();
  const write = (/** @type {Int8Array} */ bytes) => errors.write(bytes);
  [isClass, checkSignals] = [!!method, () => 0];
  rewind.blank();
  const { mishap } = perform(method ? `load("${method.class}", "${method.name}")` : "load()", source, [write, write]);
  rewind.loaded = snapshot();
  return { errors: `${errors}`, mishap };
}

/** @param {string} input @param {number} mostOutput @param {number} seconds @returns {import("../streams.js").Result} */
function run(input, mostOutput, seconds) {
  const [output, errors, deadline] = [new Output(mostOutput), new Errors(), performance.now() + 1000 * seconds];
  /** Why the run is being interrupted. @type {Mishap["kind"] | undefined} */
  let stopped;
  let [polls, isSent] = [0, false];
  checkSignals = () => {
    if (++polls % POLLS_PER_LOOK === 0 && performance.now() > deadline) stopped ??= "timeout";
    if (!stopped || isSent) return 0;
    isSent = true;
    return SIGINT;
  };
  const writers = descriptors(output, errors, isClass).map((stream) => (/** @type {Int8Array} */ bytes) => {
    if (!stream.write(bytes)) stopped ??= "flood";
  });
  rewind.loaded();
  const { hasRead, mishap } = perform("run()", input, writers);
  return { output: `${output}`, errors: `${errors}`, hasRead, mishap: stopped ? { ...mishap, kind: stopped } : mishap };
}

serve({ load, run });
