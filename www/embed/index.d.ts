/** docs/command-line.md says which problem each is. */
export type Rules = import("#types").Rules;

export interface Size {
  rows: number;
  cols: number;
}

/** Counted from 0. */
export interface Cell {
  row: number;
  col: number;
}

/** A stroke or a trimino, by its top-left cell. A trimino's color, 1 to 4, stands for its letter. */
export interface Move extends Cell, Size {
  /** With fixed inks, the first of them. */
  color: number;
  /** Which of `stamps` made it, from 0. The printer's is always 0, and a full rectangle or a trimino has none. */
  stamp?: number;
}

/** Plain data, which can be written by hand. */
export interface Puzzle {
  rules: Rules;
  /** Row by row. Colors start at 1: white is 1 and black is 2. A hole in a chessboard is `null`. */
  cells: (number | null)[][];
  /** Needed for `bichrome` and `stamp`. */
  stamp?: Size | null;
  /**
   * Drawn stamps, each as rows of cells: `null` where untouched, 0 for the chosen ink, or a color. Needed where the
   * rules leave them free. Where stamps turn, each is followed by its three clockwise turns, which may be left out.
   */
  stamps?: (number | null)[][][];
  /** Where the rules leave it free: the color that the board starts with, if any. */
  paper?: number | null;
  /** For a chessboard that is all holes, whose cells cannot tell. */
  blackCorner?: boolean;
  title?: string;
  /** How to show colors, as `0xRRGGBB`. */
  palette?: { color: number; rgb: number }[];
}

export interface Solution {
  possible: boolean;
  /** The plan, in painting order. */
  moves: Move[];
  /** No plan has fewer moves. */
  lowerBound: number;
  /** If impossible: the peels, or the forced pieces, made before getting stuck. */
  partial: Move[];
  /** If impossible: cells that cannot all come out right. */
  witness: Cell[];
}

/** What the functions reject with. */
export interface PeelbackError extends Error {
  /** Such as `link.damaged`. */
  kind: string;
  /** The line of the text, from 1, if the fault has one. */
  line?: number;
}

/** Reads a judge's input, or a puzzle as people copy it: one puzzle for each case. */
export function parse(text: string, rules: Rules, options?: { stamp?: Size }): Promise<Puzzle[]>;

/**
 * The verdict, with a plan or a witness. The plan is `"short"` by default. `"quick"` is any valid plan, and `"fewest"`
 * searches on for up to about a minute.
 */
export function solve(puzzle: Puzzle, options?: { plan?: "quick" | "short" | "fewest" }): Promise<Solution>;

/** The code that follows `#` in a link. */
export function encode(puzzle: Puzzle): Promise<string>;

/** The puzzle in a code or in a whole link. */
export function decode(code: string): Promise<Puzzle>;
