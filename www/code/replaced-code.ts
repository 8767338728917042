// The ways back to code that a paste, a drop or a deletion has replaced.

import "../page/delete-button.ts";
import { repeat } from "lit/directives/repeat.js";
import type { Rules } from "#types";
import { PlainDialog } from "../page/dialog.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { programFor, saveProgram } from "./saved-programs.ts";

/** The list shows this many characters of each program. */
const LONGEST_PREVIEW = 4000;

function showAll(rules: Rules, onRestore: (source: string) => void) {
  function restore(source: string) {
    dialog.close();
    onRestore(source);
  }

  function remove(source: string) {
    const replaced = programFor(rules).replaced.filter((other) => other !== source);
    saveProgram(rules, { replaced });
    if (replaced.length === 0) dialog.close();
  }

  const item = (source: string) => html`
    <div class="stack">
      <pre tabindex="0" translate="no">${source.slice(0, LONGEST_PREVIEW)}</pre>
      <div class="row">
        ${button(say("debug.restore"), () => restore(source))}
        <delete-button .label=${say("debug.delete")} .onDelete=${() => remove(source)}></delete-button>
      </div>
    </div>
  `;
  const list = () => html`<div class="stack replaced-list">${repeat(programFor(rules).replaced, String, item)}</div>`;
  const dialog = new PlainDialog("debug.replaced-title", list);
  dialog.open();
}

export function replacedCode(rules: Rules, onRestore: (source: string) => void) {
  const { replaced } = programFor(rules);
  if (replaced.length === 0) return undefined;
  return html`
    <div class="row replaced">
      <span class="muted">${say("debug.replaced")}</span>
      ${button(say("debug.restore"), () => onRestore(replaced[0]))}
      ${button(say("debug.replaced-all", { count: replaced.length }), () => showAll(rules, onRestore))}
    </div>
  `;
}
