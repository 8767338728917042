// The puzzles of a set as cards, with the player's progress.

import { customElement, property } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { on } from "../page/events.ts";
import { labeled } from "../page/fields.ts";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { nameSetup, thumbnail } from "../page/thumbnail.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { MOST_PUZZLES, type OpenSet, type SetEntry } from "../workspace/open-set.ts";
import { type PuzzleSummary, summarize } from "../workspace/puzzle-summary.ts";
import { awardsOf } from "../workspace/rewards.ts";
import { goToPlace } from "../workspace/set-navigation.ts";
import type { Award } from "../workspace/store.ts";
import { badge } from "./badge.ts";

type Card = { entry: SetEntry; index: number; summary: PuzzleSummary; award?: Award };

/** The cases of a longer input are picked by number. */
async function cardsOf(set: OpenSet): Promise<Card[]> {
  const entries = set.entries.slice(0, MOST_PUZZLES);
  const [summaries, awards] = await Promise.all([
    Promise.all(entries.map(({ puzzle }) => summarize(puzzle))),
    awardsOf(set),
  ]);
  return entries.map((entry, index) => ({ entry, index, summary: summaries[index], award: awards[index] }));
}

@customElement("set-cards")
export class SetCards extends PageElement {
  @property({ attribute: false }) set!: OpenSet;
  /** Without it, the set has nothing to hand in. */
  @property({ attribute: false }) onHandIn: (() => void) | undefined;
  #cards = new PageTask(this, { args: () => [this.set] as const, task: ([set]) => cardsOf(set) });

  override connectedCallback() {
    super.connectedCallback();
    on("award", () => this.#cards.run(), this.whileConnected);
  }

  #open(index: number) {
    goToPlace({ set: this.set, index }).catch(showError);
  }

  #words({ entry: { way, gallery }, index, summary }: Card) {
    if (this.set.isTemporary && way === "watch")
      return [say("set.case", { number: index + 1 }), nameSetup(summary.info)];
    const hasPar = gallery && way !== "riddle";
    return [
      `${index + 1}. ${summary.name()}`,
      hasPar ? say("game.par", { count: gallery.par ?? 0 }) : say(`set.way-${way}`),
    ];
  }

  #card(card: Card, isNext: boolean) {
    const [name, detail] = this.#words(card);
    return html`
      <button type="button" class="card" aria-current=${ifDefined(isNext ? "step" : undefined)} @click=${() => this.#open(card.index)}>
        ${thumbnail(card.entry.puzzle, 92)}
        <strong>${name}</strong>
        <small class="muted">${detail}</small>
        ${badge(card.award)}
      </button>
    `;
  }

  #numberForm() {
    const count = this.set.entries.length;
    const onSubmit = (event: SubmitEvent) => {
      event.preventDefault();
      this.#open(Number(new FormData(event.target as HTMLFormElement).get("case")) - 1);
    };
    const box = html`<input name="case" type="number" min="1" max=${count} required inputmode="numeric">`;
    return html`
      <form class="fields by-number" @submit=${onSubmit}>
        ${labeled(say("set.by-number", { count }), box)}
        <button class="primary">${say("import.open")}</button>
      </form>
    `;
  }

  /** On the path, the cards stand under the idea that they bring in. Any other set is one section with no heading. */
  #sections(cards: Card[], next: Card | undefined) {
    const ideaOf = ({ entry }: Card) => entry.gallery?.idea;
    const section = (idea: string | undefined) => html`
      <section class="stack stretch">
        ${idea && html`<h3>${say(`path.${idea}`)}</h3><p class="muted">${say(`path.about-${idea}`)}</p>`}
        <div class="cards">${cards.filter((card) => ideaOf(card) === idea).map((card) => this.#card(card, card === next))}</div>
      </section>
    `;
    return [...new Set(cards.map(ideaOf))].map(section);
  }

  /** The filled button leads on until every game is finished, and then hands in. The path offers no start. */
  #actions(next: Card | undefined, hasBegun: boolean) {
    const { onHandIn } = this;
    if (!onHandIn && !(next && hasBegun)) return undefined;
    const goOn = ({ index }: Card) =>
      button(say(hasBegun ? "set.continue" : "set.start", { number: index + 1 }), () => this.#open(index), {
        class: onHandIn ? "primary" : "go-on",
      });
    return html`
      <div class="row even">
        ${next && goOn(next)}
        ${onHandIn && button(say("set.hand-in"), onHandIn, { class: next ? undefined : "primary" })}
      </div>
    `;
  }

  #renderCards(cards: Card[]) {
    const hasBegun = cards.some(({ award }) => award);
    // Watching leaves no mark, so a puzzle to watch comes next only at the very start.
    const isLeft = ({ entry, award }: Card) => !award && !(hasBegun && entry.way === "watch");
    const next = this.set.hasGames ? cards.find(isLeft) : undefined;
    return html`
      ${this.#actions(next, hasBegun)}
      ${cards.length < this.set.entries.length && this.#numberForm()}
      ${this.#sections(cards, next)}
    `;
  }

  override render() {
    return this.#cards.show((cards) => this.#renderCards(cards));
  }
}
