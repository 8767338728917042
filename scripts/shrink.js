// Makes a WebAssembly module small, with Binaryen. It goes by the names of functions, so those must not be stripped yet.

import binaryen from "binaryen";

const STANDARD_LIBRARY = /^<?(core|alloc|std|hashbrown)\b/;
/** Functions that never run, but that the function table keeps. */
const UNUSED = [
  // Only the message of a panic needs these.
  /panic_handler::\w+Payload|fmt::Debug>::fmt|fmt::builders::/,
  // js-sys brings these, but the core hands JavaScript no closures or futures.
  /^wasm_bindgen::convert::closures::|^js_sys::futures::/,
];

const { Features } = binaryen;
/** What rustc uses by default. Binaryen must not bring in anything newer. */
const FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

/** @param {Buffer} wasm */
function read(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  return module;
}

/**
 * Zeroes each `core::panic::Location` and the file name that it points to. With the panics gone, nothing reads them.
 * One is four words: the name's address, its length, a line and a column.
 * @param {Buffer} wasm
 */
function blankLocations(wasm) {
  const module = read(wasm);
  // @ts-expect-error Binaryen's declarations have this method under its former name.
  const segment = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const constants = Buffer.from(segment.data);
  const inFile = wasm.subarray(wasm.indexOf(constants));
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const start = constants.readUInt32LE(at) - segment.offset;
    const end = start + constants.readUInt32LE(at + 4);
    if (start >= 0 && /^[\w./\\-]+\.rs\0$/.test(constants.toString("latin1", start, end + 1))) {
      inFile.fill(0, at, at + 16).fill(0, start, end);
    }
  }
}

/**
 * A panic builds a message, has nowhere to print it, and traps. This leaves only the trap, and the check that leads to it.
 * @param {binaryen.Module} module
 */
function trapAtOnce(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (!body) continue;
    // @ts-expect-error Binaryen's declarations have an older second parameter.
    const hasReturn = binaryen.getSideEffects(body, module) & binaryen.SideEffects.Branches;
    const neverReturns = binaryen.getExpressionType(body) === binaryen.unreachable && !hasReturn;
    if ((neverReturns && STANDARD_LIBRARY.test(name)) || UNUSED.some((pattern) => pattern.test(name))) {
      // @ts-expect-error Binaryen's declarations have `Function` in another place.
      binaryen.Function.setBody(func, module.unreachable());
    }
  }
}

/** @param {Buffer} wasm @returns {Uint8Array} */
export function shrink(wasm) {
  blankLocations(wasm);
  const module = read(wasm);
  trapAtOnce(module);

  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // LLVM has inlined most of what pays. Larger functions only make the file compress worse.
  binaryen.setOneCallerInlineMaxSize(40);
  binaryen.setFlexibleInlineMaxSize(0);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  // The second round saves half a kilobyte, and a third next to nothing.
  for (let round = 0; round < 2; round++) {
    module.optimize();
    module.runPasses(["flatten", "rereloop"]);
    module.optimize();
  }
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  return module.emitBinary();
}

/**
 * Each name that the glue and the module share ends in a hash, which no packer can shorten. This puts a count there.
 * @param {Buffer} glue
 * @param {Buffer} wasm
 */
export function withoutHashes(glue, wasm) {
  const HASH = /(?<=_)[\da-f]{16}/g;
  const hashes = [...new Set(glue.toString().match(HASH))];
  /** @param {string} hash */
  const counted = (hash) => (hashes.includes(hash) ? `${hashes.indexOf(hash)}`.padStart(hash.length, "0") : hash);
  return [glue, wasm].map((file) => Buffer.from(file.toString("latin1").replace(HASH, counted), "latin1"));
}
