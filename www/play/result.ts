// A finished game in a few lines for a chat. They say how it went, and nothing of how it is done.

import type { SessionState } from "#types";
import { say } from "../page/page.ts";

/** More squares than this would wrap on a phone, and say nothing that the numbers do not. */
const MOST_SQUARES = 24;

/** A square for each move: green up to par, and orange beyond it. */
const squares = (moves: number, par: number) =>
  moves > MOST_SQUARES ? "" : "🟩".repeat(Math.min(moves, par)) + "🟧".repeat(Math.max(moves - par, 0));

/** A riddle gets no count, which would tell its answer. */
export function resultText(
  { game, status }: SessionState,
  { title, link, streak }: { title: string; link: string; streak: number },
) {
  if (!game) return "";
  const { moves, par, assists, isPerfect } = game;
  const score = par === undefined ? say("share.riddle-solved") : say(status?.rest ?? "");
  const notes = [
    assists.misses > 0 && par === undefined && `❌ ${say("game.misses", { count: assists.misses })}`,
    assists.hints > 0 && `💡 ${say("share.hinted", { count: assists.hints })}`,
    assists.hasPeeked && `👀 ${say("share.peeked")}`,
    streak > 1 && say("series.streak", { count: streak }),
  ];
  const lines = [
    `Peelback · ${title}`,
    par !== undefined && squares(moves, par),
    isPerfect ? `⭐ ${score}` : score,
    notes.filter(Boolean).join(" · "),
    link,
  ];
  return lines.filter(Boolean).join("\n");
}
