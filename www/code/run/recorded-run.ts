// A recorded run with the core's review of it, and what it holds at any step.

import type { CellHistory, PositionList, RecordedBoard, RecordedValue, Recording, Review } from "#types";

export interface ShownVariable {
  key: string;
  value: RecordedValue;
  /** Whether the step has changed it. */
  isNew: boolean;
}

/** The step of a run that is shown, and the way to show another. */
export interface RunPosition {
  run: RecordedRun;
  step: number;
  onStep(step: number): void;
}

/** The name in the source, from a key such as `check:row`. */
export const nameOf = (key: string) => key.slice(key.lastIndexOf(":") + 1);

const functionOf = (key: string) => key.slice(0, Math.max(key.lastIndexOf(":"), 0));

/** The last change to a cell, up to a step. */
export const lastChange = ({ changes }: CellHistory, step: number) => changes.findLast((change) => change.step <= step);

/** The changes that a line has made. What an overlay is filled with, or a variable starts the run with, is none. */
export const writes = ({ changes }: CellHistory) =>
  changes.filter(({ step, meaning }, index) => index > 0 || (step > 0 && meaning !== "blank"));

/** The grids that are always drawn: the program's copy of the picture, and its wildcards. */
export const mainGrids = ({ grid, wildcards }: RecordedBoard) => (wildcards ? [grid, wildcards] : [grid]);

export const itemsAt = ({ versions }: PositionList, step: number) =>
  versions.findLast(([from]) => from <= step)?.[1] ?? [];

export class RecordedRun {
  /** The steps that change a cell of the board or of its wildcards, in order. */
  readonly boardChanges: number[];
  #sourceLines;

  /** @param cases How many the input has. */
  constructor(
    readonly recording: Recording,
    readonly review: Review,
    readonly cases: number,
    source: string,
  ) {
    this.#sourceLines = source.split("\n");
    const changes = review.boards.flatMap(mainGrids).flatMap(({ cells }) => cells.flatMap(writes));
    this.boardChanges = [...new Set(changes.map(({ step }) => step))].sort((a, b) => a - b);
  }

  get lastStep() {
    return this.recording.steps.length - 1;
  }

  lineAt(step: number) {
    return this.recording.steps[step].line;
  }

  sourceAt(step: number) {
    return this.#sourceLines[this.lineAt(step) - 1]?.trim() ?? "";
  }

  boardAt(step: number) {
    return this.review.boards.findLast(({ firstStep }) => firstStep <= step);
  }

  /** The variables after a step. Those of its own function come first, and hide any others of the same name. */
  variablesAt(step: number): ShownVariable[] {
    const variables = new Map<string, ShownVariable>();
    for (const [index, { changes }] of this.recording.steps.slice(0, step + 1).entries()) {
      for (const [key, value] of changes) {
        if (value === undefined || value === null) variables.delete(key);
        else variables.set(key, { key, value, isNew: index === step });
      }
    }
    const isOwn = ({ key }: ShownVariable) => functionOf(key) === this.recording.steps[step].function;
    const all = [...variables.values()];
    const sorted = [...all.filter(isOwn), ...all.filter((variable) => !isOwn(variable))];
    return sorted.filter(({ key }, index) => sorted.findIndex((first) => nameOf(first.key) === nameOf(key)) === index);
  }
}
