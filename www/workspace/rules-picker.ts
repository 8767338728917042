import { Task } from "@lit/task";
import { customElement, property } from "lit/decorators.js";
import type { RuleSetInfo } from "#types";
import { PlainDialog } from "../page/dialog.ts";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { DOWN } from "../player/icons.ts";
import { icon } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { ruleSets, starterOf } from "./gallery.ts";
import { workspace } from "./workspace.ts";

type RuleSetCard = RuleSetInfo & { starter: Uint8Array };

function card({ name, source, starter }: RuleSetCard) {
  const pick = () => (workspace.screen.name === "code" ? workspace.goToCode(name) : workspace.goToDrawing(name));
  return html`
    <button type="button" aria-current=${name === workspace.rules} @click=${() => pick().catch(showError)}>
      ${thumbnail(starter, 72)}
      <span>
        <strong>${say(`page.rules.${name}`)}</strong>
        <span>${say(`page.about.${name}`)}</span>
        <small class="muted">${source ?? say("page.own-rules")}</small>
      </span>
    </button>
  `;
}

/** A button that names the current rule set, and opens a dialog with them all. */
@customElement("rules-picker")
export class RulesPicker extends PageElement {
  /** The template of a picture of the stamp. */
  @property({ attribute: false }) stamp: unknown;

  #cards = new Task(this, {
    args: () => [],
    task: async () =>
      Promise.all((await ruleSets()).map(async (info) => ({ ...info, starter: await starterOf(info.name) }))),
  });

  #dialog = new PlainDialog(
    "page.pick-rules",
    () => html`<div class="rule-sets">${this.#cards.value?.map(card)}</div>`,
  );

  override render() {
    const { rules } = workspace;
    const source = this.#cards.value?.find(({ name }) => name === rules)?.source;
    return html`
      <button type="button" class="picker" aria-haspopup="dialog" title=${say("page.pick-rules")} @click=${() => this.#dialog.open()}>
        ${this.stamp && html`<span class="stamp">${this.stamp}</span>`}
        <strong>${say(`page.rules.${rules}`)}</strong>
        <span class="muted source">${source}</span>
        ${icon(DOWN)}
      </button>
    `;
  }
}
