// What finished games earn: ticks, stars and a streak.

import type { PuzzleInfo } from "#types";
import { changeSettings, settings } from "../page/settings.ts";
import { longestStreak, streak, today } from "./calendar.ts";
import type { OpenPuzzle } from "./open-puzzle.ts";
import { awardIdOf, type OpenSet } from "./open-set.ts";
import { noteSolutionSeenIfInSet } from "./seen-solutions.ts";
import { nextNumber, recentDateOf } from "./series.ts";
import { award, awards } from "./store.ts";

/** The id of a puzzle's award, and a daily's date. A daily or a gallery puzzle has one however it was opened. */
async function awardFor(puzzle: OpenPuzzle): Promise<{ id?: string; date?: string }> {
  const { session, series, galleryEntry, setEntry } = puzzle;
  if (setEntry && setEntry.way !== "watch") return { id: await awardIdOf(setEntry) };
  if (!series && galleryEntry) return { id: `solved:${galleryEntry.id}` };
  const mayBeDaily = session.state.isInGame && !session.isLarge;
  const date = series ? series.date : mayBeDaily && (await recentDateOf(session.handle.picture()));
  return date ? { id: `daily:${date}`, date } : {};
}

/** Records a game that is over, if its puzzle is one of Peelback's own or is in a set. */
export async function rewardGame(puzzle: OpenPuzzle) {
  const { session, series, setEntry, openedOn } = puzzle;
  const { game } = session.state;
  if (!game?.isOver) return;
  if (!settings.hasLearned) changeSettings({ hasLearned: true });
  if (series?.number) {
    // Somebody's link to a later endless puzzle does not skip those in between.
    const isNext = series.number === (await nextNumber(series.grade));
    return isNext ? award(`endless:${series.grade}`, { number: series.number }) : undefined;
  }
  // A link can ask any puzzle as a riddle, which has no par to make.
  const isInPar = game.moves <= (session.handle.answer()?.lowerBound ?? 0);
  const finish = puzzle.isSetGame && puzzle.gameCode();
  const { id, date } = await awardFor(puzzle);
  if (!id) return;
  const isPerfect = game.isPerfect && (isInPar || setEntry?.way === "riddle") && !(await awards("helped:"))[id];
  const isOnTime = series ? series.isOnTime : date === openedOn || date === today();
  await award(id, { isPerfect, isOnTime, best: finish ? { code: await finish, moves: game.moves } : undefined });
}

/** The puzzles that `noteAssists` has dealt with, as they are between two edits. */
const noted = new WeakSet<PuzzleInfo>();

/**
 * Records for good that a puzzle's star is gone, since its solution is on the screen or a claim was wrong. Draw opens
 * on its starting pictures for anyone to solve, so solving one of those there does not count.
 */
export async function noteAssists(puzzle: OpenPuzzle) {
  const { info, steppableReplay, state, handle, isLarge } = puzzle.session;
  if (!(steppableReplay || state.game?.assists.misses || puzzle.showsOthersWin) || noted.has(info)) return;
  noted.add(info);
  const isExempt = !state.isInGame && puzzle.galleryEntry?.starter;
  const isOutsideGame = !state.isInGame || puzzle.showsOthersWin;
  const seen = isOutsideGame && !isLarge && noteSolutionSeenIfInSet(handle.picture());
  const { id } = await awardFor(puzzle);
  await Promise.all([seen, id && !isExempt && award(`helped:${id}`, {})]);
}

/** The award for each puzzle of a set. A puzzle that is only watched has none. */
export async function awardsOf({ entries }: OpenSet) {
  const won = await awards("solved:");
  return Promise.all(
    entries.map(async (entry) =>
      entry.way === "watch" ? undefined : won[(await awardIdOf(entry)).slice("solved:".length)],
    ),
  );
}

/** The dailies that the user has finished, by date, and the streaks that follow from them. */
export async function dailyRecord() {
  const days = await awards("daily:");
  const onTime = Object.keys(days).filter((date) => days[date]?.isOnTime);
  return { days, streak: streak(onTime), longest: longestStreak(onTime) };
}
