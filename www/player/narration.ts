// The sentence under the board, and the room that is kept for it.

import { html } from "../ui/html.ts";
import { splitBySteps } from "./step-tags.ts";
import type { Shown, View } from "./view.ts";

/** As long as the longest sentence that the core says about a step, in any language. */
const LONGEST_SENTENCE =
  "Peeling the stroke at row 10, column 10 turns 3 sky blue cells into wildcards, beside 1 from earlier peels. Nothing is left to explain, so these peels in reverse are a plan.";
const LONGEST_QUEUE_SENTENCE = " Queue: 100 − 1 peeled + 10 of the dotted neighbors − 10 now empty = 100.";

/** The author's captions, for all steps and for single ones. */
export const captionsOf = ({ display }: Shown) => (display.caption === undefined ? {} : splitBySteps(display.caption));

/** Texts that are at least as long as any that may stand under the board. */
export function longestSentences(shown: Shown) {
  const { session, display } = shown;
  const captions = captionsOf(shown);
  const isOnlyCaptioned = display.fit && display.hidesControls && "" in captions;
  const longest = LONGEST_SENTENCE + (session.state.replay?.textbook ? LONGEST_QUEUE_SENTENCE : "");
  return [...Object.values(captions), ...(isOnlyCaptioned ? [] : [longest])];
}

/** Takes the room of a text, at any width and in any font, and shows nothing. */
export const roomFor = (text: string) => html`<span class="reserved" data-text=${text}></span>`;

/** Steps that change faster than anyone can read share one sentence. */
function sentenceOf({ session, display }: View) {
  const { narration, replay, game, why } = session.state;
  if (!session.playback.isPlaying) return narration;
  if (game?.isPeel) return "game.repainting";
  const isStory = display.story && session.info.can.peel && !replay?.textbook && !why;
  if (!narration || !isStory) return narration;
  if (replay?.isPeel) return "story.peel";
  return replay?.hasPile && !session.handle.isZoomed() ? "story.paint" : "story.paint-no-pile";
}

/** The sentence shares one grid cell with the room for the longest, so the board keeps its size from step to step. */
export function narration(view: View) {
  const { session, say } = view;
  const { isPlaying } = session.playback;
  const sentence = sentenceOf(view);
  return html`
    ${longestSentences(view).map(roomFor)}
    <p class="narration" aria-live=${isPlaying && session.steppableReplay ? "off" : "polite"}>
      ${sentence ? say(sentence) : session.state.caption}
    </p>
  `;
}
