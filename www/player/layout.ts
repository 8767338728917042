// Puts the parts of a player together.

import "./board.ts";
import "./cell-table.ts";
import "./listing.ts";
import "./move-list.ts";
import "./picture.ts";
import { html } from "../ui/html.ts";
import { boardButtons, isLongBoard } from "./board-buttons.ts";
import { gameBar } from "./game-bar.ts";
import { narration } from "./narration.ts";
import { proof } from "./proof.ts";
import { stampTray } from "./stamps.ts";
import { tools } from "./tools.ts";
import { transport } from "./transport.ts";
import { status, verdict } from "./verdict.ts";
import type { Shown, View } from "./view.ts";

/** Whether the target picture is shown. The playground and a small figure have it only for moves that may miss it. */
export function hasTarget({ session, display, isPage }: Shown) {
  const { replay, game } = session.state;
  if (session.mode === "draw" || !session.info.can.peel) return false;
  if (game) return !game.isPeel && !game.isWon;
  return !((display.fit || isPage) && (replay?.isPeel || replay?.canReverse));
}

/** Drawn stamps lie under the board. A game has its stamp beside the score, and the playground in its title. */
export function hasTrayUnderBoard({ session, isPage, isPresenting }: Shown) {
  return !session.state.game && session.info.setup.stamps.length > (isPage && !isPresenting ? 1 : 0);
}

export const hasListing = ({ session, display }: Shown) =>
  !!session.state.replay?.textbook && display.code !== undefined;

function board(view: View) {
  // Here the buttons at the board's edge appear rarely or never, so they get no room of their own.
  const isFullWidth =
    view.isBoardOnly || (view.isPage && view.session.mode !== "replay" && !isLongBoard(view.session.info));
  return html`
    <div class="bench">
      <div class="stage" ?data-full-width=${isFullWidth} ?data-tray=${hasTrayUnderBoard(view)}>
        <peelback-board .view=${view}></peelback-board>
        ${hasTrayUnderBoard(view) && stampTray(view)}
        ${!view.isBoardOnly && boardButtons(view)}
      </div>
      ${hasListing(view) && html`<peelback-listing .view=${view}></peelback-listing>`}
    </div>
    <peelback-cells .view=${view}></peelback-cells>
  `;
}

const score = (view: View) => html`
  <div class="score">
    ${stampTray(view)}
    <div ?hidden=${view.display.hidesControls}>${status(view)}</div>
    <slot name="tip"></slot>
  </div>
`;

/**
 * The playground fills the slots.
 * @param playgroundLink Where the puzzle opens in the playground.
 */
export function layout(view: View, playgroundLink: string | undefined) {
  if (view.isBoardOnly) return board(view);
  const { session, display, say } = view;
  const { game } = session.state;
  const title = !view.isPage && session.handle.title();
  const hasControls = !display.hidesControls;
  const replay = hasControls && !!session.steppableReplay?.steps && session.steppableReplay;
  return html`
    ${title && html`<p class="title">${title}</p>`}
    ${view.isPage && html`<slot name="title"></slot>`}
    ${game && score(view)}
    ${board(view)}
    ${tools(view)}
    <div class="foot">
      ${hasTarget(view) && html`<peelback-target .view=${view}></peelback-target>`}
      ${narration(view)}
      ${replay && transport(view, replay)}
    </div>
    <div class="side">
      <slot name="fields"></slot>
      ${game ? hasControls && gameBar(view, game) : !view.hidesVerdict && verdict(view)}
      ${hasControls && proof(view)}
      <slot name="side"></slot>
      ${replay && html`<peelback-moves .view=${view}></peelback-moves>`}
      ${playgroundLink && html`<a class="open" href=${playgroundLink} target="_blank" rel="noopener">${say("ui.open")}</a>`}
    </div>
  `;
}
