// Puts the parts of a player together.

import "./board.ts";
import "./cell-table.ts";
import "./listing.ts";
import "./move-list.ts";
import "./picture.ts";
import { html } from "../ui/html.ts";
import { boardButtons, isLongBoard } from "./board-buttons.ts";
import { gameBar } from "./game-bar.ts";
import { proof } from "./proof.ts";
import { stampTray } from "./stamps.ts";
import { tools } from "./tools.ts";
import { transport } from "./transport.ts";
import { status, verdict } from "./verdict.ts";
import type { View } from "./view.ts";

/** Whether the target picture is shown. The playground and a small figure have it only for moves that may miss it. */
export function hasTarget({ session, display, isPage }: View) {
  const { replay, game } = session.state;
  if (session.mode === "draw" || !session.info.can.peel) return false;
  if (game) return !game.isPeel && !game.isWon;
  return !((display.fit || isPage) && (replay?.isPeel || replay?.canReverse));
}

/** Drawn stamps lie under the board. A game has its stamp beside the score, and the playground in its title. */
function hasTrayUnderBoard({ session, isPage, isPresenting }: View) {
  return !session.state.game && session.info.setup.stamps.length > (isPage && !isPresenting ? 1 : 0);
}

/** The sentence under the board. Steps that change faster than anyone can read share one sentence. */
function sentenceOf({ session, display }: View) {
  const { narration, replay, game, why } = session.state;
  if (!session.playback.isPlaying) return narration;
  if (game?.isPeel) return "game.repainting";
  const isStory = display.story && session.info.can.peel && !replay?.textbook && !why;
  if (!narration || !isStory) return narration;
  if (replay?.isPeel) return "story.peel";
  return replay?.hasPile && !session.handle.isZoomed() ? "story.paint" : "story.paint-no-pile";
}

function narration(view: View) {
  const { session, say } = view;
  const { isPlaying } = session.playback;
  const sentence = sentenceOf(view);
  return html`
    <p class="narration" aria-live=${isPlaying && session.steppableReplay ? "off" : "polite"}>
      ${sentence ? say(sentence) : session.state.caption}
    </p>
  `;
}

function board(view: View) {
  // Here the buttons at the board's edge appear rarely or never, so they get no room of their own.
  const isFullWidth =
    view.isBoardOnly || (view.isPage && view.session.mode !== "replay" && !isLongBoard(view.session.info));
  const hasListing = !!view.session.state.replay?.textbook && view.display.code !== undefined;
  return html`
    <div class="bench">
      <div class="stage" ?data-full-width=${isFullWidth} ?data-tray=${hasTrayUnderBoard(view)}>
        <peelback-board .view=${view}></peelback-board>
        ${hasTrayUnderBoard(view) && stampTray(view)}
        ${!view.isBoardOnly && boardButtons(view)}
      </div>
      ${hasListing && html`<peelback-listing .view=${view}></peelback-listing>`}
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
