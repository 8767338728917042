// The header's one way to another rule set: a button that names the current one, and a dialog with them all.

import { Dialog } from "../page/dialog.js";
import { MORE } from "../page/icons.js";
import { complain } from "../page/notices.js";
import { say } from "../page/page.js";
import { fill, preview } from "../page/widgets.js";
import { h, icon, set, write } from "../ui/dom.js";
import { ruleSets, starter } from "./gallery.js";

/** @param {import("./workspace.js").Workspace} workspace */
export function picker(workspace) {
  const [name, source] = [h("strong"), h("span.muted")];
  const onclick = () => open().catch(complain);
  const element = h("button.picker", { type: "button", "aria-haspopup": "dialog", onclick }, name, source, icon(MORE));
  const list = h("div.rule-sets");
  const dialog = new Dialog("page.puzzles", list);

  /** @param {import("#types").RuleSetInfo} rules */
  async function card({ name, source }) {
    const onclick = () => (workspace.debugged ? workspace.debug(name) : workspace.switchTo(name)).catch(complain);
    const words = [
      h("strong", { "data-text": `page.rules.${name}` }),
      h("span", { "data-text": `page.about.${name}` }),
      h("small.muted", {}, source ?? say("page.own-rules")),
    ];
    const { canvas } = await preview(await starter(name), 72);
    const attributes = { type: "button", value: name, "aria-current": name === workspace.rules, onclick };
    return h("button", attributes, canvas, h("span", {}, ...words));
  }

  async function open() {
    fill(list, ...(await Promise.all((await ruleSets()).map(card))));
    dialog.open();
  }

  /** The judges' problems, by rule set. @type {Record<string, string | undefined>} */
  let sources = {};
  // Without the core there are no rules to name, and the player says why.
  ruleSets().then(
    (all) => {
      sources = Object.fromEntries(all.map(({ name, source }) => [name, source]));
      update();
    },
    () => {},
  );

  function update() {
    const { rules } = workspace;
    write(name, say(rules ? `page.rules.${rules}` : "page.puzzles"));
    write(source, sources[rules ?? ""] ?? "");
    set(element, { title: say("page.pick-rules") });
  }

  return { element, update };
}
