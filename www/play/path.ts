import { customElement } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { type GalleryEntry, galleryEntries, gameLinkOf } from "../workspace/gallery.ts";
import { type Award, awards } from "../workspace/store.ts";
import { workspace } from "../workspace/workspace.ts";
import { badge } from "./badge.ts";

const play = (entry: GalleryEntry) =>
  gameLinkOf(entry)
    .then((link) => workspace.followLink(link))
    .catch(showError);

function path(entries: GalleryEntry[], won: Record<string, Award | undefined>) {
  const next = entries.find(({ id }) => !won[id]);
  const numberOf = (entry: GalleryEntry) => entries.indexOf(entry) + 1;
  const card = (entry: GalleryEntry) => html`
    <button type="button" class="card" aria-current=${ifDefined(entry === next ? "step" : undefined)} @click=${() => play(entry)}>
      ${thumbnail(entry.puzzle, 92)}
      <strong>${`${numberOf(entry)}. ${say(`gallery.${entry.id}`)}`}</strong>
      <small class="muted">${say(entry.game === "riddle" ? "game.question" : "game.par", { count: entry.par ?? 0 })}</small>
      ${badge(won[entry.id])}
    </button>
  `;
  const section = (idea: string) => html`
    <section class="stack stretch">
      <h3>${say(`path.${idea}`)}</h3>
      <p class="muted">${say(`path.about-${idea}`)}</p>
      <div class="cards">${entries.filter((entry) => entry.idea === idea).map(card)}</div>
    </section>
  `;
  return html`
    <div class="stack">
      <p class="muted">${say("page.about-gallery")}</p>
      ${next && numberOf(next) > 1 && button(say("page.go-on", { number: numberOf(next) }), () => play(next), { class: "go-on" })}
      ${[...new Set(entries.map(({ idea }) => idea))].map(section)}
    </div>
  `;
}

/** The gallery's puzzles, under the idea that each section of them brings in. */
@customElement("puzzle-path")
export class PuzzlePath extends PageElement {
  #path = new PageTask(this, { args: () => [], task: () => Promise.all([galleryEntries(), awards("solved:")]) });

  override render() {
    return this.#path.show(([entries, won]) => path(entries, won));
  }
}
