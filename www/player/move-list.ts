// The list of moves beside a replay. Of a long one, only the rows around the current step exist.

import { h, hex, set } from "../ui/dom.ts";
import type { View } from "./view.ts";

const ROWS = 60;
/** How near the current step may come to the end of the rows before they are made anew. */
const MARGIN = 4;
/** Milliseconds that rows last while a replay runs. Making them anew in each frame would cost more than the board does. */
const LIFE = 200;

export function moves(view: View) {
  const element = h("ol.moves", { "data-label": "ui.moves" });
  /** What the rows were made for. */
  let made: unknown[] = [];
  let madeAt = 0;
  let first = 1;
  let current = -1;

  function row(step: number) {
    const { handle, info, playback } = view.session;
    const move = view.session.moveAtStep(step);
    if (!move) return "";
    const { peel, chooseInk } = info.can;
    const isOneInk = peel && !info.setup.stamps[move.stamp ?? 0]?.flat().some((ink) => ink && ink !== move.color);
    const chip = h("span.chip", { hidden: !isOneInk });
    chip.style.background = hex(handle.rgb(move.color));
    const ink = isOneInk ? [view.say(handle.colorName(move.color))] : [];
    const stamp = chooseInk.length > 1 ? [`#${(move.stamp ?? 0) + 1}`] : [];
    const size = info.can.drag ? [view.say("size", { ...move })] : [];
    const what = peel ? [...ink, ...stamp, ...size].join(" ") : view.say(move.rows === 1 ? "ui.across" : "ui.down");
    const where = view.say("cell", { row: move.row + 1, col: move.col + 1 });
    const onclick = () => playback.seek(step);
    const parts = [h("span.muted", {}, `${step} `), chip, h("span", {}, `${where} `), h("span.muted", {}, what)];
    return h("li", { value: step }, h("button", { type: "button", value: step, onclick }, ...parts));
  }

  function update() {
    const { session, options } = view;
    const [replay, { isPlaying }] = [session.steppableReplay, session.playback];
    element.hidden = !replay?.steps || view.display.hidesControls;
    if (!replay || element.hidden) return;
    const { id, step, steps, isPeel } = replay;
    const wanted = [session, id, isPeel, options.language];
    const isNearEdge = (first > 1 && step < first + MARGIN) || (first + ROWS <= steps && step >= first + ROWS - MARGIN);
    const isYoung = isPlaying && performance.now() - madeAt < LIFE;
    if ((isNearEdge && !isYoung) || wanted.some((part, index) => part !== made[index])) {
      const hadFocus = element.matches(":focus-within");
      first = Math.max(1, Math.min(step - ROWS / 2, steps + 1 - ROWS));
      element.replaceChildren(...Array.from({ length: Math.min(ROWS, steps) }, (_, index) => row(first + index)));
      if (hadFocus) element.querySelectorAll("button")[Math.max(step - first, 0)].focus({ preventScroll: true });
      [made, madeAt, current] = [wanted, performance.now(), -1];
    }
    if (current === step) return;
    current = step;
    for (const each of element.querySelectorAll("button")) {
      const number = Number(each.value);
      // The list is one stop for Tab; the arrow keys step through it.
      set(each, { "aria-current": number === step, tabindex: number === Math.max(step, 1) ? 0 : -1 });
      if (number === Math.max(step, 1)) element.scrollTop = each.offsetTop - element.clientHeight / 2 + 16;
    }
  }

  return { element, update };
}
