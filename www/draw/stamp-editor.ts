import { customElement } from "lit/decorators.js";
import type { DrawnStamps, Setup } from "#types";
import { Dialog } from "../page/dialog.ts";
import { clampedValue, labeled, numberBox } from "../page/fields.ts";
import { describeError, errorLine, notify } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { CLEAR, PLUS } from "../player/icons.ts";
import { ARROWS } from "../player/keys.ts";
import type { Session } from "../player/session.ts";
import { type Stamp, stampPicture } from "../player/stamps.ts";
import { button } from "../ui/buttons.ts";
import { hex } from "../ui/color.ts";
import { html } from "../ui/html.ts";

/** The longest side that can be typed here. A pasted stamp may have longer ones. */
const LONGEST_SIDE = 20;
/** The ink that stands for whichever color is picked for a stroke. */
const CHOSEN = 0;
const BLACK = 2;

/**
 * A stamp that is being drawn. It keeps the cells that its box has lost, and its colors while its ink is chosen, so that
 * going back brings them back.
 */
interface Sketch {
  rows: number;
  cols: number;
  cells: Stamp;
  isChosen: boolean;
}

const sketchOf = (stamp: Stamp): Sketch => ({
  rows: stamp.length,
  cols: stamp[0].length,
  cells: structuredClone(stamp),
  isChosen: stamp.flat().includes(CHOSEN),
});

function stampOf({ rows, cols, cells, isChosen }: Sketch): Stamp {
  const ink = (cell: number | undefined) => (isChosen && cell !== undefined ? CHOSEN : cell);
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => ink(cells[row]?.[col])));
}

/** The dialog in which people draw their own stamps. It works on a copy, which Done or closing hands to the core. */
@customElement("stamp-editor")
class StampEditor extends Dialog {
  protected readonly heading = "stamps.title";
  #session!: Session;
  #sketches: Sketch[] = [];
  /** The setup that the sketches were copied from. */
  #copiedFrom: Setup | undefined;
  #selected = 0;
  #ink = CHOSEN;
  #error: unknown;

  /** What was drawn here stays for as long as the puzzle's own stamps do. */
  edit(session: Session) {
    const [before, { setup }] = [this.#copiedFrom, session.info];
    this.#session = session;
    if (before?.rules !== setup.rules || JSON.stringify(before.stamps) !== JSON.stringify(setup.stamps)) {
      this.#sketches = setup.stamps.filter((_, at) => !this.#limits.turns || at % 4 === 0).map(sketchOf);
      this.#selected = 0;
    }
    this.#copiedFrom = setup;
    this.#select(this.#selected);
    this.open();
  }

  get #limits() {
    return this.#session.info.can.drawStamps as DrawnStamps;
  }

