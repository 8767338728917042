// The modules that scripts/bundle.js supplies.

declare module "#glue" {
  export default function createGlue(): typeof import("#types");
}

declare module "#lzma-glue" {
  export default function createGlue(): {
    initSync(options: { module: WebAssembly.Module }): void;
    unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
  };
}

declare module "#wasm" {
  /** In base 64: the core, or else the module that unpacks `lzma`. */
  export const deflated: string;
  /** In base 64: the embed's core. It is empty in the other scripts. */
  export const lzma: string;
}

declare module "#gallery" {
  const puzzles: import("../workspace/collection.js").Entry[];
  export default puzzles;
}

declare module "#programs" {
  /** The files in www/programs, by name. */
  const files: Record<string, string | undefined>;
  export default files;
}

declare module "#runtimes" {
  /** The files that each language needs, with their paths in `runtimes/` and their deflated sizes. */
  const runtimes: Record<"python" | "cpp", { name: string; path: string; size: number }[]>;
  export default runtimes;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}
