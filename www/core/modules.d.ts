// The modules that scripts/bundle.js supplies.

declare module "#builds" {
  export interface Build {
    /** Each call makes a separate instance. The function stands alone, so its text can start a worker. */
    createGlue(): typeof import("#types");
    read(): Response | Promise<Response>;
  }
  /** Draws boards, solves, and reads and writes links. It may lack the other jobs that its type lists. */
  export const base: Build;
  /** Has every job. In the embed and in the npm package, it is the same object as `base`. */
  export const full: Build;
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

declare module "#problems" {
  /** The files in www/problems, by their paths in it. */
  const files: Record<string, string>;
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
