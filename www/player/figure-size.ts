// The size of a player that fits its board and its words. All lengths are in CSS pixels.

import type { View } from "./view.ts";

const NARROWEST = 300;
const NARROWEST_WITH_CONTROLS = 480;
const LONGEST_CAPTION_LINE = 560;
/** This stays under the width at which the verdict moves beside the board. */
const WIDEST = 840;
const BOARD_BUTTONS_WIDTH = 44;
const TARGET_WIDTH = 72;
/** About what a letter of a caption takes. */
const LETTER_WIDTH = 8;

/** Rules for the player's shadow root. Only those can size the element without touching its attributes. */
export function figureStyles({ session, display }: View, hasTarget: boolean) {
  const [wide, tall] = session.handle.smallestExtent(WIDEST - BOARD_BUTTONS_WIDTH);
  // A Chinese character counts as two letters.
  const letters = display.caption?.replace(/[^ -\u2e7f]/g, "  ").length ?? Infinity;
  const words = Math.min(
    (letters + 3) * LETTER_WIDTH + (hasTarget ? TARGET_WIDTH : 0),
    display.caption ? LONGEST_CAPTION_LINE : NARROWEST_WITH_CONTROLS,
  );
  const hasProgram = display.code !== undefined && session.state.replay?.textbook;
  const least = hasProgram ? WIDEST : display.hidesControls ? NARROWEST : NARROWEST_WITH_CONTROLS;
  const width = Math.max(wide + BOARD_BUTTONS_WIDTH, words, least);
  return `:host{height:auto!important;max-width:${width}px;margin-inline:auto}.stage{--wide:${wide};--tall:${tall}}`;
}
