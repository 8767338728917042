// The controls of a game.

import { repeat } from "lit/directives/repeat.js";
import type { DisplayOptions, GameState } from "#types";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { FIRST, FLAG, HINT, NEVER, PLAY, RESTART, TICK, UNDO } from "./icons.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

export interface GameAction {
  /** The locale key of its label. */
  key: string;
  icon: string;
  run(): unknown;
  /** On a phone, the playground has a `secondary` action in its menu and not under the board. */
  rank?: "suggested" | "secondary";
  isUnavailable?: boolean;
}

/** What the player can do at this point of a game. */
export function gameActions(session: Session, game: GameState, { hidesHints }: DisplayOptions): GameAction[] {
  const undo = { key: "ui.undo", icon: UNDO, run: () => session.move((handle) => handle.undo()) };
  const restart = { key: "game.restart", icon: RESTART, run: () => session.move((handle) => handle.restart()) };
  const goBack = { key: "game.go-back", icon: FIRST, run: () => session.move((handle) => handle.goBackToPar()) };
  const claim = { key: "game.call", icon: NEVER, run: () => session.move((handle) => handle.claimImpossible()) };
  const giveUp = { key: "game.give-up", icon: FLAG, run: () => session.giveUp(), rank: "secondary" } as const;
  const hint = hidesHints ? [] : [{ key: "game.hint", icon: HINT, run: () => session.hint().catch(session.report) }];

  if (game.isWon) {
    return [
      { ...undo, rank: "secondary" },
      { ...restart, key: "game.again", rank: game.isFinished ? "secondary" : "suggested" },
      { key: "game.repaint", icon: PLAY, run: () => session.playback.repaint(), rank: "secondary" },
      { ...giveUp, key: "game.solution" },
    ];
  }
  if (game.isOver) {
    return [
      { ...undo, rank: "secondary" },
      { ...restart, rank: "secondary" },
      { ...giveUp, key: "game.proof", icon: PLAY, rank: undefined },
    ];
  }
  if (game.isClaiming) {
    return [
      { ...undo, key: "ui.cancel" },
      { ...claim, key: "game.claim", icon: TICK, rank: "suggested" },
      ...hint,
      giveUp,
    ];
  }
  if (game.lostParAt) {
    // "Go back" takes the place of Undo, so that Hint stays under the finger.
    return [
      { ...goBack, rank: "suggested" },
      ...hint,
      { ...restart, rank: "secondary" },
      giveUp,
      { ...undo, rank: "secondary" },
    ];
  }
  return [
    { ...undo, isUnavailable: !session.state.canUndo },
    ...hint,
    ...(game.isRiddle ? [claim] : []),
    { ...restart, rank: "secondary" },
    giveUp,
  ];
}

export function gameBar({ session, say, display }: View, game: GameState) {
  const actionButton = ({ key, icon, run, rank, isUnavailable }: GameAction) =>
    button(say(key), run, { icon, class: rank, isUnavailable });
  return html`<div class="game">${repeat(gameActions(session, game, display), ({ key }) => key, actionButton)}</div>`;
}
