// The controls of a game, and what it says.

import { button, h, set } from "../ui/dom.js";
import { FLAG, HINT, NEVER, PLAY, RESTART, TURN, UNDO } from "./icons.js";

/** @param {import("./view.js").View} view */
export function gameBar(view) {
  const game = () => /** @type {import("./game.js").Game} */ (view.session.game);
  const undo = button("ui.undo", () => game().undo(), UNDO);
  const restart = button("game.restart", () => game().restart(), RESTART);
  const turn = button("game.turn", () => game().turn(), TURN);
  const hint = button("game.hint", () => game().hint().catch(view.session.report), HINT);
  const call = button("game.call", () => game().call(), NEVER);
  const giveUp = button("game.give-up", () => game().reveal().catch(view.session.report), FLAG);
  const solution = button("game.solution", () => game().reveal().catch(view.session.report), PLAY);
  const element = h("div.game.kit", {}, undo, restart, turn, hint, call, giveUp, solution);

  /** The first word of the status, the rest of it, and its tone. @returns {[string, string, string?]} */
  function describe() {
    const { session, options, say } = view;
    const { position, isOver, isPeel } = game();
    const count = position.moves;
    if (isOver && position.standing !== "won") return [say("ui.impossible"), say("game.proved"), "good"];
    const made = say(isPeel ? "game.peels" : session.info.isPicture ? "game.strokes" : "game.pieces", { count });
    // In an exercise, a best plan would give the verdict away.
    const best =
      (options.exercise && !isOver) || session.best === undefined
        ? undefined
        : Math.min(session.best, isOver ? count : Infinity);
    const parts = [made];
    if (options.par !== undefined) parts.push(say("game.par", { count: options.par }));
    if (isOver && best === count) parts.splice(1, 0, say("game.is-best"));
    else if (best !== undefined) parts.push(say("game.best", { count: best }));
    return isOver ? [say("game.won"), parts.join(" · "), "good"] : ["", parts.join(" · ")];
  }

  /** What the game has just said, or else the rule. */
  function narrate() {
    const { session, say } = view;
    const { position, hasCalled, isPeel } = game();
    if (hasCalled) return say(session.info.isPicture ? (session.answer?.why ?? "game.stuck") : "game.no-tiling");
    if (position.standing !== "playing")
      return say(position.standing === "stuck" ? "game.stuck" : isPeel ? "end.peeled" : "end.painted");
    const { stamp } = session.info.setup;
    return say(
      position.said ?? (isPeel ? "game.how-peel" : session.info.isPicture ? "game.how-paint" : "game.how-lay"),
      { ...stamp },
    );
  }

  function update() {
    element.hidden = view.session.mode !== "play" || !view.options.controls;
    if (element.hidden) return;
    const { isOver, position, turned } = game();
    set(undo, { "aria-disabled": !position.canUndo });
    set(turn, { hidden: isOver || view.session.info.isPicture, "aria-pressed": turned });
    hint.hidden = isOver || !view.options.hints;
    call.hidden = giveUp.hidden = isOver;
    solution.hidden = !isOver;
  }

  return { element, update, describe, narrate };
}
