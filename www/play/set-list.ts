import "../page/delete-button.ts";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { on } from "../page/events.ts";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { OpenSet } from "../workspace/open-set.ts";
import { workspace } from "../workspace/workspace.ts";

/** The sets that the user has made or opened. */
@customElement("set-list")
export class SetList extends PageElement {
  #sets = new PageTask(this, { args: () => [], task: OpenSet.saved });

  override connectedCallback() {
    super.connectedCallback();
    on("award", () => this.#sets.run(), this.whileConnected);
  }

  #card = (set: OpenSet | undefined) => {
    if (!set) return html`<p class="card error">${say("set.unreadable")}</p>`;
    return html`
      <div class="draft">
        <button type="button" class="card" @click=${() => workspace.goToSet(set).catch(showError)}>
          ${thumbnail(set.entries[0].puzzle, 92)}
          <strong>${set.name}</strong>
          <small class="muted">${say("set.count", { count: set.entries.length })}</small>
        </button>
        <delete-button .label=${say("set.delete")} .onDelete=${() => set.delete().then(() => this.#sets.run())}></delete-button>
      </div>
    `;
  };

  override render() {
    return html`
      <p class="muted">${say("set.about")}</p>
      <div class="row">${button(say("set.make"), () => workspace.goToSet(OpenSet.create(), "edit"))}</div>
      ${this.#sets.show((sets) => html`<div class="cards">${repeat(sets, (set) => set?.id ?? {}, this.#card)}</div>`)}
    `;
  }
}
