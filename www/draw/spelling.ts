import { customElement, property, state } from "lit/decorators.js";
import type { PuzzleInfo } from "#types";
import { labeled, textBox } from "../page/fields.ts";
import { errorLine } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import type { Session } from "../player/session.ts";
import { html } from "../ui/html.ts";

/** Boxes to type a stamp and a picture in, for a rule set whose colors are letters. */
@customElement("spelling-boxes")
export class SpellingBoxes extends PageElement {
  @property({ attribute: false }) session!: Session;
  /** The stamp and the picture, as typed. */
  @state() private words = ["", ""];
  /** The puzzle that the boxes were filled from. What is typed stays until there is another. */
  #filledFrom: PuzzleInfo | undefined;

  #type(index: number, word: string) {
    const { session } = this;
    this.words = this.words.with(index, word);
    session.typingError = undefined;
    try {
      session.apply((handle) => handle.spell(this.words[0].trim(), this.words[1].trim()));
    } catch (error) {
      session.typingError = error;
      session.emit("change");
    }
  }

  override shouldUpdate() {
    return this.session.isUsable;
  }

  override willUpdate() {
    const { session, words } = this;
    if (this.#filledFrom === session.info) return;
    this.#filledFrom = session.info;
    session.typingError = undefined;
    this.words = session.handle
      .spelling()
      .map((word, at) => (words[at].trim().toLowerCase() === word ? words[at] : word));
  }

  override render() {
    const field = (key: string, index: number) =>
      labeled(
        say(key),
        textBox(this.words[index], (word) => this.#type(index, word)),
      );
    return html`<div class="fields">${["ui.stamp", "draw.target"].map(field)}</div>${errorLine(this.session.typingError)}`;
  }
}
