// The ways back to code that a paste, a drop or a deletion has replaced.

import { Dialog } from "../page/dialog.ts";
import { say } from "../page/page.ts";
import { fill } from "../page/widgets.ts";
import { button, h, write } from "../ui/dom.ts";

/** The list shows this many characters of each program. */
const LONGEST_PREVIEW = 4000;

export function replacedCode({
  sources,
  onRestore,
  onDelete,
}: {
  sources: () => readonly string[];
  onRestore: (source: string) => void;
  onDelete: (source: string) => void;
}) {
  const list = h("div.stack.replaced-list");
  const dialog = new Dialog("debug.replaced-title", list);
  const all = h("button", { type: "button", onclick: showAll });
  const element = h(
    "div.row.replaced",
    { hidden: true },
    h("span.muted", { "data-text": "debug.replaced" }),
    button("debug.restore", () => onRestore(sources()[0])),
    all,
  );

  function entry(source: string) {
    const restore = button("debug.restore", () => {
      dialog.close();
      onRestore(source);
    });
    // One slip must not lose anything, so deleting takes two presses.
    const ask = button("debug.delete", () => {
      fill(buttons, restore, discard);
      discard.focus();
    });
    const discard = button("page.delete-for-good", () => {
      onDelete(source);
      item.remove();
      if (sources().length === 0) dialog.close();
    });
    const code = h("pre", { tabindex: 0 }, source.slice(0, LONGEST_PREVIEW));
    const buttons = h("div.row", {}, restore, ask);
    const item = h("div.stack", {}, code, buttons);
    return item;
  }

  function showAll() {
    fill(list, ...sources().map(entry));
    dialog.open();
  }

  function update() {
    element.hidden = sources().length === 0;
    write(all, say("debug.replaced-all", { count: sources().length }));
  }

  return { element, update };
}
