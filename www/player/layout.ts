// Puts the parts of a player together.

import "./board.ts";
import "./cell-table.ts";
import "./listing.ts";
import "./move-list.ts";
import "./picture.ts";
import { html } from "../ui/html.ts";
import { boardButtons } from "./board-buttons.ts";
import { gameBar } from "./game-bar.ts";
import { stamps } from "./stamps.ts";
import { tools } from "./tools.ts";
import { transport } from "./transport.ts";
import { verdict, verdictDetails } from "./verdict.ts";
import type { View } from "./view.ts";

/** Whether the target picture is shown. A small figure has it only for moves that miss the target. */
export function hasTarget({ session, display }: View) {
  const { replay } = session.state;
  const isOnBoard = display.fit && (replay?.isPeel || replay?.canReverse);
  return session.mode !== "draw" && session.info.can.peel && !isOnBoard;
}

function narration({ session, say, display }: View) {
  const { narration, replay, why } = session.state;
  const { isPlaying } = session.playback;
  // A story changes steps faster than anyone can read, so while it runs it has one sentence for each stage.
  const isStory = isPlaying && display.story && session.info.can.peel && !replay?.textbook && !why;
  const stage = replay?.isPeel
    ? "story.peel"
    : replay?.hasPile && !session.handle.isZoomed()
      ? "story.paint"
      : "story.paint-no-pile";
  const sentence = narration && isStory ? stage : narration;
  return html`
    <p class="narration" aria-live=${isPlaying && session.steppableReplay ? "off" : "polite"}>
      ${sentence ? say(sentence) : display.caption}
    </p>
  `;
}

/** @param playgroundLink Where the puzzle opens in the playground. */
export function layout(view: View, playgroundLink: string | undefined) {
  const { session, display, say } = view;
  const { game, replay } = session.state;
  const title = !view.isPage && session.handle.title();
  const hasControls = !display.hidesControls;
  const steppable = hasControls && session.steppableReplay;
  const hasListing = !!replay?.textbook && display.code !== undefined;
  return html`
    ${title && html`<p class="title">${title}</p>`}
    ${tools(view)}
    <div class="bench">
      <div class="stage" ?data-tray=${session.info.setup.stamps.length > 0}>
        ${stamps(view)}
        <peelback-board .view=${view}></peelback-board>
        ${boardButtons(view)}
      </div>
      ${hasListing && html`<peelback-listing .view=${view}></peelback-listing>`}
    </div>
    <div class="foot">
      ${hasTarget(view) && html`<peelback-target .view=${view}></peelback-target>`}
      ${narration(view)}
      ${steppable && transport(view, steppable)}
      ${hasControls && game && gameBar(view, game)}
    </div>
    <div class="side">
      ${verdict(view)}
      ${hasControls && verdictDetails(view)}
      <slot name="side"></slot>
      ${steppable && steppable.steps > 0 && html`<peelback-moves .view=${view}></peelback-moves>`}
      ${playgroundLink && html`<a class="open" href=${playgroundLink} target="_blank" rel="noopener">${say("ui.open")}</a>`}
    </div>
    <peelback-cells .view=${view}></peelback-cells>
  `;
}
