// What finished games earn: ticks, stars and a streak.

import { streak } from "../workspace/calendar.js";
import { identify } from "../workspace/collection.js";
import { award, awards } from "../workspace/store.js";

/** Notes a game that is over, if its puzzle is one of the page's own. @param {import("../workspace/sheet.js").Sheet} sheet */
export async function reward({ session, issue }) {
  const { game } = session.state;
  if (!game?.isOver) return;
  const { isPerfect } = game;
  if (issue?.date) return award(`daily:${issue.date}`, { isPerfect, isOnTime: issue.isOnTime });
  if (issue) return award(`endless:${issue.grade}`, { number: issue.number });
  const entry = await identify(session);
  if (entry) await award(`solved:${entry.id}`, { isPerfect });
}

/** The dailies that the reader has finished, by date, and the streak that follows from them. */
export async function standing() {
  const days = await awards("daily:");
  return { days, streak: streak(Object.keys(days).filter((date) => days[date]?.isOnTime)) };
}
