// Records a C++ program line by line, from the calls that `instrument.ts` has added to it.

import { type ListLimits, StepList } from "../recording.ts";
import type { Fault } from "../streams.ts";
import type { CppType } from "./debug-info.ts";
import { DECLARE_GLOBALS, type HOOKS, type Symbols } from "./instrument.ts";
import { isScalar, type MemoryRow, ValueReader } from "./values.ts";

/** A loop on one line ends no step, so the clock is read after so many calls. */
const CALLS_PER_LOOK = 100_000;
/** A line that reads more than this goes through a whole array, of which only the start is recorded. */
const MOST_READS = 10_000;

/** A call of a function, or the program outside all functions. */
interface CallFrame {
  name: string;
  line: number;
  /** The address of each variable in scope, by its number. */
  addresses: Map<number, number>;
}

interface Located {
  name: string;
  type: CppType;
  address: number;
}

export class Recorder {
  list = new StepList();
  #memory!: WebAssembly.Memory;
  #frames: CallFrame[] = [{ name: "", line: 0, addresses: new Map() }];
  /** The step that is under way, if its line is not 0. */
  #step = { line: 0, function: "" };
  #reads = new Set<number>();
  /** As JSON, by key. */
  #values = new Map<string, string>();
  #calls = 0;

  constructor(
    readonly symbols: Symbols,
    readonly limits: ListLimits,
    readonly deadline: number,
  ) {}

  get #frame() {
    return this.#frames[this.#frames.length - 1];
  }

  readonly hooks: Record<keyof typeof HOOKS, (first: number, second: number) => unknown> = {
    __peelback_enter: (number) =>
      this.#frames.push({ name: this.symbols.functions[number], line: 0, addresses: new Map() }),
    __peelback_leave: () => {
      const caller = this.#frames[this.#frames.length - 2];
      this.#moveTo(caller);
      this.#frames.pop();
    },
    __peelback_line: (line, scope) => {
      if (++this.#calls % CALLS_PER_LOOK === 0) this.#checkLimits(true);
      const frame = this.#frame;
      if (line === frame.line) return;
      frame.line = line;
      this.#moveTo(frame);
      // The step that has just ended still shows the variables of its own scope.
      for (const number of frame.addresses.keys())
        if (!this.symbols.scopes[scope].includes(this.symbols.variables[number].scope)) frame.addresses.delete(number);
    },
    __peelback_declare: (number, address) => this.#frame.addresses.set(number, address),
    __peelback_read: (address) => this.#reads.size < MOST_READS && this.#reads.add(address),
  };

  start({ exports }: WebAssembly.Instance) {
    this.#memory = exports.memory as WebAssembly.Memory;
    (exports[DECLARE_GLOBALS] as () => void)();
  }

  /** Ends the step in which the program stopped. After `exit`, its variables have been destroyed. */
  finish(fault: Fault | undefined) {
    if (!this.#step.line || fault?.kind === "timeout") return;
    if (fault && fault.kind !== "exit") this.#endStep();
    else this.list.add(JSON.stringify({ ...this.#step, changes: [], reads: [] }));
  }

  #checkLimits(hasRoom: boolean) {
    if (!hasRoom || performance.now() > this.deadline) throw { kind: "timeout" } satisfies Fault;
  }

  #moveTo({ line, name }: CallFrame) {
    if (line === this.#step.line) return;
    if (this.#step.line) this.#checkLimits(this.#endStep());
    this.#step = { line, function: name };
  }

  /** Returns whether there is room for another step. */
  #endStep() {
    const [old, values] = [this.#values, new Map<string, string>()];
    const reads: [string, number[]][] = [];
    for (const { key, value, rows } of this.#variables()) {
      values.set(key, JSON.stringify(value));
      for (const row of rows) reads.push(...this.#readsIn(row).map((indices): [string, number[]] => [key, indices]));
    }
    const changed = [...new Set([...old.keys(), ...values.keys()])].filter((key) => old.get(key) !== values.get(key));
    const changes = changed.map((key) => [key, JSON.parse(values.get(key) ?? "null")]);
    this.#values = values;
    this.#reads.clear();
    return this.list.add(JSON.stringify({ ...this.#step, changes, reads }));
  }

  #readsIn({ start, end, itemSize, indices }: MemoryRow) {
    const addresses = [...this.#reads].filter((address) => start <= address && address < end);
    return addresses.map((address) => [...indices, Math.floor((address - start) / itemSize)]);
  }

  /**
   * The globals, and the locals of each function's innermost call. A container that a function has been passed by an
   * outer one is left to the outer one, where it keeps one name throughout.
   */
  *#variables() {
    const outer = new Set<number>();
    const memory = new DataView(this.#memory.buffer);
    for (const { name: scope, addresses } of new Map(this.#frames.map((frame) => [frame.name, frame])).values()) {
      const reader: ValueReader = new ValueReader(memory, this.limits, (id) =>
        reader.word(addresses.get(Number(id.slice(1))) ?? 0),
      );
      const located = [...addresses].flatMap(([number, address]) => this.#locate(number, address, reader));
      const startOf = ({ type, address }: Located) => (type.kind === "pointer" ? reader.word(address) : address);
      for (const variable of located) {
        if (!isScalar(variable.type) && outer.has(startOf(variable))) continue;
        const value = reader.read(variable.type, variable.address);
        yield { key: scope ? `${scope}:${variable.name}` : variable.name, value, rows: reader.rows };
      }
      for (const variable of located) if (!isScalar(variable.type)) outer.add(startOf(variable));
    }
  }

  /** A variable that is worth showing. An object of the program's own is taken apart into its fields. */
  #locate(number: number, declared: number, reader: ValueReader): Located[] {
    const { name, type, access } = this.symbols.variables[number];
    const address = access.reduce<number>((at, step) => (step === "follow" ? reader.word(at) : at + step), declared);
    const parts = ({ name, type, address }: Located): Located[] => {
      const isIndirect = type.kind === "reference" || (type.kind === "pointer" && name === "this");
      if (isIndirect) return parts({ name, type: type.target, address: reader.word(address) });
      if (type.kind === "struct" && type.isOwn) {
        const prefix = name === "this" ? "" : `${name}.`;
        return type.fields.flatMap((field) =>
          parts({ ...field, name: prefix + field.name, address: address + field.offset }),
        );
      }
      const isShown =
        type.kind !== "unknown" && !(type.kind === "pointer" && ["unknown", "struct"].includes(type.target.kind));
      return isShown ? [{ name, type, address }] : [];
    };
    return name && !name.startsWith("__") ? parts({ name, type, address }) : [];
  }
}
