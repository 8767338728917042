// The search for what would work in place of an impossible puzzle: the nearest possible one, and the largest stamp.

import type { Message, SessionHandle } from "#types";
import { run } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import type { Session } from "./session.ts";

export class RepairSearch {
  /** The packed puzzle, and in how many cells it differs. */
  repair: { puzzle: Uint8Array; changes: number } | undefined;
  /** Why no picture at all is possible. */
  refusal: Message | undefined;
  stamp: number | undefined;
  /** How far the search is, in percent, once it has taken a while. */
  progress: number | undefined;
  #search = new AbortController();

  /**
   * @param picture Its puzzle, packed.
   * @param signal Aborts when that changes.
   */
  constructor(session: Session, picture: Uint8Array, signal: AbortSignal) {
    signal.addEventListener("abort", this.cancel);
    const onProgress = (percent?: number) => {
      this.progress = percent;
      session.emit();
    };
    this.#seek(session.handle, picture, onProgress).catch(session.report).finally(onProgress);
  }

  cancel = () => this.#search.abort();

  get isCanceled() {
    return this.#search.signal.aborted;
  }

  async #seek(handle: SessionHandle, picture: Uint8Array, onProgress: (percent?: number) => void) {
    const options = { signal: this.#search.signal, onProgress };
    try {
      const puzzle = await run("repair", [picture], options);
      options.signal.throwIfAborted();
      this.repair = { puzzle, changes: handle.previewRepair(puzzle, false) };
    } catch (error) {
      // Another stamp may still do.
      if (!asMessage(error).kind.startsWith("repair.")) throw error;
      this.refusal = asMessage(error);
    }
    onProgress(this.progress);
    this.stamp = await run("largestStamp", [picture], options);
  }
}
