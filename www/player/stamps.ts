// The puzzle's drawn stamps, under the board: to see them, and to select one.

import { guard } from "lit/directives/guard.js";
import type { SessionHandle } from "#types";
import { hex } from "../ui/color.ts";
import { html } from "../ui/html.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

/** Rows of cells. A cell is `undefined` if untouched, 0 for the chosen ink, or else a color. */
export type Stamp = (number | undefined)[][];

/** The height of a stamp's picture, in pixels. */
const HEIGHT = 32;
/** A larger stamp shows its size in place of its cells. */
const MOST_CELLS_DRAWN = 1024;
/** The cells of a larger stamp are not read out. */
const MOST_CELLS_SPOKEN = 64;

/** A small picture of a stamp. Cells with the chosen ink have the color `chosen`, or are violet if there is none. */
export function stampPicture(stamp: Stamp, handle: SessionHandle, chosen?: number) {
  const [rows, cols] = [stamp.length, stamp[0].length];
  if (rows * cols > MOST_CELLS_DRAWN) return html`<span>${`${rows}×${cols}`}</span>`;
  const cells = stamp.flat().map((ink) => {
    const color = ink === 0 ? chosen : ink;
    const style = color ? `background: ${hex(handle.rgb(color))}` : "";
    return html`<span ?data-inked=${ink !== undefined} .style=${style}>${!!color && handle.letter(color)}</span>`;
  });
  const isLettered = !!stamp[0][0] && !!handle.letter(stamp[0][0]);
  const side = isLettered ? 22 : Math.min(12, HEIGHT / Math.max(rows, cols / 2));
  const grid = `grid-template: repeat(${rows}, ${side}px) / repeat(${cols}, ${side}px)`;
  return html`<span class="pattern" .style=${grid}>${cells}</span>`;
}

/** A stamp for screen readers, as the text formats write it. */
function spell(stamp: Stamp, handle: SessionHandle) {
  const sign = (ink?: number) => (ink ? handle.sign(ink) : ink === 0 ? "#" : ".");
  return stamp.flat().length > MOST_CELLS_SPOKEN ? "" : stamp.map((row) => row.map(sign).join(" ")).join("; ");
}

function selectStamp(session: Session, number: number) {
  session.stamp = number;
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

export function stamps({ session, say }: View) {
  const { info, handle } = session;
  const chosen = session.mode === "replay" || session.state.game?.isPeel ? undefined : session.color;
  const buttons = info.setup.stamps.map((stamp, number) => {
    const title = say("ui.stamp-number", { number: number + 1, rows: stamp.length, cols: stamp[0].length });
    return html`
      <button
        type="button"
        title=${title}
        aria-label="${title} ${spell(stamp, handle)}"
        aria-pressed=${number === stampInUse(session)}
        @click=${() => selectStamp(session, number)}
      >
        ${guard([stamp, chosen], () => stampPicture(stamp, handle, chosen))}
      </button>
    `;
  });
  return buttons.length > 0 && html`<div class="tray" role="group" aria-label=${say("ui.stamps")}>${buttons}</div>`;
}
