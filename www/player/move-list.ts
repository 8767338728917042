import { customElement, query } from "lit/decorators.js";
import type { Move } from "#api";
import { hex } from "../ui/color.ts";
import { areEqual } from "../ui/equal.ts";
import { html } from "../ui/html.ts";
import { PlayerPart } from "./view.ts";

/** Of a longer replay, only this many rows around the current step exist. */
const ROWS = 60;
/** How near the current step may come to either end of the rows before they move. */
const MARGIN = 4;
/** Milliseconds that the rows stay while a replay runs. Moving them in each frame would cost more than the board does. */
const SHORTEST_STAY = 200;

interface Row {
  step: number;
  /** The move's color in CSS, if it has only one. */
  chip?: string;
  position: string;
  description: string;
}

/** The list of moves beside a replay. */
@customElement("peelback-moves")
export class MoveList extends PlayerPart {
  @query("ol") private list!: HTMLElement;
  #rows: Row[] = [];
  /** What the rows were made from, and when. */
  #made = { from: [] as unknown[], at: 0 };
  #scrolledTo: Element | null = null;

  #describe(step: number, move: Move): Row {
    const { session, say } = this.view;
    const { can, setup } = session.info;
    const position = say(session.handle.positionAtStep(step) ?? "");
    if (!can.peel) return { step, position, description: say(move.rows === 1 ? "ui.across" : "ui.down") };
    const hasOneInk = !setup.stamps[move.stamp ?? 0]?.flat().some((ink) => ink && ink !== move.color);
    const parts = [
      hasOneInk && say(session.handle.colorName(move.color)),
      can.chooseInk.length > 1 && `#${(move.stamp ?? 0) + 1}`,
    ];
    const chip = hasOneInk ? hex(session.handle.rgb(move.color)) : undefined;
    return { step, chip, position, description: parts.filter(Boolean).join(" ") };
  }

  override willUpdate() {
    const { session, language } = this.view;
    const { id, isPeel, step = 0, steps = 0 } = session.state.replay ?? {};
    const [from, first] = [[session, id, isPeel, language], this.#rows[0]?.step ?? 1];
    const isNearEnd = (first > 1 && step < first + MARGIN) || (first + ROWS <= steps && step >= first + ROWS - MARGIN);
    const mayMove = !session.playback.isPlaying || performance.now() - this.#made.at >= SHORTEST_STAY;
    if (!(isNearEnd && mayMove) && areEqual(from, this.#made.from)) return;
    const start = Math.max(1, Math.min(step - ROWS / 2, steps + 1 - ROWS));
    this.#rows = Array.from({ length: Math.min(ROWS, steps) }, (_, at) =>
      this.#describe(start + at, session.moveAtStep(start + at) as Move),
    );
    this.#made = { from, at: performance.now() };
    this.#scrolledTo = null;
  }

  override render() {
    const { session, say } = this.view;
    const current = session.state.replay?.step ?? 0;
    // The list is one stop for Tab, and the arrow keys step through it.
    const item = ({ step, chip, position, description }: Row) => html`
      <li value=${step}>
        <button
          type="button"
          aria-current=${step === current}
          tabindex=${step === Math.max(current, 1) ? 0 : -1}
          @click=${() => session.playback.seek(step)}
        >
          <span class="muted">${`${step} `}</span>
          ${chip && html`<span class="chip" .style=${`background: ${chip}`}></span>`}
          <span>${`${position} `}</span>
          <span class="muted">${description}</span>
        </button>
      </li>
    `;
    return html`<ol class="moves" aria-label=${say("ui.moves")}>${this.#rows.map(item)}</ol>`;
  }

  override updated() {
    const { list } = this;
    const current = list.querySelector<HTMLElement>("[tabindex='0']");
    if (!current || current === this.#scrolledTo) return;
    this.#scrolledTo = current;
    if (list.matches(":focus-within")) current.focus({ preventScroll: true });
    list.scrollTop = current.offsetTop - list.clientHeight / 2 + 16;
  }
}
