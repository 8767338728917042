import { customElement, state } from "lit/decorators.js";
import { labeled } from "../page/fields.ts";
import { PageElement } from "../page/page-element.ts";
import { changeSettings, say, settings } from "../page/settings.ts";
import { html } from "../ui/html.ts";

/** Asks for a public address of the playground, for links to start with. */
@customElement("site-field")
export class SiteField extends PageElement {
  @state() private isValid = true;
  #initialAddress = settings.address ?? "";

  #save = ({ target: box }: { target: HTMLInputElement }) => {
    const typed = box.value.trim();
    if (typed && !(/^https?:\/\/\S+$/i.test(typed) && box.validity.valid)) return false;
    const url = typed && Object.assign(new URL(typed), { hash: "", search: "" });
    // Without its final slash, a folder would be taken for a file beside the script.
    changeSettings({ address: url ? url.href.replace(/(\.html?|\/)?$/, (end) => end || "/") : undefined });
    this.isValid = true;
    return true;
  };

  override render() {
    const note = !this.isValid ? "share.bad-address" : settings.address ? "share.local-replaced" : "share.local";
    // A half-typed address is not called wrong until the user leaves the box.
    const box = html`
      <input
        type="url"
        placeholder="https://…"
        aria-invalid=${!this.isValid}
        .value=${this.#initialAddress}
        @input=${this.#save}
        @change=${(event: { target: HTMLInputElement }) => (this.isValid = this.#save(event))}
      >
    `;
    return html`<div class="stack local"><p class="warning">${say(note)}</p>${labeled(say("share.address"), box)}</div>`;
  }
}
