// The controls of a game.

import { button, h, set } from "../ui/dom.js";
import { FLAG, HINT, NEVER, PLAY, RESTART, TURN, UNDO } from "./icons.js";

/** @param {import("./view.js").View} view */
export function gameBar(view) {
  /** @param {import("./session.js").Command} command */
  const moving = (command) => () => view.session.move(command);
  const reveal = () => view.session.watch((board) => board.giveUp());
  const undo = button(
    "ui.undo",
    moving((board) => board.undo()),
    UNDO,
  );
  const restart = button(
    "game.restart",
    moving((board) => board.restart()),
    RESTART,
  );
  const turn = button("game.turn", view.stage.tray.cycle, TURN);
  const hint = button("game.hint", () => view.session.hint().catch(view.session.report), HINT);
  const call = button(
    "game.call",
    moving((board) => board.call()),
    NEVER,
  );
  const giveUp = button("game.give-up", reveal, FLAG);
  const solution = button("game.solution", reveal, PLAY);
  const proof = button("game.proof", reveal, PLAY);
  const element = h("div.game.kit", {}, undo, restart, turn, hint, call, giveUp, solution, proof);

  function update() {
    const { state, info, stamp } = view.session;
    element.hidden = !state.game || view.frame.hidesControls;
    if (!state.game) return;
    const { isOver, isWon } = state.game;
    set(undo, { "aria-disabled": !state.canUndo });
    set(turn, { hidden: isOver || !info.can.turnPiece, "aria-pressed": stamp === 1 });
    hint.hidden = isOver || view.frame.hidesHints;
    call.hidden = giveUp.hidden = isOver;
    solution.hidden = !isWon;
    proof.hidden = !isOver || isWon;
  }

  return { element, update };
}
