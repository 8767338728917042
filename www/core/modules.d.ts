// The modules that scripts/bundle.js supplies.

declare module "#glue" {
  export default function createGlue(): typeof import("#types");
}

declare module "#wasm" {
  /** The core, deflated and in base 64. */
  const deflated: string;
  export default deflated;
}

declare module "#gallery" {
  const puzzles: import("../workspace/gallery.ts").GalleryFile[];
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
