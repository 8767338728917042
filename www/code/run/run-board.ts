import { customElement, property, state } from "lit/decorators.js";
import type { Cell, RecordedBoard, RecordedGrid } from "#types";
import { PageElement } from "../../page/page-element.ts";
import { say } from "../../page/settings.ts";
import { button } from "../../ui/buttons.ts";
import { hex } from "../../ui/color.ts";
import { html } from "../../ui/html.ts";
import { brackets, cellHistory } from "./cell-history.ts";
import { itemsAt, lastChange, mainGrids, nameOf, type RunPosition, writes } from "./recorded-run.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A cell has room for so many of the numbers that it has in a list. */
const MOST_NUMBERS = 2;

const isSameCell = (a: Cell | undefined, b: Cell) => a?.row === b.row && a.col === b.col;
const cellWords = ({ row, col }: Cell) => ({ kind: "cell", row: row + 1, col: col + 1 });

/** A program's own grid at one step, drawn as the board, with the history of the cell that the user has picked. */
@customElement("run-board")
export class RunBoard extends PageElement {
  @property({ attribute: false }) position!: RunPosition;
  @property({ attribute: false }) board!: RecordedBoard;
  @state() private picked: Cell | undefined;
  /** The keys of the overlay and the list that the user has chosen. An empty key chooses none. */
  @state() private chosen: { overlay?: string; list?: string } = {};

  get #overlay() {
    const { overlays } = this.board;
    return overlays.find(({ key }) => key === (this.chosen.overlay ?? overlays[0].key));
  }

  get #list() {
    const { list } = this.chosen;
    return this.board.lists.find(({ key, isQueue }) => (list === undefined ? isQueue : key === list));
  }

  /** The grids that are drawn. */
  get #grids() {
    return mainGrids(this.board).concat(this.#overlay ?? []);
  }

  #historyIn({ cells }: RecordedGrid, { row, col }: Cell) {
    return cells[row * this.board.size.cols + col];
  }

  #cell(cell: Cell) {
    const { board } = this;
    const { step } = this.position;
    const histories = this.#grids.map((grid) => this.#historyIn(grid, cell));
    const changes = histories.map((history) => lastChange(history, step));
    const [own, overlay] = [changes[0], this.#overlay && changes.at(-1)];
    const isWildcard = changes.some((change) => change?.meaning === "wildcard");
    const colors = own?.meaning === "picture" && !isWildcard && board.colors[cell.row * board.size.cols + cell.col];
    const items = this.#list ? itemsAt(this.#list, step) : [];
    const numbers = items.flatMap((item, index) => (isSameCell(item, cell) ? index + 1 : []));
    const wasChanged = histories.some((history) => writes(history).some((change) => change.step === step));
    const wasRead = histories.some(({ reads }) => reads.includes(step));
    const mark = overlay?.meaning === "blank" ? undefined : overlay?.label;
    const words = [say(cellWords(cell)), own?.label, isWildcard && say("run.wildcard")];
    return html`
      <td>
        <button
          type="button"
          aria-label=${words.filter(Boolean).join(", ")}
          aria-pressed=${isSameCell(this.#pickedCell, cell)}
          tabindex=${isSameCell(this.#pickedCell ?? { row: 0, col: 0 }, cell) ? 0 : -1}
          .style=${colors ? `background: ${hex(colors[0])}; color: ${hex(colors[1])}` : ""}
          data-use=${wasChanged ? "changed" : wasRead ? "read" : ""}
          ?data-wildcard=${isWildcard}
          ?data-blamed=${this.#blamed.some((blamed) => isSameCell(blamed, cell))}
          @click=${() => (this.picked = cell)}
          @keydown=${(event: KeyboardEvent) => this.#moveFocus(event, cell)}
        >
          <span>${own?.label}</span>
          ${mark && html`<small class="mark">${mark === "true" ? "✓" : mark}</small>`}
          ${numbers.length > 0 && html`<small class="number">${numbers.slice(0, MOST_NUMBERS).join() + (numbers.length > MOST_NUMBERS ? "…" : "")}</small>`}
        </button>
      </td>
    `;
  }

  /** The cells that the run's last sentence is about, if it is about this step. */
  get #blamed() {
    const { run, step } = this.position;
    const { conclusion } = run.review;
    return step === conclusion.step || step === conclusion.freed ? conclusion.cells : [];
  }

  /** Until the user picks one, it is the cell that the sentence names. The next case's board may not have it. */
  get #pickedCell() {
    const { rows, cols } = this.board.size;
    const picked: Cell | undefined = this.picked ?? this.#blamed[0];
    return picked && picked.row < rows && picked.col < cols ? picked : undefined;
  }

  #moveFocus(event: KeyboardEvent, { row, col }: Cell) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    const next = this.querySelectorAll("tbody tr")[row + down]?.querySelectorAll("button")[col + right];
    next?.focus();
    next?.click();
  }

  /** The rulers show the program's own indices. */
  #table() {
    const { size, grid } = this.board;
    const [rows, cols] = [size.rows, size.cols].map((length) => Array.from({ length }, (_, index) => index));
    const indices = (row: number, col: number) => this.#historyIn(grid, { row, col }).indices;
    const row = (row: number) => html`
      <tr>
        <th scope="row">${size.rows > 1 || indices(0, 0).length > 1 ? brackets(indices(row, 0).slice(0, 1)) : ""}</th>
        ${cols.map((col) => this.#cell({ row, col }))}
      </tr>
    `;
    return html`
      <table aria-label=${nameOf(grid.key)} translate="no" .style=${`--rows: ${size.rows}; --cols: ${size.cols}`}>
        <thead><tr><td></td>${cols.map((col) => html`<th scope="col">${brackets(indices(0, col).slice(-1))}</th>`)}</tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
    `;
  }

  #layers() {
    const { grid, wildcards, overlays, lists } = this.board;
    const toggle = (layer: "overlay" | "list", key: string, isPressed: boolean) =>
      button(nameOf(key), () => (this.chosen = { ...this.chosen, [layer]: isPressed ? "" : key }), {
        isPressed,
        class: layer,
      });
    return html`
      <div class="layers" role="group" aria-label=${say("run.layers")} translate="no">
        <code>${nameOf(grid.key)}</code>
        ${wildcards && html`<code data-wildcard>${nameOf(wildcards.key)}</code>`}
        ${overlays.map(({ key }) => toggle("overlay", key, key === this.#overlay?.key))}
        ${lists.map(({ key }) => toggle("list", key, key === this.#list?.key))}
      </div>
    `;
  }

  override render() {
    const picked = this.#pickedCell;
    const history = (cell: Cell) =>
      this.#grids.map((grid) => cellHistory(this.position, grid.key, this.#historyIn(grid, cell)));
    return html`
      <div class="run-board"><div class="cells">${this.#table()}</div>${this.#layers()}</div>
      <div class="cell-history">
        <p class="muted">
          <span><i data-use="read"></i>${say("run.read")}</span>
          <span><i data-use="changed"></i>${say("run.changed")}</span>
          <span><i data-wildcard></i>${say("run.wildcard")}</span>
          <span>${picked ? say("run.picked", { at: cellWords(picked) }) : say("run.tap")}</span>
        </p>
        ${picked && history(picked)}
      </div>
    `;
  }
}
