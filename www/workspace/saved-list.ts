// The user's saved drawings and games, as cards.

import "../page/delete-button.ts";
import { Task, TaskStatus } from "@lit/task";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Rules } from "#types";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { language, say } from "../page/settings.ts";
import { nameSetup, thumbnail } from "../page/thumbnail.ts";
import { Session } from "../player/session.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { StoreName } from "./database.ts";
import { entryWith, galleryEntries } from "./gallery.ts";
import { linkIn } from "./open-puzzle.ts";
import { nameSeriesPuzzle } from "./series.ts";
import { remove, type SavedRecord, savedDrafts, savedProgress } from "./store.ts";
import { workspace } from "./workspace.ts";

/** The list begins with this many cards, and grows by as many. */
const PAGE_SIZE = 24;

/** A game's id starts with `paint:` or `peel:`. */
const directionOf = ({ id }: SavedRecord) => id.split(":")[0];

/** What a card shows of a record, or nothing if the record cannot be read. A game's score needs its par. */
async function summarize(record: SavedRecord, store: StoreName) {
  const link = await linkIn(record);
  if (!link) return undefined;
  const [session, gallery] = await Promise.all([Session.open(link), galleryEntries()]);
  try {
    if (store === "progress") await session.show(link, `mode=play-${directionOf(record)}`);
    const { info, handle, state } = session;
    return { link, info, title: handle.title(), entry: entryWith(gallery, handle.picture()), score: state.status };
  } finally {
    session.close();
  }
}

/** Each card decodes its own record, so the first ones show while the others load. */
@customElement("saved-card")
export class SavedCard extends PageElement {
  @property({ attribute: false }) record!: SavedRecord;
  @property({ attribute: false }) store!: StoreName;
  #summary = new Task(this, { args: () => [this.record] as const, task: ([record]) => summarize(record, this.store) });

  #open(rules: Rules) {
    const { id, code, address } = this.record;
    if (this.store === "drafts") return workspace.goToDrawing(rules, id);
    const game = `${code}&mode=play-${directionOf(this.record)}`;
    return workspace.followLink(address ?? game, game);
  }

  override render() {
    const { status, value: summary } = this.#summary;
    if (status === TaskStatus.PENDING) return html`<div class="card"></div>`;
    if (!summary) return html`<p class="card error">${say("page.draft-unreadable")}</p>`;
    const { link, info, title, entry, score } = summary;
    const { address, updated } = this.record;
    const name = address ? nameSeriesPuzzle(address) : entry && say(`gallery.${entry.id}`);
    const when = updated && new Date(updated).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
    return html`
      <button type="button" class="card" @click=${() => this.#open(info.setup.rules).catch(showError)}>
        ${thumbnail(link, 92)}
        <strong>${name || title || nameSetup(info)}</strong>
        ${score?.word && html`<small class="good">${say(score.word)}</small>`}
        ${score?.rest && html`<small>${say(score.rest)}</small>`}
        <small class="muted">${when}</small>
      </button>
    `;
  }
}

@customElement("saved-list")
export class SavedList extends PageElement {
  @property() store: StoreName = "drafts";
  @state() private count = PAGE_SIZE;
  @state() private deleted: SavedRecord[] = [];

  #records = new PageTask(this, {
    args: () => [this.store] as const,
    // In the store of progress, only the ids of games start with a "p".
    task: ([store]) => (store === "drafts" ? savedDrafts() : savedProgress("p")),
  });

  async #delete(record: SavedRecord) {
    await remove(this.store, record.id);
    this.deleted = [...this.deleted, record];
  }

  #list(records: SavedRecord[]) {
    const isDrafts = this.store === "drafts";
    if (records.length === 0) return html`<p class="muted">${say(isDrafts ? "page.no-drafts" : "page.no-games")}</p>`;
    const item = (record: SavedRecord) => html`
      <div class="draft">
        <saved-card .record=${record} .store=${this.store}></saved-card>
        <delete-button
          .label=${say(isDrafts ? "page.delete" : "page.delete-game")}
          .onDelete=${() => this.#delete(record)}
        ></delete-button>
      </div>
    `;
    return html`
      <div class="stack">
        <p class="muted">${say("page.about-drafts")}</p>
        <div class="cards">${repeat(records.slice(0, this.count), ({ id }) => id, item)}</div>
        ${records.length > this.count && button(say("page.show-more"), () => (this.count += PAGE_SIZE))}
      </div>
    `;
  }

  override render() {
    return this.#records.show((records) => this.#list(records.filter((record) => !this.deleted.includes(record))));
  }
}
