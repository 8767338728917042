// The drawing tools and the palette.

import type { Tool } from "#types";
import { button, h, hex, iconButton, set } from "../ui/dom.ts";
import { CLEAR, FILL, PENCIL, PLUS, RECTANGLE, REDO, STAMP, UNDO } from "./icons.ts";
import type { View } from "./view.ts";

/** A palette for drawing starts with at least this many colors. */
const STARTING_COLORS = 5;

export function tools(view: View) {
  const buttons = {
    pencil: button("ui.pencil", () => choose("pencil"), PENCIL),
    rectangle: button("ui.rectangle", () => choose("rectangle"), RECTANGLE),
    fill: button("ui.fill", () => choose("fill"), FILL),
    stamp: button("ui.stamp", () => choose("stamp"), STAMP),
  };
  const undo = button("ui.undo", () => view.session.act((handle) => handle.undo()), UNDO);
  const redo = button("ui.redo", () => view.session.act((handle) => handle.redo()), REDO);
  const clear = button("ui.clear", clearBoard, CLEAR);
  const kit = h("div.kit", { role: "group", "data-label": "ui.tools" }, ...Object.values(buttons), undo, redo, clear);
  const swatches = h("div.swatches");
  const add = iconButton("ui.add-color", addColor, PLUS);
  const picker = h("input", { type: "color", "data-label": "ui.change-color", onchange: recolor });
  const number: HTMLInputElement = h("input", {
    type: "number",
    min: 1,
    max: 2 ** 32 - 1,
    required: true,
    onchange: dipNumber,
  });
  const more = h("label.more", {}, h("span", { "data-text": "ui.more-colors" }), number);
  const palette = h("div.palette", { role: "group", "data-label": "ui.palette" }, more, swatches, add, picker);
  const element = h("div.tools", {}, kit, palette);
  /** Colors that were added but may not be in use yet. */
  const added: WeakMap<object, number[]> = new WeakMap();
  let shown = "";

  function colors() {
    const { session } = view;
    const { can, colors: used } = session.info;
    const count = (!can.spell && can.colors) || (session.mode === "play" ? 0 : STARTING_COLORS);
    const extra = session.mode === "play" ? [] : (added.get(session) ?? []);
    const all = [...used, ...Array.from({ length: count }, (_, index) => index + 1), ...extra, session.color];
    return [...new Set(all)].sort((a, b) => a - b);
  }

  const hasStamp = () => view.session.info.can.peel && !view.session.info.can.drag;

  /** Picking a tool or a color during a replay goes back to the picture. */
  function resume() {
    if (view.session.mode === "replay" && view.canEdit) view.session.act((handle) => handle.startEditing());
    else view.session.emit();
  }

  function choose(tool: Tool) {
    if (tool !== "stamp" || hasStamp()) view.session.tool = tool;
    resume();
  }

  function dip(color: number) {
    if (colors().includes(color)) view.session.color = color;
    resume();
  }

  function dipNumber() {
    if (number.reportValidity()) view.session.color = number.valueAsNumber;
    resume();
  }

  function addColor() {
    const used = colors();
    let color = 1;
    while (used.includes(color)) color++;
    added.set(view.session, [...used, color]);
    dip(color);
  }

  function recolor() {
    view.session.act((handle) => handle.setRgb(view.session.color, Number.parseInt(picker.value.slice(1), 16)));
  }

  function clearBoard() {
    view.session.act((handle) => handle.clear(), "disposable");
  }

  function swatch(color: number) {
    const name = view.say(view.session.handle.colorName(color));
    const number = view.session.handle.number(color);
    const chip = h("span.chip");
    chip.style.background = hex(view.session.handle.rgb(color));
    return h(
      "button",
      { type: "button", value: color, title: name, "aria-label": `${number}: ${name}`, onclick: () => dip(color) },
      chip,
      view.session.handle.letter(color) ?? (color < 1000 ? `${number}` : ""),
    );
  }

  function update() {
    const { session, options } = view;
    const { info, handle, state } = session;
    const canDraw = view.canEdit;
    const isPainting = !!state.game && !state.game.isPeel && !state.game.isOver && !state.game.isClaiming;
    const hasPalette = canDraw ? info.can.peel : isPainting && info.can.chooseInk.includes(true);
    element.hidden = !canDraw && !hasPalette;
    kit.hidden = !canDraw;
    palette.hidden = !hasPalette;
    more.hidden = !info.hasMoreColors;
    add.hidden = !canDraw || colors().length >= (info.can.colors ?? Infinity);
    picker.hidden = !canDraw || !!info.can.colors;
    for (const [tool, control] of Object.entries(buttons)) set(control, { "aria-pressed": session.tool === tool });
    buttons.stamp.hidden = !hasStamp();
    // Unlike `disabled`, this keeps the focus where it is when the last edit is undone.
    set(undo, { "aria-disabled": !state.canUndo });
    set(redo, { "aria-disabled": !state.canRedo });
    if (!hasPalette) return;

    const wanted = `${options.language} ${info.setup.rules} ${colors().map((color) => [color, handle.rgb(color)])}`;
    if (shown !== wanted) swatches.replaceChildren(...colors().map(swatch));
    shown = wanted;
    for (const each of swatches.querySelectorAll("button"))
      set(each, { "aria-pressed": each.value === `${session.color}` });
    picker.value = hex(handle.rgb(session.color));
  }

  return { element, update, choose, dip };
}
