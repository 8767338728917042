// Reads the values of a running C++ program out of its memory.
//
// The offsets here are those of libc++ for 32-bit WebAssembly. A variable that is not constructed yet holds anything, so
// every walk through memory has a limit.

import type { RecordedValue } from "#types";
import type { ListLimits } from "../recording.ts";
import { type CppType, roundUp } from "./debug-info.ts";

const CUT = { other: "…" };
const UNREADABLE = { other: "?" };
const MAX_DEPTH = 4;
/** No balanced tree that fits in memory is deeper. */
const MAX_TREE_DEPTH = 64;

/** Some numbers or characters that lie one after another, and the indices that lead to them from their variable. */
export interface MemoryRow {
  start: number;
  end: number;
  itemSize: number;
  indices: number[];
}

/** The items of a container, as their number and the address of each. */
interface Items {
  type: CppType;
  length: number;
  addressOf(index: number): number;
}

const CHAR: CppType = { kind: "char", size: 1, alignment: 1 };

export const isScalar = ({ kind }: CppType) => ["bool", "char", "signed", "unsigned", "float"].includes(kind);

export class ValueReader {
  /** The rows in the value that was read last. */
  rows: MemoryRow[] = [];

  /** @param lengthIn Gives the value of the hidden variable that holds an array's length. */
  constructor(
    readonly memory: DataView,
    readonly limits: ListLimits,
    readonly lengthIn: (variable: string) => number,
  ) {}

  /** A pointer or a size, or 0 where there is no memory. */
  word(address: number) {
    return address + 4 <= this.memory.byteLength ? this.memory.getUint32(address, true) : 0;
  }

  read(type: CppType, address: number): RecordedValue {
    this.rows = [];
    return this.#value(type, address, []);
  }

  #value(type: CppType, address: number, indices: number[]): RecordedValue {
    if (address === 0 || !(address + this.#sizeOf(type) <= this.memory.byteLength)) return UNREADABLE;
    if (isScalar(type)) return this.#scalar(type, address);
    if (indices.length === MAX_DEPTH) return CUT;
    const limit = indices.length === 0 ? this.limits.outer : this.limits.inner;
    switch (type.kind) {
      case "reference":
        return this.#value(type.target, this.word(address), indices);
      case "struct":
        return type.fields.map(({ type, offset }, index) => this.#value(type, address + offset, [...indices, index]));
      case "bitset":
        return this.#bits(address, type.length, limit).map((bit) => (typeof bit === "boolean" ? Number(bit) : bit));
      case "vector<bool>":
        return this.#bits(this.word(address), this.word(address + 4), limit);
      case "tree":
      case "hash": {
        const items = this.#list(this.#items(type, address, limit), limit, indices);
        const entries = items.filter((item) => Array.isArray(item)) as [RecordedValue, RecordedValue][];
        return type.isMap ? { map: entries } : { set: items };
      }
      default: {
        const items = this.#items(type, address, limit);
        const list = this.#list(items, limit, indices);
        if (items?.type.kind !== "char") return items ? list : UNREADABLE;
        return list.map((sign) => (typeof sign === "string" ? sign : "…")).join("");
      }
    }
  }

  #scalar({ kind, size }: CppType, address: number): RecordedValue {
    const { memory } = this;
    if (kind === "bool") return memory.getUint8(address) !== 0;
    if (kind === "char") return String.fromCharCode(memory.getUint8(address));
    if (size > 8) return UNREADABLE;
    if (kind === "float")
      return { other: `${size === 4 ? memory.getFloat32(address, true) : memory.getFloat64(address, true)}` };
    if (size === 2) return kind === "signed" ? memory.getInt16(address, true) : memory.getUint16(address, true);
    if (size === 4) return kind === "signed" ? memory.getInt32(address, true) : memory.getUint32(address, true);
    const wide = kind === "signed" ? memory.getBigInt64(address, true) : memory.getBigUint64(address, true);
    return Number.isSafeInteger(Number(wide)) ? Number(wide) : { other: `${wide}` };
  }

  #bits(start: number, length: number, limit: number): RecordedValue[] {
    const bit = (_: unknown, index: number) => ((this.word(start + 4 * (index >> 5)) >>> (index & 31)) & 1) === 1;
    return [...Array.from({ length: Math.min(length, limit) }, bit), ...(length > limit ? [CUT] : [])];
  }

