import type { Move, Solution } from "./index.js";

export interface PeelbackPlayerEventMap extends Omit<HTMLElementEventMap, "error"> {
  ready: CustomEvent<null>;
  /** `move` has led to this step. Where the textbook has a queue, `queue` holds the corners of the windows that wait. */
  step: CustomEvent<{
    step: number;
    mode: "peel" | "paint";
    move: Move | null;
    queue?: { row: number; col: number }[];
  }>;
  /** The reader has finished a game, with these moves in the order they were made, or has shown it impossible. */
  solved: CustomEvent<{ possible: boolean; moves: Move[] }>;
  error: CustomEvent<{ kind: string; message: string }>;
}

export type PeelbackPlayer = {
  /** The moves done, in the mode's own direction. */
  get step(): number;
  set step(step: number | "last");
  readonly steps: number;
  readonly solution: Solution | null;
  play(): void;
  pause(): void;
  addEventListener<Type extends keyof PeelbackPlayerEventMap>(
    type: Type,
    listener: (event: PeelbackPlayerEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "peelback-player": PeelbackPlayer;
  }
}
