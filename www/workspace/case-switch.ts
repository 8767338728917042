// The ways from one case of a pasted input to another.

import { PlainDialog } from "../page/dialog.ts";
import { labeled } from "../page/fields.ts";
import { showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { BACK, NEXT } from "../player/icons.ts";
import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "./open-puzzle.ts";
import { workspace } from "./workspace.ts";

/** A form that asks for one of `count` cases. */
export function caseNumberForm(count: number, onPick: (index: number) => void) {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    onPick(Number(new FormData(event.target as HTMLFormElement).get("case")) - 1);
  }
  const box = html`<input name="case" type="number" min="1" max=${count} required inputmode="numeric">`;
  return html`
    <form class="fields by-number" @submit=${onSubmit}>
      ${labeled(say("import.by-number", { count }), box)}
      <button class="primary">${say("import.open")}</button>
    </form>
  `;
}

export function caseSwitch({ caseList, rules }: OpenPuzzle) {
  if (!caseList || caseList.cases.length < 2) return undefined;
  const { cases, index } = caseList;

  function goTo(index: number) {
    if (!cases[index]) return;
    workspace.importPuzzle(cases[index].puzzle, rules, { cases, index }).then((session) => session.watch(), showError);
  }

  const askForNumber = () => new PlainDialog("import.pick", () => caseNumberForm(cases.length, goTo)).open();
  return html`
    <div class="cases">
      ${iconButton(say("import.previous"), BACK, () => goTo(index - 1), { isUnavailable: index === 0 })}
      ${button(say("import.position", { number: index + 1, count: cases.length }), askForNumber)}
      ${iconButton(say("import.next"), NEXT, () => goTo(index + 1), { isUnavailable: index === cases.length - 1 })}
    </div>
  `;
}
