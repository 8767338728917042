// What scripts/shrink.js takes out of a module, and what it must leave.

import binaryen from "binaryen";
import { shrink } from "../../scripts/shrink.js";
import { expect, test } from "./support.js";

function shrunk() {
  const module = binaryen.parseText(String.raw`(module
    (memory (export "memory") 1)
    ;; A file name at 2048, a word at 2060, a location in that file, and a slice of that word.
    (data (i32.const 2048) "src/lib.rs\00\00word" "\00\08\00\00\0a\00\00\00\07\00\00\00\01\00\00\00" "\0c\08\00\00\04\00\00\00\07\00\00\00\01\00\00\00")
    (func $core::panicking::panic_bounds_check
      (i32.store (i32.const 4096) (i32.const 1))
      (unreachable))
    (func $core::slice::index (export "index") (param $at i32) (result i32)
      (if (i32.lt_u (local.get $at) (i32.const 4)) (then (return (i32.load8_u offset=2060 (local.get $at)))))
      (call $core::panicking::panic_bounds_check)
      (unreachable)))`);
  binaryen.setDebugInfo(true);
  const named = Buffer.from(module.emitBinary());
  binaryen.setDebugInfo(false);
  return new WebAssembly.Instance(new WebAssembly.Module(shrink(named))).exports;
}

test("a failed check still traps, but builds no message first", () => {
  const { index, memory } = shrunk();
  expect(String.fromCharCode(index(3))).toBe("d");
  expect(() => index(4)).toThrow(WebAssembly.RuntimeError);
  expect(new Uint8Array(memory.buffer)[4096]).toBe(0);
});

test("locations and their file names are blanked, and other constants stay", () => {
  const constants = Buffer.from(shrunk().memory.buffer, 2048, 48).toString("latin1");
  expect(constants).toBe(`${"\0".repeat(12)}word${"\0".repeat(16)}\x0c\x08\0\0\x04\0\0\0\x07\0\0\0\x01\0\0\0`);
});
