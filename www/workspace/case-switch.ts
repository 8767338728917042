// The ways from one case of a pasted input to another.

import { Dialog } from "../page/dialog.ts";
import { showError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { BACK, NEXT } from "../player/icons.ts";
import { h, iconButton, set, write } from "../ui/dom.ts";
import type { Workspace } from "./workspace.ts";

/** A form that asks for one of so many cases. */
export function byNumber(count: number, onPick: (index: number) => void) {
  const box = h("input", { type: "number", min: 1, max: count, required: true, inputmode: "numeric" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    onPick(box.valueAsNumber - 1);
  };
  const open = h("button.primary", { "data-text": "import.open" });
  return h(
    "form.fields.by-number",
    { onsubmit },
    h("label", {}, h("span", {}, say("import.by-number", { count })), box),
    open,
  );
}

export function caseSwitch(workspace: Workspace) {
  const place = () => ({
    index: workspace.current?.batch?.index ?? 0,
    count: workspace.current?.batch?.cases.length ?? 1,
  });
  const previous = iconButton("import.previous", () => go(place().index - 1), BACK);
  const next = iconButton("import.next", () => go(place().index + 1), NEXT);
  const position = h("button", {
    type: "button",
    onclick: () => new Dialog("import.pick", byNumber(place().count, go)).open(),
  });
  const element = h("div.cases", {}, previous, position, next);

  async function go(index: number) {
    const sheet = workspace.current;
    if (!sheet?.batch?.cases[index]) return;
    const batch = { ...sheet.batch, index };
    await workspace.adopt(batch.cases[index].puzzle, sheet.rules, batch).then((session) => session.watch(), showError);
  }

  function update() {
    const { index, count } = place();
    element.hidden = count < 2;
    write(position, say("import.position", { number: index + 1, count }));
    set(previous, { "aria-disabled": index === 0 });
    set(next, { "aria-disabled": index === count - 1 });
  }

  return { element, update };
}
