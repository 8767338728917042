// Rewrites a compiled program's IR, so that it tells `recorder.ts` where it is and where its variables are.
//
// Only the program's own functions are changed. The IR is not optimized yet, so each variable has its own memory.

import { type CppType, DebugInfo, type DebugNode } from "./debug-info.ts";

/** The functions that the rewritten program imports, with their parameters. */
export const HOOKS = {
  __peelback_enter: "i32",
  __peelback_leave: "",
  __peelback_line: "i32, i32",
  __peelback_declare: "i32, ptr",
  __peelback_read: "ptr",
};
/** An exported function that declares the globals. */
export const DECLARE_GLOBALS = "__peelback_declare_globals";

export interface VariableSymbol {
  name: string;
  type: CppType;
  /** The number of its scope. */
  scope: number;
  /** How to get from the declared address to the value: follow a pointer, or add an offset. */
  access: ("follow" | number)[];
}

/** What the numbers mean that are passed to the hooks. Each is the number of a node of the debug information. */
export interface Symbols {
  functions: Record<number, string>;
  variables: Record<number, VariableSymbol>;
  /** For each scope, itself and the scopes around it. */
  scopes: Record<number, number[]>;
}

/** A line of source that only closes a block. Destructors run there, and a reader would see no point in it. */
const ONLY_BRACES = /^[\s{};]*(else[\s{]*)?(\/\/.*)?$/;
/** In `main`, this only follows the line that prints the answer, which is the better one to end on. */
const ONLY_RETURN = /^\s*return 0;[\s}]*$/;

const numberOf = (id = "") => Number(id.slice(1));

class Rewriter {
  symbols: Symbols = { functions: {}, variables: {}, scopes: {} };
  #info;
  #sourceLines;

  constructor(ir: string, source: string) {
    this.#info = new DebugInfo(ir);
    this.#sourceLines = source.split("\n");
  }

  /** @param definition From `define` to the closing brace. */
  rewriteFunction(definition: string) {
    const [head, ...body] = definition.split("\n");
    const id = /!dbg (!\d+)/.exec(head)?.[1];
    const subprogram = this.#info.node(id);
    if (!this.#info.isOwn(subprogram)) return definition;
    this.symbols.functions[numberOf(id)] = this.#nameOf(subprogram);

    const rewritten = [head];
    const locals = new Set(definition.match(/%[\w.]+(?= = alloca )/g));
    let [line, hasEntered] = [-1, false];
    for (const instruction of body) {
      const isLabel = /^[\w."$-]+:/.test(instruction);
      // A block can be reached from any line.
      if (isLabel) line = -1;
      else if (!hasEntered) rewritten.push(`call void @__peelback_enter(i32 ${numberOf(id)})`);
      hasEntered ||= !isLabel;
      const location = this.#locationOf(instruction, subprogram.name === "main");
      if (location && location.line !== line) {
        line = location.line;
        rewritten.push(`call void @__peelback_line(i32 ${line}, i32 ${location.scope})`);
      }
      rewritten.push(...this.#hooksBefore(instruction, locals), instruction);
    }
    return rewritten.join("\n");
  }

  /** A lambda has no name of its own. */
  #nameOf({ name = "", line }: DebugNode) {
    const text = this.#sourceLines[Number(line) - 1] ?? "";
    return name === "operator()" ? (/(\w+)\s*=\s*\[/.exec(text)?.[1] ?? "lambda") : name;
  }

  /** The line is 0 where no step should be under way. Nothing may stand before a `phi`, or inside a `switch`. */
  #locationOf(instruction: string, isInMain: boolean) {
    const id = /^ {2}(?!\]|\S+ = phi ).*!dbg (!\d+)/.exec(instruction)?.[1];
    const { line = "0", scope } = this.#info.node(id);
    if (line === "0") return undefined;
    const text = this.#sourceLines[Number(line) - 1] ?? "";
    const isSilent = ONLY_BRACES.test(text) || (isInMain && ONLY_RETURN.test(text));
    return { line: isSilent ? 0 : Number(line), scope: this.#noteScope(scope) };
  }

  #noteScope(id?: string) {
    const { kind, scope } = this.#info.node(id);
    const around = () => (kind?.startsWith("DILexicalBlock") ? this.symbols.scopes[this.#noteScope(scope)] : []);
    this.symbols.scopes[numberOf(id)] ??= [numberOf(id), ...around()];
    return numberOf(id);
  }

  /** @param locals The addresses of the function's own variables. To read a whole variable is not to read a cell. */
  #hooksBefore(instruction: string, locals: Set<string>) {
    if (/^ {2}ret /.test(instruction)) return ["call void @__peelback_leave()"];
    const [, loaded] = /= load i\d+, ptr (.*?), align /.exec(instruction) ?? [];
    if (loaded && !locals.has(loaded)) return [`call void @__peelback_read(ptr ${loaded})`];
    const [, address, id, expression] =
      /#dbg_declare\(ptr (%\S+), (!\d+), !DIExpression\((.*?)\)/.exec(instruction) ?? [];
    return address ? [this.#declare(id, address, expression)] : [];
  }

  #declare(id: string | undefined, address: string, expression = "") {
    const { name = "", type, scope } = this.#info.node(id);
    const operations = Array.from(expression.matchAll(/DW_OP_deref|DW_OP_plus_uconst, (\d+)/g));
    const access = operations.map(([, offset]) => (offset ? Number(offset) : "follow"));
    this.symbols.variables[numberOf(id)] = { name, type: this.#info.type(type), scope: numberOf(scope), access };
    return `call void @__peelback_declare(i32 ${numberOf(id)}, ptr ${address})`;
  }

  /** Constants are left out, since the source shows them. */
  declareGlobals(ir: string) {
    const calls = Array.from(ir.matchAll(/^(@\S+) = [\w ]*\bglobal .*!dbg (!\d+)/gm)).flatMap(
      ([, address, expression]) => {
        const id = this.#info.node(expression).var;
        return this.#info.isOwn(this.#info.node(id)) ? [this.#declare(id, address)] : [];
      },
    );
    return [`define void @${DECLARE_GLOBALS}() "wasm-export-name"="${DECLARE_GLOBALS}" {`, ...calls, "ret void", "}"];
  }
}

export function instrument(ir: string, source: string) {
  const rewriter = new Rewriter(ir, source);
  const rewritten = ir
    .replace(/^define .*\{\n[\s\S]*?^\}/gm, (definition) => rewriter.rewriteFunction(definition))
    // The debug information has served its purpose. Given another version, LLVM drops it, which saves time.
    .replace('!"Debug Info Version", i32 3', '!"Debug Info Version", i32 0');
  const imports = Object.entries(HOOKS).map(([name, parameters]) => `declare void @${name}(${parameters})`);
  return { ir: [rewritten, ...imports, ...rewriter.declareGlobals(ir)].join("\n"), symbols: rewriter.symbols };
}
