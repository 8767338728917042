// The drawing tools and the palette.

import { repeat } from "lit/directives/repeat.js";
import type { Tool } from "#types";
import { button, iconButton } from "../ui/buttons.ts";
import { hex } from "../ui/color.ts";
import { html } from "../ui/html.ts";
import { CLEAR, FILL, PENCIL, PLUS, RECTANGLE, REDO, STAMP, UNDO } from "./icons.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

/** A palette for drawing starts with at least this many colors. */
const STARTING_COLORS = 5;

const hasStampTool = ({ info }: Session) => info.can.peel && !info.can.drag;

/** The colors in the palette. A game offers only those of its picture. */
function colorsOf({ info, mode, addedColors, color }: Session) {
  const isGame = mode === "play";
  const count = (!info.can.spell && info.can.colors) || (isGame ? 0 : STARTING_COLORS);
  const all = [
    ...info.colors,
    ...Array.from({ length: count }, (_, at) => at + 1),
    ...(isGame ? [] : addedColors),
    color,
  ];
  return [...new Set(all)].sort((a, b) => a - b);
}

/** A key that picks a tool or a color during a replay goes back to the picture. */
function resumeDrawing({ session, canEdit }: View) {
  if (session.mode === "replay" && canEdit) session.act((handle) => handle.startEditing());
  else session.emit("change");
}

export function selectTool(view: View, tool: Tool) {
  if (tool !== "stamp" || hasStampTool(view.session)) view.session.tool = tool;
  resumeDrawing(view);
}

export function selectColor(view: View, color: number) {
  if (colorsOf(view.session).includes(color)) view.session.color = color;
  view.session.hasPickedColor = true;
  resumeDrawing(view);
}

function addColor(view: View) {
  const used = colorsOf(view.session);
  let color = 1;
  while (used.includes(color)) color++;
  view.session.addedColors = [...used, color];
  selectColor(view, color);
}

function toolButtons(view: View) {
  const { session, say } = view;
  const { canUndo, canRedo } = session.state;
  const tool = (name: Tool, icon: string) =>
    button(say(`ui.${name}`), () => selectTool(view, name), { icon, isPressed: session.tool === name });
  return html`
    <div class="kit" role="group" aria-label=${say("ui.tools")}>
      ${tool("pencil", PENCIL)}
      ${tool("rectangle", RECTANGLE)}
      ${tool("fill", FILL)}
      ${hasStampTool(session) && tool("stamp", STAMP)}
      ${button(say("ui.undo"), () => session.act((handle) => handle.undo()), { icon: UNDO, isUnavailable: !canUndo })}
      ${button(say("ui.redo"), () => session.act((handle) => handle.redo()), { icon: REDO, isUnavailable: !canRedo })}
      ${button(say("ui.clear"), () => session.act((handle) => handle.clear(), "disposable"), { icon: CLEAR })}
    </div>
  `;
}

function swatch(view: View, color: number) {
  const { handle } = view.session;
  const [name, sign] = [view.say(handle.colorName(color)), handle.sign(color)];
  return html`
    <button
      type="button"
      title=${name}
      aria-label="${sign}: ${name}"
      aria-pressed=${color === view.session.color}
      @click=${() => selectColor(view, color)}
    >
      <span class="chip" .style=${`background: ${hex(handle.rgb(color))}`}></span>
      ${(view.hasNumbers || view.session.info.can.spell) && color < 1000 && sign}
    </button>
  `;
}

/** A box for picking any color, where the picture has more than the palette can show. */
function colorByNumber(view: View) {
  function onChange({ target }: { target: HTMLInputElement }) {
    if (target.reportValidity()) view.session.color = target.valueAsNumber;
    resumeDrawing(view);
  }
  return html`
    <label class="more">
      <span>${view.say("ui.more-colors")}</span>
      <input type="number" min="1" max=${2 ** 32 - 1} required @change=${onChange}>
    </label>
  `;
}

function colorWheel({ session, say }: View) {
  function onChange({ target }: { target: HTMLInputElement }) {
    session.act((handle) => handle.setRgb(session.color, Number.parseInt(target.value.slice(1), 16)));
  }
  const rgb = hex(session.handle.rgb(session.color));
  return html`<input type="color" aria-label=${say("ui.change-color")} .value=${rgb} @change=${onChange}>`;
}

function palette(view: View) {
  const { session, say, canEdit } = view;
  const { can, hasMoreColors } = session.info;
  const colors = colorsOf(session);
  const canAdd = canEdit && colors.length < (can.colors ?? Infinity);
  return html`
    <div class="palette" role="group" aria-label=${say("ui.palette")}>
      ${hasMoreColors && colorByNumber(view)}
      <div class="swatches">${repeat(colors, Number, (color) => swatch(view, color))}</div>
      ${canAdd && iconButton(say("ui.add-color"), PLUS, () => addColor(view))}
      ${canEdit && !can.colors && session.hasPickedColor && colorWheel(view)}
    </div>
  `;
}

export function tools(view: View) {
  const { session } = view;
  const canDraw = view.canEdit && session.mode === "draw";
  const { can } = session.info;
  const { game } = session.state;
  const isPainting = !!game && !game.isPeel && !game.isOver && !game.isClaiming;
  const hasPalette = canDraw ? can.peel : isPainting && can.chooseInk.includes(true);
  return (
    (canDraw || hasPalette) &&
    html`<div class="tools">${canDraw && toolButtons(view)}${hasPalette && palette(view)}</div>`
  );
}
