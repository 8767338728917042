import { customElement, state } from "lit/decorators.js";
import type { PuzzleInfo } from "#types";
import { html } from "../ui/html.ts";
import { SessionListener } from "./session-listener.ts";
import { PlayerPart } from "./view.ts";

/** Of a larger board, the table holds this many rows and columns around the cursor. */
const SIDE = 20;
/** Milliseconds without a change after which the table is made anew. */
const DELAY = 250;

function indicesAround(at: number, length: number) {
  const first = Math.max(0, Math.min(at - SIDE / 2, length - SIDE));
  return Array.from({ length: Math.min(SIDE, length) }, (_, index) => first + index);
}

/** The board for screen readers: a real table, and the cell under the cursor, spoken. */
@customElement("peelback-cells")
export class CellTable extends PlayerPart {
  @state() private table: unknown;
  @state() private spoken = "";
  #timer = 0;
  /** The puzzle that the table shows. */
  #shownPuzzle: PuzzleInfo | undefined;

  constructor() {
    super();
    new SessionListener(
      this,
      () => this.view.session,
      (session, signal) => session.on("cursor", () => this.#speak(), signal),
    );
  }

  #describe(row: number, col: number) {
    return this.view.say(this.view.session.handle.describe(row, col));
  }

  #speak() {
    const { say, session } = this.view;
    const { row, col } = session.cursor;
    this.spoken = say("ui.at-cursor", {
      look: this.#describe(row, col),
      at: say("cell", { row: row + 1, col: col + 1 }),
    });
    this.#scheduleTable();
  }

  #scheduleTable() {
    // A running replay never stops changing, and must not keep another puzzle in the table.
    if (this.#timer && this.#shownPuzzle !== this.view.session.info) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      if (this.view.session.isUsable) this.#makeTable();
    }, DELAY);
  }

  #makeTable() {
    const { cursor, info } = this.view.session;
    const { size } = info.setup;
    const [rows, cols] = [indicesAround(cursor.row, size.rows), indicesAround(cursor.col, size.cols)];
    const cellsOf = (row: number) => cols.map((col) => html`<td>${this.#describe(row, col)}</td>`);
    this.#shownPuzzle = info;
    this.table = html`
      <table>
        <caption>${this.view.say("ui.cells", { ...size })}</caption>
        <tbody>
          <tr><td></td>${cols.map((col) => html`<th scope="col">${col + 1}</th>`)}</tr>
          ${rows.map((row) => html`<tr><th scope="row">${row + 1}</th>${cellsOf(row)}</tr>`)}
        </tbody>
      </table>
    `;
  }

  override render() {
    return html`<div class="unseen">${this.table}<p aria-live="polite">${this.spoken}</p></div>`;
  }

  override updated(changed: Map<PropertyKey, unknown>) {
    if (changed.has("view")) this.#scheduleTable();
  }
}
