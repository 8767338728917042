// Which puzzles of sets the user has seen solved outside their games: in a key, in somebody's result, or in Draw.
// A game of such a puzzle in a set counts as played after a look at the solution.

import { runOn } from "../core/jobs.ts";
import { areEqual } from "../ui/equal.ts";
import { OpenSet } from "./open-set.ts";
import { award, awards } from "./store.ts";

export async function noteSolutionSeen(picture: Uint8Array) {
  await award(`seen:${await runOn("encode", picture)}`, {});
}

/** Any picture can be solved in Draw, so a look there is recorded only for the puzzles of saved sets. */
export async function noteSolutionSeenIfInSet(picture: Uint8Array) {
  const entries = (await OpenSet.saved()).flatMap((set) => set?.entries ?? []);
  if (entries.some(({ puzzle }) => areEqual(puzzle, picture))) await noteSolutionSeen(picture);
}

/** @param code The code of the picture. */
export const hasSeenSolution = async (code: string) => code in (await awards("seen:"));
