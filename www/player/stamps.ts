// The puzzle's drawn stamps, under the board: to see them, and to pick one up.

import type { SessionHandle } from "#types";
import { h, hex, set } from "../ui/dom.ts";
import type { View } from "./view.ts";

/** Rows of cells: nothing where untouched, 0 for the chosen ink, or a color. */
export type Stamp = (number | undefined)[][];

/** The height of a stamp's picture, in pixels. */
const HEIGHT = 32;
/** A larger stamp shows its size in place of its cells. */
const MOST_CELLS = 1024;

/**
 * A small picture of a stamp.
 * @param chosen The color for a chosen ink. Without one, that is violet.
 */
export function pictureOf(stamp: Stamp, handle: SessionHandle, chosen?: number) {
  const [rows, cols] = [stamp.length, stamp[0].length];
  if (rows * cols > MOST_CELLS) return h("span", {}, `${rows}×${cols}`);
  const cells = stamp.flat().map((ink) => {
    const color = ink === 0 ? chosen : ink;
    const cell = h("span", { "data-inked": ink !== undefined }, (color && handle.letter(color)) || "");
    if (color) cell.style.background = hex(handle.rgb(color));
    return cell;
  });
  const side = cells[0].textContent ? 22 : Math.min(12, HEIGHT / Math.max(rows, cols / 2));
  const picture = h("span.pattern", {}, ...cells);
  picture.style.gridTemplate = `repeat(${rows}, ${side}px) / repeat(${cols}, ${side}px)`;
  return picture;
}

/** A stamp for screen readers, as the text formats write it. */
function spell(stamp: Stamp, handle: SessionHandle) {
  const sign = (ink: number | undefined) => (ink ? (handle.letter(ink) ?? handle.number(ink)) : ink === 0 ? "#" : ".");
  return stamp.flat().length > 64 ? "" : stamp.map((row) => row.map(sign).join(" ")).join("; ");
}

export function tray(view: View) {
  const element = h("div.tray", { role: "group", "data-label": "ui.stamps" });
  /** What the buttons were made for. */
  let made: unknown[] = [];

  function pick(number: number) {
    const { session } = view;
    session.stamp = number;
    if (session.mode === "draw") session.tool = "stamp";
    if (session.mode === "play") session.point(session.cursor);
    session.emit();
  }

  /** Goes on to the next stamp, or turns a piece. */
  function cycle() {
    pick((view.session.stamp + 1) % view.session.stampCount);
  }

  /** In a replay, it is the stamp of the current move, unless there is a proof to try stamps on. */
  function inUse() {
    const { mode, tool, stamp, state } = view.session;
    if (state.replay && !state.why) return view.session.moveAtStep(state.replay.step)?.stamp;
    return mode !== "draw" || tool === "stamp" ? stamp : undefined;
  }

  function update() {
    const { session, options, say } = view;
    const { info, handle } = session;
    const chosen = session.mode === "replay" || session.state.game?.isPeel ? undefined : session.color;
    const wanted = [info, chosen, options.language];
    element.hidden = info.setup.stamps.length === 0;
    if (wanted.some((part, index) => part !== made[index])) {
      const buttons = info.setup.stamps.map((stamp, number) => {
        const title = say("ui.stamp-number", { number: number + 1, rows: stamp.length, cols: stamp[0].length });
        const label = `${title} ${spell(stamp, handle)}`;
        const attributes = { type: "button", title, "aria-label": label, onclick: () => pick(number) };
        return h("button", attributes, pictureOf(stamp, handle, chosen));
      });
      element.replaceChildren(...buttons);
      made = wanted;
    }
    const used = element.hidden ? undefined : inUse();
    for (const [number, each] of [...element.children].entries()) set(each, { "aria-pressed": number === used });
  }

  return { element, update, cycle };
}
