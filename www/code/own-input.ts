import "../player/element.ts";
import { customElement, property, state } from "lit/decorators.js";
import type { Rules } from "#types";
import { isCanceled, run } from "../core/jobs.ts";
import { labeled, pasteBox } from "../page/fields.ts";
import { describeError, showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { Session } from "../player/session.ts";
import { html } from "../ui/html.ts";
import { problemOf } from "./problems.ts";
import { programFor, saveProgram } from "./saved-programs.ts";

/** The input that Run takes. It is the problem's example until the user changes it. */
export const ownInput = (rules: Rules) => programFor(rules).input ?? problemOf(rules).example;

/** Edits the input that Run takes, as text and as a board. Each follows the other. */
@customElement("own-input")
export class OwnInput extends PageElement {
  @property({ attribute: false }) rules!: Rules;
  /** The board, if the text is one case. */
  @state() private session: Session | undefined;
  /** Why the text cannot be read. */
  @state() private error: unknown;
  /** The text that the board shows or is about to, and what cancels that. */
  #followed = { text: "", controller: new AbortController() };

  #follow(text: string) {
    this.#followed.controller.abort();
    this.#followed = { text, controller: new AbortController() };
    return this.#followed.controller.signal;
  }

  async #drawText(text: string) {
    const signal = this.#follow(text);
    const cases = await run("parse", [text, this.rules, null]);
    const session = cases.length === 1 ? await Session.open(cases[0]) : undefined;
    if (signal.aborted) return session?.close();
    this.session?.close();
    [this.session, this.error] = [session, undefined];
    if (!session) return;
    session.isAlwaysEditable = true;
    session.on("edit", ({ picture }) => this.#writeDrawing(picture).catch(showError));
  }

  async #writeDrawing(picture: Uint8Array) {
    const { rules } = this;
    const input = await run("inputText", [[picture]]);
    this.#follow(input);
    this.error = undefined;
    saveProgram(rules, { input });
  }

  override updated() {
    const text = ownInput(this.rules);
    if (text === this.#followed.text) return;
    this.#drawText(text).catch((error) => {
      if (text === this.#followed.text && !isCanceled(error)) this.error = error;
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#follow("");
    this.session?.close();
    this.session = undefined;
  }

  override render() {
    const { rules, session, error } = this;
    return html`
      <div class="own-input">
        ${labeled(
          say("own-input.label"),
          pasteBox(ownInput(rules), (input) => saveProgram(rules, { input }), showError),
        )}
        <p class=${error ? "warning" : "muted"} aria-live="polite">${error ? describeError(error) : say(session ? "own-input.draw" : "own-input.several")}</p>
        ${session && html`<peelback-player .content=${{ session, hidesVerdict: true }}></peelback-player>`}
      </div>
    `;
  }
}
