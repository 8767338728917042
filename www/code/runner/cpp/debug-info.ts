// Reads the debug information in LLVM's textual IR, and describes a variable's type well enough to read its value.
//
// Each piece of information is a line such as `!7 = !DILocalVariable(name: "n", scope: !5, type: !9)`.

/** The fields of such a line, and under `kind` the word before its bracket. */
export type DebugNode = Record<string, string | undefined>;

export interface StructField {
  name: string;
  offset: number;
  type: CppType;
}

/** Sizes and offsets are in bytes. The layouts of the library's containers are in `values.ts`. */
export type CppType = { size: number; alignment: number } & (
  | { kind: "bool" | "char" | "signed" | "unsigned" | "float" | "string" | "vector<bool>" | "unknown" }
  | { kind: "bitset"; length: number }
  /** If the length is text, it is the node of a hidden variable that holds the length. */
  | { kind: "array"; item: CppType; length: number | string }
  | { kind: "vector" | "deque" | "list"; item: CppType }
  | { kind: "tree" | "hash"; item: CppType; isMap: boolean }
  | { kind: "pointer" | "reference"; target: CppType }
  | { kind: "struct"; fields: StructField[]; isOwn: boolean }
);

const POINTER_SIZE = 4;
const UNKNOWN: CppType = { kind: "unknown", size: 0, alignment: 1 };
const SCALARS: Record<string, CppType["kind"]> = {
  DW_ATE_boolean: "bool",
  DW_ATE_signed_char: "char",
  DW_ATE_unsigned_char: "char",
  DW_ATE_signed: "signed",
  DW_ATE_unsigned: "unsigned",
  DW_ATE_float: "float",
};

export const roundUp = (offset: number, alignment: number) => Math.ceil(offset / alignment) * alignment;

export class DebugInfo {
  #texts: Map<string, string>;
  #types = new Map<string, CppType>();

  constructor(ir: string) {
    this.#texts = new Map(Array.from(ir.matchAll(/^(!\d+) = (?:distinct )?!(.*)/gm), ([, id, text]) => [id, text]));
  }

  node(id = ""): DebugNode {
    const text = this.#texts.get(id) ?? "";
    const fields = Array.from(text.matchAll(/(\w+): (?:"([^"]*)"|([^,)]+))/g), ([, name, quoted, bare]) => [
      name,
      quoted ?? bare,
    ]);
    const node: DebugNode = { kind: /^\w*/.exec(text)?.[0], ...Object.fromEntries(fields) };
    // The name of a template's instance may end in its arguments.
    return { ...node, name: node.name?.replace(/(?<=\w|\(\))(?<!operator)<.*/, "") };
  }

  /** Whether the program's author wrote it, and not the library or the compiler. */
  isOwn({ file, flags = "" }: DebugNode) {
    return /(^|\/)main\.cpp$/.test(this.node(file).filename ?? "") && !flags.includes("DIFlagArtificial");
  }

  #list(id = "") {
    return (this.#texts.get(id)?.match(/!\d+/g) ?? []).map((item) => this.node(item));
  }

  type(id = ""): CppType {
    if (!this.#types.has(id)) {
      // A type that refers to itself is unknown at the second mention.
      this.#types.set(id, UNKNOWN);
      this.#types.set(id, this.#describe(this.node(id)));
    }
    return this.#types.get(id) ?? UNKNOWN;
  }

  #describe(node: DebugNode): CppType {
    const size = Number(node.size ?? 0) / 8;
    const pointer = { size: POINTER_SIZE, alignment: POINTER_SIZE };
    if (node.kind === "DIBasicType")
      return { kind: SCALARS[`${node.encoding}`] ?? "unknown", size, alignment: size } as CppType;
    switch (node.tag) {
      case "DW_TAG_pointer_type":
        return { kind: "pointer", target: this.type(node.baseType), ...pointer };
      case "DW_TAG_reference_type":
      case "DW_TAG_rvalue_reference_type":
        return { kind: "reference", target: this.type(node.baseType), ...pointer };
      case "DW_TAG_array_type":
        return this.#list(node.elements).reduceRight<CppType>((item, { count = "0" }) => {
          const length = count.startsWith("!") ? count : Math.max(Number(count), 0);
          return { kind: "array", item, length, size: item.size * Number(length), alignment: item.alignment };
        }, this.type(node.baseType));
      case "DW_TAG_class_type":
      case "DW_TAG_structure_type":
        if (!this.isOwn(node)) return this.#libraryType(node, size);
        return this.#isLambda(node) ? { ...UNKNOWN, size } : struct(this.#fields(node), size, true);
      default:
        // A typedef, a qualifier or an enumeration.
        return node.baseType ? this.type(node.baseType) : { ...UNKNOWN, size };
    }
  }

  #isLambda({ name, tag }: DebugNode) {
    return !name && tag === "DW_TAG_class_type";
  }

  /** With those of its base classes. */
  #fields(node: DebugNode, start = 0): StructField[] {
    return this.#list(node.elements).flatMap(({ tag, name = "", flags = "", baseType, offset: bits = "0" }) => {
      const offset = start + Number(bits) / 8;
      if (tag === "DW_TAG_inheritance") return this.#fields(this.#withoutTypedefs(baseType), offset);
      const isField = tag === "DW_TAG_member" && !/Static|BitField|Artificial/.test(flags);
      return isField ? [{ name, offset, type: this.type(baseType) }] : [];
    });
  }

  #withoutTypedefs(id?: string): DebugNode {
    const node = this.node(id);
    return node.tag === "DW_TAG_typedef" ? this.#withoutTypedefs(node.baseType) : node;
  }

  #libraryType(node: DebugNode, size: number): CppType {
    const parameters = this.#list(node.templateParams);
    const parameter = (index: number) => this.type(parameters[index]?.type);
    const layout = { size, alignment: POINTER_SIZE };
    switch (node.name) {
      case "basic_string":
        return { kind: "string", ...layout };
      case "bitset":
        return { kind: "bitset", length: Number(parameters[0].value?.split(" ")[1]), ...layout };
      case "vector":
      case "deque":
      case "list":
        if (node.name === "vector" && parameter(0).kind === "bool") return { kind: "vector<bool>", ...layout };
        return { kind: node.name, item: parameter(0), ...layout };
      case "set":
      case "multiset":
      case "unordered_set":
      case "map":
      case "multimap":
      case "unordered_map": {
        const isMap = node.name.endsWith("map");
        const item = isMap ? pairOf(parameter(0), parameter(1)) : parameter(0);
        return { kind: node.name.startsWith("unordered") ? "hash" : "tree", item, isMap, ...layout };
      }
      // Each of these only wraps its first field.
      case "array":
      case "tuple":
      case "queue":
      case "stack":
      case "priority_queue":
        return { ...(this.#fields(node)[0]?.type ?? UNKNOWN), size };
      case "pair":
      case "__tuple_impl":
        return struct(this.#fields(node), size, false);
      default:
        return { ...UNKNOWN, size };
    }
  }
}

function struct(fields: StructField[], size: number, isOwn: boolean): CppType {
  return { kind: "struct", fields, isOwn, size, alignment: Math.max(1, ...fields.map(({ type }) => type.alignment)) };
}

/** An entry of a map. */
function pairOf(key: CppType, value: CppType) {
  const offset = roundUp(key.size, value.alignment);
  const fields = [
    { name: "first", offset: 0, type: key },
    { name: "second", offset, type: value },
  ];
  return struct(fields, offset + value.size, false);
}
