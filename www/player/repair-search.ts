// The search for what would work in place of an impossible puzzle: the nearest possible picture, and the largest stamp.

import type { Message } from "#types";
import { run } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import type { Session } from "./session.ts";

export class RepairSearch {
  /** The nearest possible puzzle, packed, and in how many cells it differs. */
  repair: { puzzle: Uint8Array; changes: number } | undefined;
  /** Why no picture at all is possible. */
  refusal: Message | undefined;
  /** The side of the largest square stamp that works. */
  stamp: number | undefined;
  /** How far the search is, in percent, once it has taken a while. */
  progress: number | undefined;
  /** The repair is previewed while its switch is on, and while the user points at its button. */
  preview = { isSwitchedOn: false, isPointedAt: false };

  #session: Session;
  #search = new AbortController();
  /** The id of the replay on which the core is drawing the preview. */
  #previewedReplay: number | undefined;

  /** @param signal Aborts when the session's puzzle is no longer `picture`. */
  constructor(session: Session, picture: Uint8Array, signal: AbortSignal) {
    this.#session = session;
    signal.addEventListener("abort", this.cancel);
    this.#find(picture).catch(session.report).finally(this.#setProgress);
  }

  cancel = () => this.#search.abort();

  get isCanceled() {
    return this.#search.signal.aborted;
  }

  /** Whether the results are on screen. In a story, they wait for the proof. */
  get isShown() {
    const { replay, why, display } = this.#session.state;
    return this.#session.isEditable && !!replay && (!!why || !display.story);
  }

  setPreview(change: Partial<RepairSearch["preview"]>) {
    Object.assign(this.preview, change);
    this.updatePreview();
    this.#session.emit("change");
  }

  /** Has the core draw the preview exactly while it is asked for and its switch is on screen. */
  updatePreview() {
    const isWanted = this.isShown && (this.preview.isSwitchedOn || this.preview.isPointedAt);
    const replay = isWanted ? this.#session.state.replay?.id : undefined;
    if (!this.repair || this.#session.repairSearch !== this || replay === this.#previewedReplay) return;
    this.#session.handle.previewRepair(this.repair.puzzle, isWanted);
    this.#previewedReplay = replay;
  }

  #setProgress = (percent?: number) => {
    this.progress = percent;
    this.#session.emit("change");
  };

  async #find(picture: Uint8Array) {
    const options = { signal: this.#search.signal, onProgress: this.#setProgress };
    try {
      const puzzle = await run("repair", [picture], options);
      options.signal.throwIfAborted();
      this.repair = { puzzle, changes: this.#session.handle.previewRepair(puzzle, false) };
    } catch (error) {
      // If no picture is possible with this stamp, another stamp may still do.
      if (!asMessage(error).kind.startsWith("repair.")) throw error;
      this.refusal = asMessage(error);
    }
    this.#session.emit("change");
    const side = (await run("largestStamp", [picture], options)) ?? 1;
    // A stamp of one cell paints anything, so it is no help.
    if (side > 1) this.stamp = side;
  }
}