  #list(items: Items | undefined, limit: number, indices: number[]) {
    if (!items?.length) return [];
    const { type, length, addressOf } = items;
    const [list, rowsBefore]: [RecordedValue[], number] = [[], this.rows.length];
    let count = Math.min(length, limit);
    for (let index = 0; index < count; index++) {
      const item = this.#value(type, addressOf(index), [...indices, index]);
      list.push(item);
      // A table whose rows are cut short is cut to as many rows.
      if (index === 0 && rowsBefore < this.rows.length && isCut(item)) count = Math.min(count, this.limits.inner);
    }
    const [start, end] = [addressOf(0), addressOf(count - 1) + type.size];
    if (isScalar(type) && end - start === count * type.size)
      this.rows.push({ start, end, itemSize: type.size, indices });
    return count < length ? [...list, CUT] : list;
  }

  #sizeOf(type: CppType): number {
    return type.kind === "array" && Number.isNaN(type.size)
      ? this.#lengthOf(type) * this.#sizeOf(type.item)
      : type.size;
  }

  #lengthOf({ length }: CppType & { kind: "array" }) {
    return typeof length === "string" ? this.lengthIn(length) : length;
  }

  #items(type: CppType, address: number, limit: number): Items | undefined {
    const word = (offset: number) => this.word(address + offset);
    const inRow = (item: CppType, start: number, length: number) => {
      const size = this.#sizeOf(item);
      return { type: item, length: Math.max(length, 0) || 0, addressOf: (index: number) => start + index * size };
    };
    /** In a node of a list, a tree or a hash table, the item follows so many bytes of links. */
    const inNodes = (item: CppType, nodes: number[], links: number) => ({
      type: item,
      length: nodes.length,
      addressOf: (index: number) => nodes[index] + roundUp(links, item.alignment),
    });
    switch (type.kind) {
      case "array":
        return inRow(type.item, address, this.#lengthOf(type));
      // Nothing tells how many items a pointer has, so it shows the first few.
      case "pointer":
        return word(0) ? inRow(type.target, word(0), Infinity) : undefined;
      case "string": {
        // A short string lies in the object itself, and its last byte is the length.
        const last = this.memory.getUint8(address + 11);
        return last < 128 ? inRow(CHAR, address, last) : inRow(CHAR, word(0), word(4));
      }
      case "vector":
        return inRow(type.item, word(0), (word(4) - word(0)) / type.item.size);
      case "deque": {
        const { size } = type.item;
        const [blocks, first, perBlock] = [word(4), word(16), size < 256 ? Math.floor(4096 / size) : 16];
        const addressOf = (index: number) =>
          this.word(blocks + 4 * Math.floor((first + index) / perBlock)) + ((first + index) % perBlock) * size;
        return { type: type.item, length: word(20), addressOf };
      }
      case "list":
        return inNodes(type.item, this.#chain(word(4), 4, Math.min(word(8), limit + 1)), 8);
      case "hash":
        return inNodes(type.item, this.#chain(word(8), 0, Math.min(word(12), limit + 1)), 8);
      case "tree":
        return inNodes(type.item, this.#inOrder(word(4), Math.min(word(8), limit + 1)), 13);
      default:
        return undefined;
    }
  }

  /** @param link The offset of the pointer to the next node. */
  #chain(first: number, link: number, count: number) {
    const nodes = [];
    for (let node = first; nodes.length < count; node = this.word(node + link)) nodes.push(node);
    return nodes;
  }

  #inOrder(root: number, count: number) {
    const [nodes, above]: number[][] = [[], []];
    for (let node = root; nodes.length < count && above.length < MAX_TREE_DEPTH; ) {
      const parent = node ? undefined : above.pop();
      if (node) above.push(node);
      else if (parent) nodes.push(parent);
      else break;
      node = parent ? this.word(parent + 4) : this.word(node);
    }
    return nodes;
  }
}

const isCut = (value: RecordedValue) =>
  typeof value === "string" ? value.endsWith("…") : Array.isArray(value) && value.at(-1) === CUT;