  get #sketch() {
    return this.#sketches[this.#selected];
  }

  #change(change: Partial<Sketch>) {
    Object.assign(this.#sketch, change);
    this.#error = undefined;
    this.requestUpdate();
  }

  #select(index: number) {
    this.#selected = index;
    this.#selectInk(this.#sketch.isChosen ? CHOSEN : (this.#sketch.cells.flat().find(Boolean) ?? BLACK));
  }

  /** A stamp has the chosen ink or fixed ones. Cells that have never had a color take the first one picked. */
  #selectInk(ink: number) {
    this.#ink = ink;
    const cells = this.#sketch.cells.map((row) => row.map((cell) => (cell === CHOSEN ? ink : cell)));
    this.#change({ cells, isChosen: ink === CHOSEN });
  }

  #toggleCell(row: number, col: number) {
    const { cells } = this.#sketch;
    const isInked = stampOf(this.#sketch)[row][col] === this.#ink;
    cells[row] ??= [];
    cells[row][col] = isInked ? undefined : this.#ink;
    this.#change({ cells });
  }

  #add() {
    this.#select(this.#sketches.push({ rows: 3, cols: 3, cells: [[], [undefined, CHOSEN]], isChosen: true }) - 1);
  }

  #remove() {
    this.#sketches.splice(this.#selected, 1);
    this.#select(Math.max(this.#selected - 1, 0));
  }

  /** Throws if the core refuses the stamps. */
  #apply() {
    const session = this.#session;
    session.apply((handle) => handle.configure({ ...session.info.setup, stamps: this.#sketches.map(stampOf) }));
    this.#copiedFrom = session.info.setup;
  }

  protected override onDismiss() {
    try {
      this.#apply();
    } catch (error) {
      notify(say("stamps.not-applied", { why: describeError(error) }), { isError: true });
    }
  }

  #finish() {
    try {
      this.#apply();
      this.close();
      // On a phone, the button that opens this dialog lies below the board.
      scrollTo(0, 0);
    } catch (error) {
      this.#error = error;
      this.requestUpdate();
    }
  }

  #nameOf(ink: number | undefined) {
    return say(
      ink === undefined ? "stamps.untouched" : ink === CHOSEN ? "stamps.chosen" : this.#session.handle.colorName(ink),
    );
  }

  #styleOf(ink: number | undefined) {
    return ink ? `background: ${hex(this.#session.handle.rgb(ink))}` : "";
  }

  #stampButtons() {
    const stampButton = (stamp: Stamp, index: number) => html`
      <button
        type="button"
        aria-label=${say("ui.stamp-number", { number: index + 1, rows: stamp.length, cols: stamp[0].length })}
        aria-pressed=${index === this.#selected}
        @click=${() => this.#select(index)}
      >
        ${stampPicture(stamp, this.#session.handle)}
      </button>
    `;
    const buttons = this.#sketches.map(stampOf).map(stampButton);
    return html`<div class="row stamp-list" role="group" aria-label=${say("ui.stamps")}>${buttons}</div>`;
  }

  #sideFields() {
    const { rows, cols } = this.#sketch;
    const field = (key: string, side: number, resize: (side: number) => Partial<Sketch>) => {
      const commit = (box: HTMLInputElement) => box.value && this.#change(resize(clampedValue(box)));
      return labeled(say(key), numberBox(side, { min: 1, max: Math.max(side, LONGEST_SIDE), isEager: true }, commit));
    };
    const isSquare = this.#limits.sides === "square";
    return html`
      <div class="fields">
        ${isSquare && field("page.stamp-side", rows, (side) => ({ rows: side, cols: side }))}
        ${!isSquare && field("page.stamp-rows", rows, (rows) => ({ rows }))}
        ${!isSquare && field("page.stamp-cols", cols, (cols) => ({ cols }))}
      </div>
    `;
  }

  #inkButtons() {
    const inks = [...new Set([CHOSEN, 1, 2, 3, 4, 5, 6, ...this.#session.info.colors])].sort((a, b) => a - b);
    const inkButton = (ink: number) => html`
      <button
        type="button"
        title=${this.#nameOf(ink)}
        aria-label=${this.#nameOf(ink)}
        aria-pressed=${ink === this.#ink}
        @click=${() => this.#selectInk(ink)}
      >
        <span .style=${this.#styleOf(ink)}></span>
        ${ink === CHOSEN && this.#nameOf(ink)}
      </button>
    `;
    return html`<div class="row inks" role="group" aria-label=${say("stamps.ink")}>${inks.map(inkButton)}</div>`;
  }

  /** The cells are one stop for Tab, and the arrow keys move among them. */
  #moveFocus = (event: KeyboardEvent) => {
    const offset = ARROWS[event.key.toLowerCase()];
    if (!offset) return;
    event.preventDefault();
    const cells = [...(event.currentTarget as Element).querySelectorAll("button")];
    cells[cells.indexOf(event.target as HTMLButtonElement) + offset[0] * this.#sketch.cols + offset[1]]?.focus();
  };

  #cells() {
    const cell = (ink: number | undefined, row: number, col: number) => html`
      <button
        type="button"
        tabindex=${row + col === 0 ? 0 : -1}
        aria-label=${say("ui.at-cursor", { look: this.#nameOf(ink), at: say("cell", { row: row + 1, col: col + 1 }) })}
        ?data-inked=${ink !== undefined}
        .style=${this.#styleOf(ink)}
        @click=${() => this.#toggleCell(row, col)}
      ></button>
    `;
    return html`
      <div
        class="rubber"
        role="group"
        aria-label=${say("stamps.cells")}
        .style=${`grid-template-columns: repeat(${this.#sketch.cols}, minmax(24px, 44px))`}
        @keydown=${this.#moveFocus}
      >
        ${stampOf(this.#sketch).flatMap((inks, row) => inks.map((ink, col) => cell(ink, row, col)))}
      </div>
    `;
  }

  protected renderContent() {
    const { most, inks, turns } = this.#limits;
    return html`
      <p>${say(turns ? "stamps.about-turning" : "stamps.about")}</p>
      ${most > 1 && this.#stampButtons()}
      ${this.#sideFields()}
      ${inks === "any" && this.#inkButtons()}
      ${this.#cells()}
      ${errorLine(this.#error)}
      <div class="row">
        ${button(say("stamps.done"), () => this.#finish(), { class: "primary" })}
        ${this.#sketches.length < most && button(say("stamps.add"), () => this.#add(), { icon: PLUS })}
        ${this.#sketches.length > 1 && button(say("stamps.remove"), () => this.#remove(), { icon: CLEAR })}
      </div>
    `;
  }
}

export const stampEditor = new StampEditor();
