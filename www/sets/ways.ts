import type { PuzzleInfo, Way } from "#types";

/**
 * The ways in which a set can ask for a puzzle, with the usual way first. A game of an impossible puzzle is always a
 * riddle, so asking to paint or to peel one would give its answer away.
 */
export function waysFor({ can, isPossible }: PuzzleInfo): Way[] {
  if (isPossible === false) return ["riddle", "watch"];
  return can.peel ? ["peel", "paint", "riddle", "watch"] : ["paint", "riddle", "watch"];
}
