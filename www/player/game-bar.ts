// The controls of a game.

import type { GameState } from "#types";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { FLAG, HINT, NEVER, PLAY, RESTART, TICK, TURN, UNDO } from "./icons.ts";
import { selectNextStamp } from "./stamps.ts";
import type { View } from "./view.ts";

export function gameBar({ session, say, display }: View, game: GameState) {
  const { isOver, isWon, isClaiming, isRiddle } = game;
  const isPlaying = !isOver && !isClaiming;
  const canTurn = isPlaying && session.info.can.turnPiece;
  const isOverPar = game.moves > (game.par ?? Infinity);
  const undo = () => session.move((handle) => handle.undo());
  const restart = () => session.move((handle) => handle.restart());
  const claim = () => session.move((handle) => handle.claimImpossible());
  const hint = () => session.hint().catch(session.report);
  const giveUp = () => session.giveUp();

  return html`
    <div class="game kit">
      ${!isClaiming && button(say("ui.undo"), undo, { icon: UNDO, isUnavailable: !session.state.canUndo })}
      ${isClaiming && button(say("ui.cancel"), undo, { icon: UNDO })}
      ${!isClaiming && !isWon && button(say("game.restart"), restart, { icon: RESTART })}
      ${isWon && button(say("game.again"), restart, { icon: RESTART, class: isOverPar ? "suggested" : undefined })}
      ${canTurn && button(say("game.turn"), () => selectNextStamp(session), { icon: TURN, isPressed: session.stamp === 1 })}
      ${!isOver && !display.hidesHints && button(say("game.hint"), hint, { icon: HINT })}
      ${isPlaying && isRiddle && button(say("game.call"), claim, { icon: NEVER })}
      ${isClaiming && button(say("game.claim"), claim, { icon: TICK, class: "suggested" })}
      ${!isOver && button(say("game.give-up"), giveUp, { icon: FLAG })}
      ${isWon && button(say("game.repaint"), () => session.playback.repaint(), { icon: PLAY })}
      ${isWon && button(say("game.solution"), giveUp, { icon: FLAG })}
      ${isOver && !isWon && button(say("game.proof"), giveUp, { icon: PLAY })}
    </div>
  `;
}
