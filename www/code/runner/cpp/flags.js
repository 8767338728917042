// How clang is called. The build uses this too, to precompile `include/library.h`.

/** What a judge's GCC allows and clang would refuse or optimize away. */
const LENIENCE = [
  "-w",
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-fno-finite-loops",
  "-fno-strict-aliasing",
  ...["RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION"].map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
];

/** WebAssembly lets a null pointer and a bad index pass in silence. These call `machine.js` when one occurs. */
const CHECKS = [
  "-gline-tables-only",
  "-fsanitize=array-bounds,null,return,integer-divide-by-zero",
  "-fsanitize-minimal-runtime",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/** Files in clang's memory grow in quadratic time, so everything is written to standard output. */
export const COMPILE = [
  ...["-O2", "-o", "-", "-isystem", "include", "-DONLINE_JUDGE"],
  ...["-fignore-exceptions", "-D_WASI_EMULATED_PROCESS_CLOCKS", ...LENIENCE, ...CHECKS],
];

/**
 * Makes clang write a program's IR as text, with its types and variables, before it is optimized. `-O0` would not match
 * the precompiled library.
 */
export const AS_IR = [
  ...["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-Xclang", "-disable-lifetime-markers"],
  ...["-g", "-fstandalone-debug", "-gsimple-template-names", "-gno-column-info"],
];

export const STANDARD = "-std=gnu++23";

/** What it takes for clang to compile C as leniently as a judge does. */
export const AS_C = [
  ...["-x", "c", "-std=gnu17", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-return-mismatch"],
  ...["-Wno-int-conversion", "-Wno-incompatible-function-pointer-types", "-Wno-incompatible-pointer-types"],
];

/** The files beside this one that the build compiles, and every program links. */
export const LINKED = ["speed", "system"];

const MEGABYTE = 2 ** 20;
const STACK = 128 * MEGABYTE;

/** The functions that `speed.cpp` and `system.cpp` stand in for. */
const WRAPPED = [
  "freopen",
  "pthread_create",
  "pthread_join",
  "_ZNSt3__28ios_base15sync_with_stdioEb",
  ...["i", "x"].flatMap((type) => [
    `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`,
    `_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE${type}`,
  ]),
];

export const LINK = [
  ...["-o", "-", "main.o", ...LINKED.map((name) => `${name}.o`)],
  ...["-lwasi-emulated-process-clocks", "-lc-printscan-long-double"],
  `-Wl,--stack-first,-z,stack-size=${STACK},--max-memory=${STACK + 512 * MEGABYTE}`,
  "-Wl,--allow-undefined-file=imports.txt",
  ...WRAPPED.map((name) => `-Wl,--wrap=${name}`),
];
