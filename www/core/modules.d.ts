// The modules that scripts/bundle.js supplies.

declare module "#glue" {
  export default function createGlue(): typeof import("#types");
}

declare module "#wasm" {
  /** The WebAssembly, deflated and in base 64. */
  const packed: string;
  export default packed;
}

declare module "#gallery" {
  const puzzles: import("../playground/collection.js").Entry[];
  export default puzzles;
}

declare module "#programs" {
  /** The files in www/programs, by name. */
  const files: Record<string, string | undefined>;
  export default files;
}

declare module "*.css" {
  const text: string;
  export default text;
}
