// The size of a player that fits its board and its words.

import { set } from "../ui/dom.ts";
import type { View } from "./view.ts";

/** In CSS pixels. The widest stays under the width at which the verdict moves beside the board. */
const [NARROWEST, WITH_CONTROLS, LONGEST_LINE, WIDEST] = [300, 480, 560, 840];
/** What the buttons beside the board take, what the target does, and about what a letter of a caption does. */
const [GUTTER, TARGET, LETTER] = [44, 72, 8];

export function sizing(view: View) {
  /** Only a style sheet in its shadow root can size the element, without touching its attributes. */
  const sheet = new CSSStyleSheet();
  let rules = "";

  function measure() {
    const { session, display } = view;
    const [wide, tall] = session.handle.smallestExtent(WIDEST - GUTTER);
    // A Chinese sign counts as two letters.
    const letters = display.caption?.replace(/[^ -\u2e7f]/g, "  ").length ?? LONGEST_LINE;
    const words = Math.min(
      (letters + 3) * LETTER + (view.stage.target.hidden ? 0 : TARGET),
      display.caption ? LONGEST_LINE : WITH_CONTROLS,
    );
    const hasProgram = display.code !== undefined && session.state.replay?.textbook;
    const width = Math.max(
      wide + GUTTER,
      words,
      hasProgram ? WIDEST : display.hidesControls ? NARROWEST : WITH_CONTROLS,
    );
    return `:host{height:auto!important;max-width:${width}px;margin-inline:auto}.stage{--wide:${wide};--tall:${tall}}`;
  }

  function update() {
    const fits = view.display.fit && !view.options.presents;
    set(view.element, {
      "data-fit": fits,
      "data-captioned": fits && view.display.hidesControls && view.display.caption !== undefined,
    });
    const wanted = fits ? measure() : "";
    if (wanted !== rules) sheet.replaceSync(wanted);
    rules = wanted;
  }

  return { sheet, update };
}
