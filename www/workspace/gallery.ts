// The puzzles in www/gallery, in the order of the path.

import entries from "#gallery";
import type { Rules } from "#types";
import { runHere } from "../core/jobs.ts";
import type { Session } from "../player/session.ts";
import { isSame } from "./open-puzzle.ts";

export interface Entry {
  /** The name of its file, and of its title in the locales. */
  id: string;
  rules: Rules;
  /** The fewest moves, or null if it is impossible. */
  par: number | null;
  /** What its stretch of the path is about, as the locales name that. */
  idea: string;
  /** Painting or peeling in par, or finding out whether it is possible. */
  game: "paint" | "peel" | "riddle";
  /** Whether its rule set opens with it. */
  starter?: boolean;
  text: string;
}

export { entries };

export const ruleSets = () => runHere("ruleSets", []);

/** The rule set of this name, or else the one for a first visit. */
export async function rulesNamed(wanted: string | undefined) {
  const all = await ruleSets();
  return (all.find(({ name }) => name === wanted) ?? all.find(({ isDefault }) => isDefault) ?? all[0]).name;
}

export const puzzleOf = async ({ text, rules }: Entry) => (await runHere("parse", [text, rules, null]))[0];

/** The entry that has a session's puzzle, however that was opened. */
export const identify = async (session: Session) => (session.isLarge ? undefined : entryWith(session.handle.picture()));

/** @param picture A packed puzzle. */
export async function entryWith(picture: Uint8Array): Promise<Entry | undefined> {
  const puzzles = await Promise.all(entries.map(puzzleOf));
  return entries[puzzles.findIndex((puzzle) => isSame(puzzle, picture))];
}

/** The picture that a rule set opens with. */
export const starter = (rules: Rules) =>
  puzzleOf(entries.find((entry) => entry.starter && entry.rules === rules) as Entry);

const GAMES = { paint: "mode=play-paint", peel: "mode=play-peel", riddle: "mode=play-peel&exercise" };

/** The link that plays an entry. */
export const linkOf = async (entry: Entry) =>
  `${await runHere("encode", [await puzzleOf(entry)])}&${GAMES[entry.game]}`;
