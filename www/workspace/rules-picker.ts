// The header's one way to another rule set: a button that names the current one, and a dialog with them all.

import type { RuleSetInfo } from "#types";
import { Dialog } from "../page/dialog.ts";
import { MORE } from "../page/icons.ts";
import { showError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { fill, preview } from "../page/widgets.ts";
import { h, icon, set, write } from "../ui/dom.ts";
import { ruleSets, starter } from "./gallery.ts";
import type { Workspace } from "./workspace.ts";

export function picker(workspace: Workspace) {
  const [name, source] = [h("strong"), h("span.muted")];
  const onclick = () => open().catch(showError);
  const element = h("button.picker", { type: "button", "aria-haspopup": "dialog", onclick }, name, source, icon(MORE));
  const list = h("div.rule-sets");
  const dialog = new Dialog("page.puzzles", list);

  async function card({ name, source }: RuleSetInfo) {
    const onclick = () => (workspace.debugged ? workspace.debug(name) : workspace.switchTo(name)).catch(showError);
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

  /** The judges' problems, by rule set. */
  let sources: Record<string, string | undefined> = {};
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
