import "../page/delete-button.ts";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Way } from "#types";
import { checkbox, LONGEST_TITLE, labeled, proseBox, select } from "../page/fields.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { DOWN, PLUS, UP } from "../player/icons.ts";
import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { MOST_PUZZLES, type OpenSet, type SetEntry } from "../workspace/open-set.ts";
import { type PuzzleSummary, summarize } from "../workspace/puzzle-summary.ts";
import { workspace } from "../workspace/workspace.ts";
import { PuzzleChooser } from "./puzzle-chooser.ts";
import { waysFor } from "./ways.ts";

/** In characters. The core has the same limit. */
const LONGEST_PROMPT = 500;

/** Edits a set. Every change is saved at once. */
@customElement("set-editor")
export class SetEditor extends PageElement {
  @property({ attribute: false }) set!: OpenSet;
  #summaries = new Map<Uint8Array, PuzzleSummary>();

  constructor() {
    super();
    new PageTask(this, {
      args: () => [this.set.entries] as const,
      task: async ([entries]) => {
        const added = entries.filter(({ puzzle }) => !this.#summaries.has(puzzle));
        for (const { puzzle } of added) this.#summaries.set(puzzle, await summarize(puzzle));
      },
    });
  }

  #setEntries(entries: SetEntry[]) {
    this.set.change({ entries });
  }

  /** Moving a row takes the focus out of it, so the same arrow gets the focus again. */
  async #swap(from: number, to: number) {
    const [entries, arrow] = [[...this.set.entries], document.activeElement as HTMLElement];
    if (!entries[to]) return;
    [entries[from], entries[to]] = [entries[to], entries[from]];
    this.#setEntries(entries);
    await this.updateComplete;
    arrow.focus();
  }

  #row = (entry: SetEntry, index: number) => {
    const { entries } = this.set;
    const summary = this.#summaries.get(entry.puzzle);
    const change = (changes: Partial<SetEntry>) =>
      this.#setEntries(entries.map((other) => (other === entry ? { ...entry, ...changes } : other)));
    const ways = summary ? waysFor(summary.info) : [entry.way];
    const choices = Object.fromEntries(ways.map((way) => [way, `set.way-${way}`])) as Record<Way, string>;
    const promptBox = proseBox(entry.prompt, LONGEST_PROMPT, (prompt) => change({ prompt }));
    const name = `${index + 1}. ${summary?.name() ?? ""}`;
    return html`
      <li aria-label=${name}>
        <div class="picture">${thumbnail(entry.puzzle, 72)}</div>
        <div class="row entry-name">
          <strong>${name}</strong>
          ${iconButton(say("set.move-up"), UP, () => this.#swap(index, index - 1), { isUnavailable: index === 0 })}
          ${iconButton(say("set.move-down"), DOWN, () => this.#swap(index, index + 1), { isUnavailable: !entries[index + 1] })}
          <delete-button
            .label=${say("set.remove")}
            .onDelete=${() => this.#setEntries(entries.filter((other) => other !== entry))}
          ></delete-button>
        </div>
        <div class="row entry-way">
          ${select(choices, entry.way, (way) => change({ way }), say("set.way"))}
          ${entry.way !== "watch" && checkbox(say("set.hints"), entry.hasHints, (hasHints) => change({ hasHints }))}
        </div>
        ${labeled(say("set.prompt"), promptBox, "entry-prompt")}
      </li>
    `;
  };

  override render() {
    const { set } = this;
    const titleBox = proseBox(set.title, LONGEST_TITLE, (title) => set.change({ title }));
    const room = MOST_PUZZLES - set.entries.length;
    const add = () =>
      room > 0 && new PuzzleChooser(room, (added) => this.#setEntries([...set.entries, ...added])).open();
    const isEmpty = set.entries.length === 0;
    return html`
      <h2>${say("set.editing")}</h2>
      ${labeled(say("set.title"), titleBox)}
      <ol class="set-entries">${repeat(set.entries, ({ puzzle }) => puzzle, this.#row)}</ol>
      ${room === 0 && html`<p class="muted">${say("set.too-many", { limit: MOST_PUZZLES })}</p>`}
      <div class="row even">
        ${button(say("set.add"), add, { icon: PLUS, class: isEmpty ? "primary" : undefined, isUnavailable: room === 0 })}
        ${!isEmpty && button(say("set.done"), () => workspace.goToSet(set), { class: "primary" })}
      </div>
    `;
  }
}
