// What finished games earn: ticks, stars and a streak.

import type { PuzzleInfo } from "#types";
import { changeSettings, settings } from "../page/settings.ts";
import { streak, today } from "./calendar.ts";
import type { OpenPuzzle } from "./open-puzzle.ts";
import { nextNumber, recentDateOf } from "./series.ts";
import { award, awards } from "./store.ts";

/** The id of the award for a puzzle of the path or a daily, however that was opened, and a daily's date. */
async function awardFor({ session, series, galleryEntry }: OpenPuzzle): Promise<{ id?: string; date?: string }> {
  if (!series && galleryEntry) return { id: `solved:${galleryEntry.id}` };
  const mayBeDaily = session.state.isInGame && !session.isLarge;
  const date = series ? series.date : mayBeDaily && (await recentDateOf(session.handle.picture()));
  return date ? { id: `daily:${date}`, date } : {};
}

/** Records a game that is over, if its puzzle is one of Peelback's own. */
export async function rewardGame(puzzle: OpenPuzzle) {
  const { session, series, galleryEntry, openedOn } = puzzle;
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
  const { id, date } = await awardFor(puzzle);
  if (!id) return;
  const isPerfect = game.isPerfect && (isInPar || galleryEntry?.game === "riddle") && !(await awards("helped:"))[id];
  const isOnTime = series ? series.isOnTime : date === openedOn || date === today();
  await award(id, { isPerfect, isOnTime });
}

/** The puzzles that `noteAssists` has dealt with, as they are between two edits. */
const noted = new WeakSet<PuzzleInfo>();

/**
 * Records for good that a puzzle's star is gone, since its solution is on the screen or a claim was wrong. Draw opens
 * on its starting pictures for anyone to solve, so solving one of those there does not count.
 */
export async function noteAssists(puzzle: OpenPuzzle) {
  const { info, steppableReplay, state } = puzzle.session;
  if (!(steppableReplay || state.game?.assists.misses || puzzle.showsOthersWin) || noted.has(info)) return;
  noted.add(info);
  const isExempt = !state.isInGame && puzzle.galleryEntry?.starter;
  const { id } = await awardFor(puzzle);
  if (id && !isExempt) await award(`helped:${id}`, {});
}

/** The dailies that the user has finished, by date, and the streak that follows from them. */
export async function dailyRecord() {
  const days = await awards("daily:");
  return { days, streak: streak(Object.keys(days).filter((date) => days[date]?.isOnTime)) };
}
