// What the recordings of both languages share: their limits, their list of steps, and how they end.

import type { JsRunResult, RecordedStep, RecordingEnd } from "#types";
import type { Fault, Result } from "./streams.ts";

/** A recording is cut after so many steps, or so much JSON. */
const MOST_STEPS = 20_000;
const MOST_CHARACTERS = 32e6;

/** How many items are recorded of a variable's own list, and of a list inside it, such as a row. */
export interface ListLimits {
  outer: number;
  inner: number;
}

/** Arrays are made for the judge's largest board. This much of one holds a small board with its padding. */
export function listLimits(longestSide: number): ListLimits {
  const inner = Math.max(longestSide + 3, 8);
  return { outer: inner ** 2, inner };
}

export type RecordedResult = Result & { steps: RecordedStep[] };

export class StepList {
  steps: RecordedStep[] = [];
  #characters = 0;

  /** Takes a step as JSON. Returns whether there is room for another. */
  add(json: string) {
    this.steps.push(JSON.parse(json));
    this.#characters += json.length;
    return this.steps.length < MOST_STEPS && this.#characters < MOST_CHARACTERS;
  }
}

/** How a recorded run has ended, beside the run that was `judged`. */
export function recordingEnd(
  fault: Fault | undefined,
  output: string,
  judged: Pick<JsRunResult, "output" | "ending">,
): RecordingEnd {
  if (fault?.kind === "timeout" || fault?.kind === "flood") return "cut";
  if (fault) return judged.ending === "crashed" ? "crashed" : "differed";
  return judged.ending === "finished" && output === judged.output ? "finished" : "differed";
}
