// What a program writes, and what became of its run. The workers of both languages use this.

/** Why a run ended early, or what was wrong in one that went on. `kind` names the words for it. */
export interface Fault {
  kind:
    | "syntax"
    | "unsupported"
    | "python2"
    | "no-main"
    | "narrow"
    | "answer-file"
    | "argument-order"
    | "crash"
    | "exit"
    | "null"
    | "division"
    | "return"
    | "bounds"
    | "file"
    | "exception"
    | "long"
    | "timeout"
    | "flood"
    | "memory"
    | "stack";
  detail?: string;
  line?: number;
  /** Places in the WebAssembly, from the innermost call outward. */
  trace?: number[];
}

export type Result = { output: string; errors: string; hasRead: boolean; fault?: Fault; survivedFault?: Fault };

/** Of the error output, so many bytes are kept at each end: the start shows what it was doing, and the end how it died. */
const KEPT = 4096;

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** Standard output. */
export class Output {
  #bytes = new Uint8Array(1024);
  #length = 0;

  constructor(readonly limit: number) {}

  /** Returns whether it is still within its limit. */
  write(bytes: ArrayLike<number>) {
    const length = this.#length + bytes.length;
    if (length > this.limit) return false;
    if (length > this.#bytes.length) {
      const old = this.#bytes;
      this.#bytes = new Uint8Array(2 * length);
      this.#bytes.set(old);
    }
    this.#bytes.set(bytes, this.#length);
    this.#length = length;
    return true;
  }

  get bytes() {
    return this.#bytes.slice(0, this.#length);
  }

  toString() {
    return decode(this.#bytes.subarray(0, this.#length));
  }
}

/** Standard error, which has no limit, since judges ignore it. */
export class Errors {
  #start = new Uint8Array(KEPT);
  /** A ring. */
  #end = new Uint8Array(KEPT);
  #length = 0;

  write(bytes: ArrayLike<number>) {
    for (let at = 0; at < bytes.length; at++, this.#length++)
      (this.#length < KEPT ? this.#start : this.#end)[this.#length % KEPT] = bytes[at];
    return true;
  }

  toString() {
    const [start, end, at] = [this.#start, this.#end, this.#length % KEPT];
    if (this.#length < 2 * KEPT) return decode(Uint8Array.of(...start, ...end).subarray(0, this.#length));
    return `${decode(start)}\n…\n${decode(Uint8Array.of(...end.subarray(at), ...end.subarray(0, at)))}`;
  }
}

/** The descriptors from 1 on. A judge ignores what a class prints, so its answer has one of its own. */
export const descriptors = (output: Output, errors: Errors, isClass: boolean) =>
  isClass ? [errors, errors, output] : [output, errors];

/** Whether the browser's own call stack has run out. Firefox has a name of its own for that. */
export const isOverflow = (error: unknown) =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);
