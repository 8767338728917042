import { customElement, property, state } from "lit/decorators.js";
import { CLEAR } from "../player/icons.ts";
import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { PageElement } from "./page-element.ts";
import { say } from "./settings.ts";

/** A button that asks before it deletes, so that one slip loses nothing. */
@customElement("delete-button")
export class DeleteButton extends PageElement {
  @property() label = "";
  @property({ attribute: false }) onDelete = () => {};
  @state() private isAsking = false;

  /** The focus goes to the harmless button. */
  async #setAsking(isAsking: boolean) {
    this.isAsking = isAsking;
    await this.updateComplete;
    this.querySelector<HTMLElement>("button:last-of-type")?.focus();
  }

  override render() {
    if (!this.isAsking) return iconButton(this.label, CLEAR, () => this.#setAsking(true));
    return html`
      ${button(say("page.delete-for-good"), this.onDelete)}
      ${button(say("page.keep"), () => this.#setAsking(false))}
    `;
  }
}
