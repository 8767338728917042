// The controls of a game.

import type { GameState } from "#types";
import { button, h, set } from "../ui/dom.ts";
import { FLAG, HINT, NEVER, PLAY, RESTART, TICK, TURN, UNDO } from "./icons.ts";
import type { View } from "./view.ts";

export function gameBar(view: View) {
  const moving = (key: string, command: "undo" | "restart" | "claimImpossible", path: string) =>
    button(key, () => view.session.move((handle) => handle[command]()), path);
  const reveal = () => {
    view.session.move((handle) => handle.giveUp());
    view.session.playback.play();
  };
  const undo = moving("ui.undo", "undo", UNDO);
  const cancel = moving("ui.cancel", "undo", UNDO);
  const restart = moving("game.restart", "restart", RESTART);
  const again = moving("game.again", "restart", RESTART);
  const turn = button("game.turn", view.stage.tray.cycle, TURN);
  const hint = button("game.hint", () => view.session.hint().catch(view.session.report), HINT);
  const call = moving("game.call", "claimImpossible", NEVER);
  const claim = set(moving("game.claim", "claimImpossible", TICK), { "data-invites": true });
  const giveUp = button("game.give-up", reveal, FLAG);
  const repaint = button("game.repaint", () => view.session.playback.repaint(), PLAY);
  const solution = button("game.solution", reveal, FLAG);
  const proof = button("game.proof", reveal, PLAY);
  const buttons = [undo, cancel, restart, again, turn, hint, call, claim, giveUp, repaint, solution, proof];
  const element = h("div.game.kit", {}, ...buttons);

  function offered({ isOver, isWon, isClaiming, isRiddle }: GameState) {
    if (isOver) return isWon ? [undo, again, repaint, solution] : [undo, restart, proof];
    const help = [!view.display.hidesHints && hint, giveUp];
    if (isClaiming) return [cancel, claim, ...help];
    return [undo, restart, view.session.info.can.turnPiece && turn, isRiddle && call, ...help];
  }

  function update() {
    const { game, canUndo } = view.session.state;
    element.hidden = !game || view.display.hidesControls;
    if (!game) return;
    const shown = offered(game);
    for (const each of buttons) each.hidden = !shown.includes(each);
    set(undo, { "aria-disabled": !canUndo });
    set(turn, { "aria-pressed": view.session.stamp === 1 });
    set(again, { "data-invites": game.moves > (game.par ?? Infinity) });
  }

  return { element, update };
}
