// What finished games earn: ticks, stars and a streak.

import { STAR } from "../page/icons.js";
import { complain } from "../page/notices.js";
import { TICK } from "../player/icons.js";
import { h, icon } from "../ui/dom.js";
import { streak, today } from "../workspace/calendar.js";
import { entryWith } from "../workspace/gallery.js";
import { nextNumber, recentDateOf } from "../workspace/series.js";
import { award, awards } from "../workspace/store.js";

/** @typedef {import("../workspace/open-puzzle.js").Sheet} Sheet */

/** The gallery's or the daily puzzle that a sheet has, however it was opened, and the id of its award. @param {Sheet} sheet */
async function identify({ session, issue }) {
  if (issue) return issue.date ? { id: `daily:${issue.date}`, date: issue.date } : undefined;
  if (session.isLarge) return undefined;
  const [picture, { isInGame }] = [session.board.picture(), session.state];
  const entry = await entryWith(picture);
  if (entry) return { id: `solved:${entry.id}`, entry };
  const date = isInGame && (await recentDateOf(picture));
  return date ? { id: `daily:${date}`, date } : undefined;
}

/** Notes a game that is over, if its puzzle is one of the page's own. @param {Sheet} sheet */
async function reward(sheet) {
  const { session, issue, openedOn } = sheet;
  const { game } = session.state;
  if (!game?.isOver) return;
  // Somebody's link to a later endless puzzle does not skip those in between.
  if (issue?.number && issue.number === (await nextNumber(issue.grade)))
    return award(`endless:${issue.grade}`, { number: issue.number });
  if (issue?.number) return;
  // A link can ask any puzzle as a riddle, which has no par to make.
  const isInPar = game.moves <= (session.board.answer()?.lowerBound ?? 0);
  const { id, entry, date } = (await identify(sheet)) ?? {};
  if (!id) return;
  const isPerfect = game.isPerfect && (isInPar || entry?.game === "riddle") && !(await awards("helped:"))[id];
  const isOnTime = issue ? issue.isOnTime : date === openedOn || date === today();
  await award(id, { isPerfect, isOnTime });
}

/** The puzzles that `noteHelp` has dealt with, as they are between two edits. @type {WeakSet<object>} */
const noted = new WeakSet();

/**
 * Notes for good that a puzzle's star is gone, since its solution is on the screen or a claim was wrong. The editor opens
 * on its starters for anyone to solve, so that look is not held against them.
 * @param {Sheet} sheet
 */
async function noteHelp(sheet) {
  const { info, lesson, state } = sheet.session;
  if (!(lesson || state.game?.assists.misses || sheet.showsOthersWin) || noted.has(info)) return;
  noted.add(info);
  const { id, entry } = (await identify(sheet)) ?? {};
  if (id && (state.isInGame || !entry?.starter)) await award(`helped:${id}`, {});
}

/** @param {import("../workspace/workspace.js").Workspace} workspace */
export function rewardGames(workspace) {
  /** @param {(sheet: Sheet) => Promise<void>} note */
  const forSheet = (note) => () => workspace.sheet && note(workspace.sheet).catch(complain);
  workspace.view.addEventListener("solved", forSheet(reward));
  workspace.view.addEventListener("screen", forSheet(noteHelp));
  // The page may have been closed between the last move and its award.
  workspace.addEventListener("issue", forSheet(reward));
}

/** A tick for a puzzle that is finished, or a star if that was perfect. @param {import("../workspace/store.js").Award} [won] */
export function badge(won) {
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
