import "../page/delete-button.ts";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { GameState, Message } from "#types";
import { run } from "../core/jobs.ts";
import { labeled, pasteBox } from "../page/fields.ts";
import { downloadLink, fileName, filePicker, readText } from "../page/files.ts";
import { errorLine, showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { showReplay } from "../page/replay-dialog.ts";
import { language, say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { handInPrefix, type OpenSet } from "../workspace/open-set.ts";
import { noteSolutionSeen } from "../workspace/seen-solutions.ts";
import { addRecords, removeAll, savedProgress } from "../workspace/store.ts";
import { type FoundCode, findCodes } from "./find-codes.ts";
import { countFinished, nameIn, type ResultRow, resultsCsv, resultsTable } from "./results-table.ts";

/** A link that was not counted. `file` is the name of the file that it came in. */
type PassedOver = Partial<FoundCode> & { file?: string; why: Message };

function passedOverItem({ line, before, file, why }: PassedOver) {
  const key = file ? "set.in-file" : before ? "set.after-words" : "set.on-line";
  return html`<li>${say(line ? key : "set.whole-file", { number: line, before, file, why })}</li>`;
}

async function codesIn(data: string | File) {
  const file = typeof data === "string" ? undefined : data.name;
  return { file, links: findCodes(await readText(data)).map((found) => ({ ...found, file })) };
}

/** A finished game is a solution. A replay would answer a riddle, so an unfinished one is shown as it was left. */
async function openReplay(set: OpenSet, row: ResultRow, index: number) {
  const link = await run("handInReplay", [row.code, index]);
  const { isOver, isRiddle, isPeel } = row.games[index] as GameState;
  const query = isRiddle && !isOver ? `mode=play-${isPeel ? "peel" : "paint"}&exercise&controls=none` : "";
  if (isOver) await noteSolutionSeen(set.entries[index].puzzle);
  const note = say("set.whose-replay", { name: nameIn(row), number: index + 1 });
  await showReplay("game.repaint", link, (handle) => handle.show(link, query), note);
}

/** The hand-ins for a set. They are saved as they come, and are played again each time that they are shown. */
@customElement("set-results")
export class SetResults extends PageElement {
  @property({ attribute: false }) set!: OpenSet;
  /** The text with which the results were opened. */
  @property({ attribute: false }) firstText: string | undefined;
  @state() private rows: ResultRow[] = [];
  @state() private passedOver: PassedOver[] = [];
  @state() private text = "";
  /** What came of the last paste. */
  @state() private outcome: { added?: number; error?: unknown } = {};
  /** Each paste waits for the one before, so that no link is added twice. */
  #queue: Promise<unknown> = Promise.resolve();
  #isAdding = false;

  override firstUpdated() {
    this.#queue = this.#addSaved().catch(showError);
    if (this.firstText) this.receive([this.firstText]);
  }

  /** Takes texts and files with any number of links in them. */
  receive(sources: (string | File)[]) {
    this.#queue = this.#queue.then(() => this.#addFrom(sources)).catch((error) => (this.outcome = { error }));
    return this.#queue;
  }

  /** The second click of a double click would report that nothing was new. */
  async #addTyped() {
    if (this.#isAdding || !this.text.trim()) return;
    this.#isAdding = true;
    await this.receive([this.text]);
    this.#isAdding = false;
  }

  async #addSaved() {
    const records = await savedProgress(await handInPrefix(await this.set.code()));
    await this.#score(records.map(({ code }) => String(code)));
  }

  async #addFrom(sources: (string | File)[]) {
    const read = await Promise.all(sources.map(codesIn));
    const found = read.flatMap(({ links }) => links);
    if (found.length === 0) throw { kind: "set.no-links" };
    const { added, refusals } = await this.#score(found.map(({ code }) => code));
    const refused = found.flatMap((link) => {
      const why = refusals.get(link.code);
      return why ? [{ ...link, why }] : [];
    });
    const empty = read.filter(({ links }) => links.length === 0);
    this.passedOver = [...refused, ...empty.map(({ file }) => ({ file, why: { kind: "set.no-links" } }))];
    this.outcome = { added: added.length };
    if (sources.includes(this.text)) this.text = "";
    const prefix = await handInPrefix(await this.set.code());
    await addRecords(added.map(({ code }) => ({ id: prefix + code.slice(-6), code })));
  }

  /** Adds a row for each new code that is a hand-in for this set. */
  async #score(codes: string[]) {
    const known = new Set(this.rows.map(({ code }) => code));
    const fresh = [...new Set(codes)].filter((code) => !known.has(code));
    const scored = fresh.length > 0 ? await run("scoreHandIns", [await this.set.code(), fresh]) : [];
    const [added, refusals] = [[] as ResultRow[], new Map<string, Message>()];
    for (const [index, result] of scored.entries()) {
      if ("why" in result) refusals.set(fresh[index], result.why);
      else added.push({ ...result, code: fresh[index] });
    }
    const { compare } = new Intl.Collator(language(), { numeric: true });
    // Of one player's hand-ins, the one with the most finished puzzles comes first.
    const order = (a: ResultRow, b: ResultRow) => compare(a.name, b.name) || countFinished(b) - countFinished(a);
    this.rows = [...this.rows, ...added].sort(order);
    return { added, refusals };
  }

  async #clear() {
    await removeAll(await handInPrefix(await this.set.code()));
    [this.rows, this.passedOver, this.outcome] = [[], [], {}];
  }

  #table() {
    const { set, rows } = this;
    const csv = () => new File([resultsCsv(set, rows)], fileName(set.name, "csv"), { type: "text/csv" });
    const open = (row: ResultRow, index: number) => openReplay(set, row, index).catch(showError);
    return html`
      ${guard([rows, language()], () => resultsTable(set, rows, open))}
      <p class="muted">${say("set.about-trust")}</p>
      <div class="row">
        ${downloadLink(say("set.csv"), csv)}
        <delete-button .label=${say("set.clear-results")} .onDelete=${() => this.#clear()}></delete-button>
      </div>
    `;
  }

  override render() {
    const { passedOver, outcome } = this;
    const box = pasteBox(this.text, (text) => (this.text = text));
    return html`
      <h2>${say("set.results-of", { title: this.set.name })}</h2>
      ${labeled(say("set.results-box"), box)}
      <div class="row">
        ${button(say("set.add-results"), () => this.#addTyped(), { class: "primary" })}
        ${filePicker(say("set.choose-files"), (files) => this.receive(files), { isMultiple: true })}
        <p role="status">${outcome.added !== undefined && say("set.added", { count: outcome.added })}</p>
      </div>
      ${errorLine(outcome.error)}
      ${
        passedOver.length > 0 &&
        html`
          <div class="warning passed-over">
            <p>${say("set.passed-over", { count: passedOver.length })}</p>
            <ul>${passedOver.map(passedOverItem)}</ul>
          </div>
        `
      }
      ${this.rows.length > 0 && this.#table()}
    `;
  }
}
