// Boxes to type a stamp and a picture in, where colors are letters.

import type { View } from "../page/player-adapter.ts";
import { labeled } from "../page/widgets.ts";
import type { Command } from "../player/session.ts";
import { h } from "../ui/dom.ts";

export function spelling(view: View, edit: (command: Command) => void) {
  function oninput() {
    const { session } = view;
    edit((handle) => {
      session.typingError = undefined;
      try {
        handle.spell(stamp.value.trim(), target.value.trim());
      } catch (error) {
        session.typingError = error;
        session.emit("change");
        throw error;
      }
    });
  }

  const attributes = { type: "text", spellcheck: "false", autocapitalize: "off", autocomplete: "off", oninput };
  const [stamp, target]: HTMLInputElement[] = [h("input", attributes), h("input", attributes)];
  const element = h("div.stack", {}, labeled("ui.stamp", stamp), labeled("ui.target", target));
  /** The puzzle that the boxes were filled from. What is typed stays until there is another. */
  let shown: unknown;

  function update() {
    const { info, handle } = view.session;
    element.hidden = !info.can.spell;
    if (element.hidden || shown === info) return;
    shown = info;
    view.session.typingError = undefined;
    for (const [index, word] of handle.spelling().entries()) {
      const box = [stamp, target][index];
      if (box.value.trim().toLowerCase() !== word) box.value = word;
    }
  }

  return { element, update };
}
