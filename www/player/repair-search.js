// The search for what would work in place of an impossible puzzle: the nearest possible one, and the largest stamp.

import { run } from "../core/jobs.js";

export class Offers {
  /** The packed puzzle, and in how many cells it differs. @type {{ puzzle: Uint8Array, changes: number } | undefined} */
  repair;
  /** Why no picture at all is possible. @type {import("#types").Message | undefined} */
  refusal;
  /** @type {number | undefined} */
  stamp;
  /** How far the search is, in percent, once it has taken a while. @type {number | undefined} */
  progress;
  #search = new AbortController();

  /**
   * @param {import("./session.js").Session} session
   * @param {Uint8Array} picture Its puzzle, packed.
   * @param {AbortSignal} signal Aborts when that changes.
   */
  constructor(session, picture, signal) {
    signal.addEventListener("abort", this.cancel);
    /** @param {number} [percent] */
    const onProgress = (percent) => {
      this.progress = percent;
      session.emit();
    };
    this.#seek(session.board, picture, onProgress).catch(session.report).finally(onProgress);
  }

  cancel = () => this.#search.abort();

  get isCanceled() {
    return this.#search.signal.aborted;
  }

  /** @param {import("#types").SessionHandle} board @param {Uint8Array} picture @param {(percent?: number) => void} onProgress */
  async #seek(board, picture, onProgress) {
    const options = { signal: this.#search.signal, onProgress };
    try {
      const puzzle = await run("repair", [picture], options);
      options.signal.throwIfAborted();
      this.repair = { puzzle, changes: board.previewRepair(puzzle, false) };
    } catch (/** @type {any} */ error) {
      // Another stamp may still do.
      if (!error.kind?.startsWith("repair.")) throw error;
      this.refusal = error;
    }
    onProgress(this.progress);
    this.stamp = await run("largestStamp", [picture], options);
  }
}
