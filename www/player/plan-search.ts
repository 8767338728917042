// The search for a shorter plan and for the proof that it is shortest, which runs behind a replay or a game.

import type { PackedAnswer } from "#types";
import { isCanceled, run } from "../core/jobs.ts";
import { prefetchFullBuild } from "../core/wasm.ts";
import type { Session } from "./session.ts";

export class PlanSearch {
  status: "running" | "stopped" | "finished" = "running";
  /** How far the search is, in percent, once it has taken a while. */
  progress: number | undefined;

  #session: Session;
  #search = new AbortController();

  /**
   * @param plan A `short` search starts by itself, and `fewest` when the user asks for it.
   * @param signal Aborts when the session's puzzle is no longer `picture`.
   */
  constructor(
    session: Session,
    picture: Uint8Array,
    readonly plan: "short" | "fewest",
    signal: AbortSignal,
  ) {
    this.#session = session;
    signal.addEventListener("abort", this.cancel);
    this.#find(picture).finally(() => session.emit("change"));
  }

  /** The session keeps whatever has been found so far. */
  cancel = () => this.#search.abort();

  async #find(picture: Uint8Array) {
    const session = this.#session;
    const { signal } = this.#search;
    const onProgress = (percent: number) => {
      this.progress = percent;
      session.emit("change");
    };
    const onInterim = (answer: unknown) => {
      if (!signal.aborted) session.improveAnswer(answer as PackedAnswer);
    };
    try {
      // Otherwise the job would wait for this download in the queue, and hold up a hint.
      if (this.plan === "short") await prefetchFullBuild();
      signal.throwIfAborted();
      const answer = session.handle.bestAnswer() as PackedAnswer;
      await run("improve", [picture, answer, this.plan], { signal, onProgress, onInterim });
      this.status = "finished";
      if (this.plan === "fewest" && session.hasShorterPlan) session.watch();
    } catch (error) {
      this.status = "stopped";
      // Nobody has asked for a short search, and the plan on screen is right without it.
      if (this.plan === "fewest" && !isCanceled(error)) session.report(error);
    }
  }
}
