// A puzzle's stamps, drawn: to see them, and to select one.

import { guard } from "lit/directives/guard.js";
import type { PuzzleInfo, SessionHandle } from "#types";
import { icon } from "../ui/buttons.ts";
import { hex } from "../ui/color.ts";
import { html } from "../ui/html.ts";
import type { Say } from "../ui/messages.ts";
import { ANY_RECTANGLE } from "./icons.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

/** Rows of cells. A cell is `undefined` if untouched, 0 for the chosen ink, or else a color. */
export type Stamp = (number | undefined)[][];

/** The most pixels that a stamp's picture is high, and that one of its cells is. */
const HEIGHT = 27;
const LARGEST_CELL = 12;
const LETTERED_CELL = 22;
/** A larger stamp shows its size in place of its cells. */
const MOST_CELLS_DRAWN = 1024;
/** The cells of a larger stamp are not read out. */
const MOST_CELLS_SPOKEN = 64;
/** A trimino, across and down. */
const PIECES: Stamp[] = [[[1, 2, 1]], [[1], [2], [1]]];

/** What a puzzle's moves are made with. The printer has no stamp of one size. */
export function stampsOf({ setup, can }: PuzzleInfo): Stamp[] {
  if (can.turnPiece) return PIECES;
  if (can.drag || setup.stamps.length > 0) return setup.stamps;
  return [Array(setup.stamp.rows).fill(Array(setup.stamp.cols).fill(0))];
}

/** A small picture of a stamp. Cells with the chosen ink have the color `chosen`, or are violet if there is none. */
export function stampPicture(stamp: Stamp | undefined, handle: SessionHandle, chosen?: number) {
  if (!stamp) return icon(ANY_RECTANGLE);
  const [rows, cols] = [stamp.length, stamp[0].length];
  if (rows * cols > MOST_CELLS_DRAWN) return html`<span aria-hidden="true">${`${rows}×${cols}`}</span>`;
  const cells = stamp.flat().map((ink) => {
    const color = ink === 0 ? chosen : ink;
    const style = color ? `background: ${hex(handle.rgb(color))}` : "";
    return html`<span ?data-inked=${ink !== undefined} .style=${style}>${!!color && handle.letter(color)}</span>`;
  });
  const isLettered = !!stamp[0][0] && !!handle.letter(stamp[0][0]);
  const side = isLettered ? LETTERED_CELL : Math.min(LARGEST_CELL, HEIGHT / Math.max(rows, cols / 2));
  const grid = `grid-template: repeat(${rows}, ${side}px) / repeat(${cols}, ${side}px)`;
  return html`<span class="pattern" aria-hidden="true" translate="no" .style=${grid}>${cells}</span>`;
}

/** A stamp for screen readers, with its cells as the text formats write them. */
export function describeStamp({ handle }: Session, say: Say, stamp: Stamp | undefined, index: number) {
  if (!stamp) return say("ui.rectangle");
  const [rows, cols] = [stamp.length, stamp[0].length];
  const sign = (ink?: number) => (ink ? handle.sign(ink) : ink === 0 ? "#" : ".");
  const cells = rows * cols > MOST_CELLS_SPOKEN ? "" : stamp.map((row) => row.map(sign).join(" ")).join("; ");
  return `${say("ui.stamp-number", { number: index + 1, rows, cols })} ${cells}`;
}

function selectStamp(session: Session, index: number) {
  session.stamp = index;
  if (session.mode === "draw") session.tool = "stamp";
  if (session.mode === "play") session.point(session.cursor);
  session.emit("change");
}

/** Goes on to the next stamp, or turns a piece. */
export function selectNextStamp(session: Session) {
  selectStamp(session, (session.stamp + 1) % session.stampCount);
}

/** In a replay this is the stamp of the current move, unless there is a proof to try stamps on. */
function stampInUse(session: Session) {
  const { mode, tool, stamp, state } = session;
  if (state.replay && !state.why) return session.moveAtStep(state.replay.step)?.stamp;
  return mode !== "draw" || tool === "stamp" ? stamp : undefined;
}

/** All the stamps. Where there is a choice they are one button: a press on a stamp selects it, and a key the next. */
export function stampTray(view: View) {
  const { session, say } = view;
  const { info, handle, state } = session;
  const stamps = stampsOf(info);
  const chosen = session.mode === "replay" || state.game?.isPeel ? undefined : session.color;
  const picture = (index: number) => guard([info, chosen], () => stampPicture(stamps[index], handle, chosen));
  if (stamps.length <= 1) {
    return html`<div class="tray" role="img" aria-label=${describeStamp(session, say, stamps[0], 0)}><span>${picture(0)}</span></div>`;
  }

  function select({ target }: MouseEvent) {
    const { index } = (target as Element).closest<HTMLElement>("[data-index]")?.dataset ?? {};
    if (index) selectStamp(session, Number(index));
    else selectNextStamp(session);
  }

  const inUse = stampInUse(session);
  return html`
    <button type="button" class="tray" title=${say("ui.switch-stamp")} @click=${select}>
      ${stamps.map((_, index) => html`<span data-index=${index} ?data-selected=${index === inUse}>${picture(index)}</span>`)}
      <span class="unseen" aria-live="polite">${describeStamp(session, say, stamps[session.stamp], session.stamp)}</span>
    </button>
  `;
}
