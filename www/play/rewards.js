// What finished games earn: ticks, stars and a streak.

import { STAR } from "../page/icons.js";
import { complain } from "../page/notices.js";
import { TICK } from "../player/icons.js";
import { h, icon } from "../ui/dom.js";
import { streak, today } from "../workspace/calendar.js";
import { entryWith } from "../workspace/collection.js";
import { nextNumber, recentDateOf } from "../workspace/series.js";
import { award, awards } from "../workspace/store.js";

/** Notes a game that is over, if its puzzle is one of the page's own. @param {import("../workspace/sheet.js").Sheet} sheet */
async function reward({ session, issue, openedOn }) {
  const { game } = session.state;
  if (!game?.isOver || session.isLarge) return;
  if (issue?.number) {
    // Somebody's link to a later one does not skip those in between.
    if (issue.number === (await nextNumber(issue.grade)))
      await award(`endless:${issue.grade}`, { number: issue.number });
    return;
  }
  // A link can ask any puzzle as a riddle, which has no par to make.
  const isInPar = game.isPerfect && game.moves <= (session.board.answer()?.lowerBound ?? 0);
  const picture = session.board.picture();
  const entry = issue ? undefined : await entryWith(picture);
  if (entry) return award(`solved:${entry.id}`, { isPerfect: entry.game === "riddle" ? game.isPerfect : isInPar });
  const date = issue?.date ?? (await recentDateOf(picture));
  const isOnTime = issue ? issue.isOnTime : date === openedOn || date === today();
  if (date) await award(`daily:${date}`, { isPerfect: isInPar, isOnTime });
}

/** @param {import("../workspace/workspace.js").Workspace} workspace */
export function rewardGames(workspace) {
  const note = () => workspace.sheet && reward(workspace.sheet).catch(complain);
  workspace.view.addEventListener("solved", note);
  // The page may have been closed between the last move and its award.
  workspace.addEventListener("issue", note);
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
