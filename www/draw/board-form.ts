import "./difficulty.ts";
import { customElement, property, state } from "lit/decorators.js";
import type { PuzzleInfo, RandomKind, Setup } from "#types";
import { checkbox, clampedValue, labeled, numberBox, select } from "../page/fields.ts";
import { DICE } from "../page/icons.ts";
import { errorLine } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { STAMP } from "../player/icons.ts";
import type { Session } from "../player/session.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { stampEditor } from "./stamp-editor.ts";

/** Random pictures draw from the first this many colors. */
const RANDOM_COLORS = 5;
const PLAIN_KINDS: RandomKind[] = ["possible", "impossible"];
const MEASURED_KINDS: RandomKind[] = ["possible", "easy", "medium", "hard", "impossible", "late"];
const LONGEST_SIDE = 4096;
const LARGEST_SEED = 2 ** 32 - 2;

/** The board's settings, Random, and how hard the drawing is. */
@customElement("board-form")
export class BoardForm extends PageElement {
  @property({ attribute: false }) session!: Session;
  /** The form keeps its state while it is hidden, but measures nothing. */
  @property({ type: Boolean }) isShown = false;
  @state() private randomKind: RandomKind = "possible";
  @state() private seed = 1;
  /** The last refusal, and the puzzle that it was about. */
  @state() private refusal: { error: unknown; puzzle: PuzzleInfo } | undefined;
  /** Whether Random has used the seed, and so goes on to the next. */
  #isSeedUsed = false;

  /** The kinds of random puzzle that suit the board, by the locale keys of their names. */
  get #kinds() {
    const kinds = this.session.info.can.measure ? MEASURED_KINDS : PLAIN_KINDS;
    return Object.fromEntries(kinds.map((kind) => [kind, `page.random-${kind}`])) as Record<RandomKind, string>;
  }

  get #kind() {
    return this.randomKind in this.#kinds ? this.randomKind : "possible";
  }

  #refuse(error: unknown) {
    this.refusal = { error, puzzle: this.session.info };
  }

  #configure(change: Partial<Setup>) {
    const { session } = this;
    const { setup } = session.info;
    const changed = { ...setup, ...change };
    const cutsCells = changed.size.rows < setup.size.rows || changed.size.cols < setup.size.cols;
    this.refusal = undefined;
    try {
      session.apply((handle) => handle.configure(changed), cutsCells ? "disposable" : "part");
    } catch (error) {
      // The core refuses with a message. An `Error` is a crash, from which the session recovers.
      if (error instanceof Error) session.report(error);
      else this.#refuse(error);
    }
  }

  async #randomize() {
    const { session } = this;
    if (this.#isSeedUsed) this.seed++;
    this.#isSeedUsed = true;
    this.refusal = undefined;
    try {
      const puzzle = await session.runWithProgress("generate", [
        session.info.setup,
        RANDOM_COLORS,
        this.#kind,
        this.seed,
      ]);
      session.act((handle) => handle.replace(puzzle), "disposable");
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** The boxes for the sides of the board or of the stamp. A square has one box for both sides. */
  #sideFields(what: "size" | "stamp") {
    const { setup, can } = this.session.info;
    const allowed = what === "size" ? can.sizeBoard : can.sizeBlock;
    const field = (name: string, ...sides: ("rows" | "cols")[]) => {
      const commit = (box: HTMLInputElement) => {
        if (!box.validity.valid) return this.#refuse({ kind: "page.bad-side", found: box.value, limit: LONGEST_SIDE });
        const typed = Object.fromEntries(sides.map((side) => [side, box.valueAsNumber]));
        this.#configure({ [what]: { ...setup[what], ...typed } });
      };
      return labeled(
        say(`page.${what}-${name}`),
        numberBox(setup[what][sides[0]], { min: 1, max: LONGEST_SIDE }, commit),
      );
    };
    return html`
      ${allowed === "square" && field("side", "rows", "cols")}
      ${allowed === "any" && field("rows", "rows")}
      ${(allowed === "any" || allowed === "row") && field("cols", "cols")}
    `;
  }

  #paperField() {
    const { info, handle } = this.session;
    const colors = [1, 2, 3, 4, 5, ...info.colors].map((color) => [color, handle.colorName(color)]);
    const choices = { 0: "page.no-paper", ...Object.fromEntries(colors) };
    const change = (value: string) => this.#configure({ paper: Number(value) || undefined });
    return labeled(say("page.paper"), select<string>(choices, `${info.setup.paper ?? 0}`, change));
  }

  #randomFields() {
    const setSeed = (box: HTMLInputElement) => {
      this.seed = clampedValue(box);
      this.#isSeedUsed = false;
    };
    return html`
      <div class="fields">
        ${labeled(
          say("page.random-kind"),
          select(this.#kinds, this.#kind, (kind) => (this.randomKind = kind)),
        )}
        ${labeled(say("page.seed"), numberBox(this.seed, { min: 0, max: LARGEST_SEED }, setSeed))}
        ${button(say("page.random"), () => this.#randomize(), { icon: DICE, class: "wide" })}
      </div>
    `;
  }

  override shouldUpdate() {
    return this.session.isUsable;
  }

  override render() {
    const { session } = this;
    const { setup, can } = session.info;
    const flipCorner = (blackCorner: boolean) => this.#configure({ blackCorner });
    return html`
      <div class="stack options">
        <p class="muted">${say(`page.rule.${setup.rules}`)}</p>
        <div class="fields">
          ${this.#sideFields("size")}
          ${this.#sideFields("stamp")}
          ${can.choosePaper && this.#paperField()}
        </div>
        ${can.drawStamps && !can.spell && button(say("stamps.edit"), () => stampEditor.edit(session), { icon: STAMP })}
        ${can.turnPiece && checkbox(say("page.black-corner"), setup.blackCorner, flipCorner)}
        ${this.#randomFields()}
        ${errorLine(this.refusal?.puzzle === session.info && this.refusal.error)}
        ${this.isShown && can.measure && html`<difficulty-list .session=${session}></difficulty-list>`}
      </div>
    `;
  }
}
