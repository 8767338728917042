import type { PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { html } from "../ui/html.ts";
import { LONGEST_SHOWN } from "./fields.ts";
import { downloadLink } from "./files.ts";
import { PageElement } from "./page-element.ts";
import { say } from "./settings.ts";

/** Of a text that is too long to show, this many characters are shown. */
const EXCERPT = 2000;

/** Text to copy. It always shows, selectable, because the browsers inside chat apps may have no clipboard. */
@customElement("copy-box")
export class CopyBox extends PageElement {
  @property() label = "";
  /** Copy waits for a text that is still on its way. Until then, the box shows the one before. */
  @property({ attribute: false }) text: string | Promise<string> = "";
  @property({ type: Number }) rows = 3;
  /** The name of the download that is offered for a text too long to show. */
  @property() file = "peelback.txt";
  /** The template of a further button. */
  @property({ attribute: false }) action: unknown;
  @state() private shown = "";
  /** The locale key that says how the last press of Copy ended. */
  @state() private outcome: string | undefined;
  @query("textarea") private box!: HTMLTextAreaElement;

  #show(text: string) {
    if (text !== this.shown) this.outcome = undefined;
    this.shown = text;
  }

  override willUpdate(changed: PropertyValues<this>) {
    const { text } = this;
    if (!changed.has("text")) return;
    if (typeof text === "string") this.#show(text);
    // Whoever made the promise reports its failure.
    else
      text.then(
        (arrived) => this.text === text && this.#show(arrived),
        () => {},
      );
  }

  #copy = async () => {
    try {
      await navigator.clipboard.writeText(await this.text);
      this.outcome = "page.copied";
    } catch {
      this.box.focus();
      const isCopied = this.shown.length <= LONGEST_SHOWN && document.execCommand("copy");
      this.outcome = isCopied ? "page.copied" : "page.copy-by-hand";
    }
  };

  override render() {
    const { label, shown } = this;
    const isLong = shown.length > LONGEST_SHOWN;
    return html`
      <div class="copyable">
        <div class="row">
          <strong>${label}</strong>
          <span class="muted" aria-live="polite">${this.outcome && say(this.outcome)}</span>
          ${isLong && downloadLink(say("page.download"), () => new File([shown], this.file))}
          <button type="button" aria-label=${say("page.copy-named", { name: label })} @click=${this.#copy}>
            ${say("page.copy")}
          </button>
          ${this.action}
        </div>
        <textarea
          readonly
          rows=${this.rows}
          spellcheck="false"
          aria-label=${label}
          .value=${isLong ? `${shown.slice(0, EXCERPT)}…` : shown}
          @focus=${() => this.box.select()}
        ></textarea>
      </div>
    `;
  }
}
