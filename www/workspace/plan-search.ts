// The search for a shorter plan and for the proof that it is shortest, which runs behind a replay or a game.

import type { PackedAnswer } from "#types";
import { isCanceled, run } from "../core/jobs.ts";
import { prefetchFullBuild } from "../core/wasm.ts";
import type { Session } from "../player/session.ts";

/** A `short` search starts by itself, and a search for the `fewest` when the user asks for it. */
type Effort = "short" | "fewest";

export class PlanSearch {
  /** The latest search for the puzzle as it is now. `percent` is set once the search has taken a while. */
  latest: { effort: Effort; status: "running" | "stopped" | "finished"; percent?: number; cancel(): void } | undefined;

  constructor(private readonly session: Session) {
    session.on("screen", () => {
      // Solve already does all that a short search would on a large board.
      if (this.isUnproven && !this.latest && !session.isLarge) this.start("short");
      if (this.latest?.effort === "fewest" && !session.steppableReplay) this.latest.cancel();
    });
  }

  /** Whether a plan is shown or played, and the best one is not proven shortest. */
  get isUnproven() {
    const { bounds, replay, game } = this.session.state;
    return !!(replay || game) && !!bounds && bounds.lower < bounds.upper;
  }

  /** Whether a shorter plan is known than the one in the replay. */
  get hasShorterPlan() {
    const replay = this.session.steppableReplay;
    return !!replay?.isPlainPlan && replay.steps > (replay.best ?? Infinity);
  }

  /** The session keeps each better answer, also if the search is canceled later. */
  async start(effort: Effort) {
    const { session } = this;
    const controller = new AbortController();
    const { signal } = controller;
    const search: PlanSearch["latest"] = { effort, status: "running", cancel: () => controller.abort() };
    const forget = () => {
      search.cancel();
      this.latest = undefined;
    };
    const onProgress = (percent: number) => {
      search.percent = percent;
      session.emit("change");
    };
    const onInterim = (answer: unknown) => signal.aborted || session.improveAnswer(answer as PackedAnswer);

    session.jobSignal.addEventListener("abort", forget);
    this.latest = search;
    try {
      session.emit("change");
      // Otherwise the job would wait for this download in the queue, and hold up a hint.
      await prefetchFullBuild();
      signal.throwIfAborted();
      const { handle } = session;
      await run("improve", [handle.picture(), handle.bestAnswer() as PackedAnswer, effort], {
        signal,
        onProgress,
        onInterim,
      });
      search.status = "finished";
      if (effort === "fewest" && this.hasShorterPlan) session.watch();
    } catch (error) {
      search.status = "stopped";
      // Nobody has asked for a short search, and the plan on screen is right without it.
      if (effort === "fewest" && !isCanceled(error)) session.report(error);
    }
    session.emit("change");
  }
}
