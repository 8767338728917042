// What finished games earn: ticks, stars and a streak.

import { STAR } from "../page/icons.ts";
import { showError } from "../page/notices.ts";
import { TICK } from "../player/icons.ts";
import { h, icon } from "../ui/dom.ts";
import { streak, today } from "../workspace/calendar.ts";
import { entryWith } from "../workspace/gallery.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { nextNumber, recentDateOf } from "../workspace/series.ts";
import type { Award } from "../workspace/store.ts";
import { award, awards } from "../workspace/store.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** The gallery's or the daily puzzle that a sheet has, however it was opened, and the id of its award. */
async function identify({ session, series }: OpenPuzzle) {
  if (series) return series.date ? { id: `daily:${series.date}`, date: series.date } : undefined;
  if (session.isLarge) return undefined;
  const [picture, { isInGame }] = [session.handle.picture(), session.state];
  const entry = await entryWith(picture);
  if (entry) return { id: `solved:${entry.id}`, entry };
  const date = isInGame && (await recentDateOf(picture));
  return date ? { id: `daily:${date}`, date } : undefined;
}

/** Notes a game that is over, if its puzzle is one of the page's own. */
async function reward(sheet: OpenPuzzle) {
  const { session, series, openedOn } = sheet;
  const { game } = session.state;
  if (!game?.isOver) return;
  // Somebody's link to a later endless puzzle does not skip those in between.
  if (series?.number && series.number === (await nextNumber(series.grade)))
    return award(`endless:${series.grade}`, { number: series.number });
  if (series?.number) return;
  // A link can ask any puzzle as a riddle, which has no par to make.
  const isInPar = game.moves <= (session.handle.answer()?.lowerBound ?? 0);
  const { id, entry, date } = (await identify(sheet)) ?? {};
  if (!id) return;
  const isPerfect = game.isPerfect && (isInPar || entry?.game === "riddle") && !(await awards("helped:"))[id];
  const isOnTime = series ? series.isOnTime : date === openedOn || date === today();
  await award(id, { isPerfect, isOnTime });
}

/** The puzzles that `noteHelp` has dealt with, as they are between two edits. */
const noted: WeakSet<object> = new WeakSet();

/**
 * Notes for good that a puzzle's star is gone, since its solution is on the screen or a claim was wrong. The editor opens
 * on its starters for anyone to solve, so that look is not held against them.
 */
async function noteHelp(sheet: OpenPuzzle) {
  const { info, steppableReplay, state } = sheet.session;
  if (!(steppableReplay || state.game?.assists.misses || sheet.showsOthersWin) || noted.has(info)) return;
  noted.add(info);
  const { id, entry } = (await identify(sheet)) ?? {};
  if (id && (state.isInGame || !entry?.starter)) await award(`helped:${id}`, {});
}

export function rewardGames(workspace: Workspace) {
  const forSheet = (note: (sheet: OpenPuzzle) => Promise<void>) => () =>
    workspace.current && note(workspace.current).catch(showError);
  workspace.view.addEventListener("solved", forSheet(reward));
  workspace.view.addEventListener("screen", forSheet(noteHelp));
  // The page may have been closed between the last move and its award.
  workspace.addEventListener("issue", forSheet(reward));
}

/** A tick for a puzzle that is finished, or a star if that was perfect. */
export function badge(won?: Award) {
  if (!won) return "";
  const name = won.isPerfect ? "page.perfect" : "page.done";
  return h(
    "span.tick",
    { role: "img", "data-label": name, "data-perfect": !!won.isPerfect },
    icon(won.isPerfect ? STAR : TICK),
  );
}

/** The dailies that the reader has finished, by date, and the streak that follows from them. */
export async function standing() {
  const days = await awards("daily:");
  return { days, streak: streak(Object.keys(days).filter((date) => days[date]?.isOnTime)) };
}
