// A finished game in a few lines for a chat. They say how it went, and nothing of how it is done.

import { runOn } from "../core/jobs.ts";
import { say } from "../page/settings.ts";
import { linkTo } from "../page/site.ts";
import { LONGEST_CODE } from "../workspace/address.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { dailyRecord } from "../workspace/rewards.ts";

/** More squares than this would wrap on a phone, and say nothing that the numbers do not. */
const MOST_SQUARES = 24;

/** A square for each move: green up to par, and orange beyond it. */
const squares = (moves: number, par: number) =>
  moves > MOST_SQUARES ? "" : "🟩".repeat(Math.min(moves, par)) + "🟧".repeat(Math.max(moves - par, 0));

/** The link at the end opens a new game, and is left out if it is too long for a chat. */
export async function resultText({ session, series, title, rules }: OpenPuzzle) {
  const { game, status } = session.state;
  if (!game) return "";
  const code = series?.address ?? (await runOn("encode", session.handle.share("challenge")));
  const streak = series?.isOnTime ? (await dailyRecord()).streak : 0;
  const { moves, par, assists, isPerfect } = game;
  // A riddle gets no count, which would tell its answer.
  const score = par === undefined ? say("share.riddle-solved") : say(status?.rest ?? "");
  const notes = [
    assists.misses > 0 && par === undefined && `❌ ${say("game.misses", { count: assists.misses })}`,
    assists.hints > 0 && `💡 ${say("share.hinted", { count: assists.hints })}`,
    assists.hasPeeked && `👀 ${say("share.peeked")}`,
    streak > 1 && say("series.streak", { count: streak }),
  ];
  const lines = [
    `Peelback · ${title || say(`page.rules.${rules}`)}`,
    par !== undefined && squares(moves, par),
    isPerfect ? `⭐ ${score}` : score,
    notes.filter(Boolean).join(" · "),
    code.length < LONGEST_CODE && linkTo(code),
  ];
  return lines.filter(Boolean).join("\n");
}
