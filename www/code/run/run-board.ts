import { customElement, property, state } from "lit/decorators.js";
import type { Cell, RecordedBoard, RecordedGrid } from "#types";
import { PageElement } from "../../page/page-element.ts";
import { say } from "../../page/settings.ts";
import { button } from "../../ui/buttons.ts";
import { hex } from "../../ui/color.ts";
import { html } from "../../ui/html.ts";
import { itemsAt, lastChange, nameOf, type RecordedRun } from "./recorded-run.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A cell has room for so many of the numbers that it has in a list. */
const MOST_NUMBERS = 2;

const isSameCell = (a: Cell | undefined, b: Cell) => a?.row === b.row && a.col === b.col;
const brackets = (indices: number[]) => indices.map((index) => `[${index}]`).join("");

/** A program's own grid at one step, drawn as the board, with the history of the cell that the user has picked. */
@customElement("run-board")
export class RunBoard extends PageElement {
  @property({ attribute: false }) run!: RecordedRun;
  @property({ attribute: false }) board!: RecordedBoard;
  @property({ type: Number }) step = 0;
  /** The cells that the run's last sentence is about, if it is about this step. */
  @property({ attribute: false }) blamed: Cell[] = [];
  @property({ attribute: false }) onStep = (_step: number) => {};
  /** The template that stands beside the board. */
  @property({ attribute: false }) aside: unknown;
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

  /** The board's own grid, and the overlay that is shown on it. */
  get #grids() {
    return [this.board.grid, this.#overlay ?? []].flat();
  }

  #historyIn({ cells }: RecordedGrid, { row, col }: Cell) {
    return cells[row * this.board.size.cols + col];
  }

  #cell(cell: Cell) {
    const { board, step } = this;
    const histories = this.#grids.map((grid) => this.#historyIn(grid, cell));
    const [own, overlay] = histories.map((history) => lastChange(history, step));
    const isWildcard = [own, overlay].some((change) => change?.meaning === "wildcard");
    const colors = own?.meaning === "picture" && !isWildcard && board.colors[cell.row * board.size.cols + cell.col];
    const items = this.#list ? itemsAt(this.#list, step) : [];
    const numbers = items.flatMap((item, index) => (isSameCell(item, cell) ? index + 1 : []));
    const wasChanged = [own, overlay].some((change) => change?.step === step);
    const wasRead = histories.some(({ reads }) => reads.includes(step));
    const mark = overlay?.meaning === "blank" ? undefined : overlay?.label;
    const words = [
      say("cell", { row: cell.row + 1, col: cell.col + 1 }),
      own?.label,
      isWildcard && say("run.wildcard"),
    ];
    return html`
      <td>
        <button
          type="button"
          aria-label=${words.filter(Boolean).join(", ")}
          aria-pressed=${isSameCell(this.picked, cell)}
          tabindex=${isSameCell(this.#pickedCell ?? { row: 0, col: 0 }, cell) ? 0 : -1}
          .style=${colors ? `background: ${hex(colors[0])}; color: ${hex(colors[1])}` : ""}
          data-use=${wasChanged ? "changed" : wasRead ? "read" : ""}
          ?data-wildcard=${isWildcard}
          ?data-blamed=${this.blamed.some((blamed) => isSameCell(blamed, cell))}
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

  /** The next case's board may be too small to have the cell. */
  get #pickedCell() {
    const { picked, board } = this;
    return picked && picked.row < board.size.rows && picked.col < board.size.cols ? picked : undefined;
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
    const { grid, overlays, lists } = this.board;
    const toggle = (layer: "overlay" | "list", key: string, isPressed: boolean) =>
      button(nameOf(key), () => (this.chosen = { ...this.chosen, [layer]: isPressed ? "" : key }), {
        isPressed,
        class: layer,
      });
    return html`
      <div class="layers" role="group" aria-label=${say("run.layers")} translate="no">
        <code>${nameOf(grid.key)}</code>
        ${overlays.map(({ key }) => toggle("overlay", key, key === this.#overlay?.key))}
        ${lists.map(({ key }) => toggle("list", key, key === this.#list?.key))}
      </div>
    `;
  }

  /** Each line is a button that goes to the last step at which it did so. */
  #history(grid: RecordedGrid, cell: Cell) {
    const history = this.#historyIn(grid, cell);
    const change = lastChange(history, this.step);
    const reads = new Map(
      history.reads.filter((step) => step <= this.step).map((step) => [this.run.lineAt(step), step]),
    );
    const goTo = (step: number) =>
      button(say("debug.line", { number: this.run.lineAt(step) }), () => this.onStep(step));
    return html`
      <p>
        <code translate="no">${nameOf(grid.key) + brackets(history.indices)}</code>
        ${change ? html`<span>${say("run.changed-by")}${goTo(change.step)}</span>` : html`<span>${say("run.not-set")}</span>`}
        ${reads.size > 0 && html`<span>${say("run.read-by")}${[...reads.values()].map(goTo)}</span>`}
      </p>
    `;
  }

  override render() {
    const picked = this.#pickedCell;
    const legend = html`
      <p class="muted">
        <span><i data-use="read"></i>${say("run.read")}</span>
        <span><i data-use="changed"></i>${say("run.changed")}</span>
        <span>${say("run.tap")}</span>
      </p>
    `;
    return html`
      <div class="run-state">
        <div class="run-board"><div class="cells">${this.#table()}</div>${this.#layers()}</div>
        ${this.aside}
      </div>
      <div class="cell-history">${picked ? this.#grids.map((grid) => this.#history(grid, picked)) : legend}</div>
    `;
  }
}
