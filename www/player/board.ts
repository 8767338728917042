// The board's canvas, and the small one that keeps the target in view. The core draws on both.

import type { SessionHandle } from "#types";
import { rgbOf } from "../ui/color.ts";
import { button, h, iconButton, set } from "../ui/dom.ts";
import { attachGestures } from "./gestures.ts";
import { FIT, FOLLOW, LAYERS, MINUS, NUMBERS, PLUS, PRESENT } from "./icons.ts";
import type { Session } from "./session.ts";
import { tray } from "./stamps.ts";
import type { View } from "./view.ts";

/** Above this many cells, a change and its drawing are two tasks, since together they would hold up input. */
const LARGE = 500 * 500;

/** In CSS pixels: a letter or a whole board that is narrower than the first is zoomed to cells of the second. */
const [CRAMPED, LEGIBLE] = [9, 20];

/** In CSS pixels: the canvas of a player that is hidden, and may yet be printed. */
const UNSEEN = [600, 340];
/** How much larger lines and labels are on a projector. */
const PRESENTED = 1.5;

const contextOf = (canvas: HTMLCanvasElement) => canvas.getContext("2d") as CanvasRenderingContext2D;

let scratch: CanvasRenderingContext2D | undefined;

/**
 * Draws a board's picture on a canvas of its own, at the canvas's size on the screen.
 * @param side In CSS pixels.
 */
export function drawPicture(
  handle: SessionHandle,
  canvas: HTMLCanvasElement,
  { dark, numbers }: { dark: boolean; numbers: boolean },
  side: number = canvas.clientWidth,
) {
  scratch ??= contextOf(h("canvas"));
  canvas.width = canvas.height = Math.round(side * devicePixelRatio);
  const view = { phase: 1, pace: 0, cursor: undefined, numbers, dark, accent: 0, backdrop: 0 };
  handle.paintPicture(contextOf(canvas), scratch, view, devicePixelRatio);
}

export function stage(view: View) {
  const canvas = h("canvas.board", { tabindex: 0, role: "application", "data-label": "ui.board" });
  const thumbnail = h("canvas", { role: "img", "data-label": "ui.target" });
  const target = h("figure.target", {}, thumbnail, h("figcaption.muted", { "data-text": "ui.target" }));
  const numbers = iconButton("ui.numbers", toggleNumbers, NUMBERS);
  const layers = button("ui.layers", toggleLayers, LAYERS);
  const present = button("ui.present", () => view.present(), PRESENT);
  const follow = iconButton("ui.follow", toggleFollowing, FOLLOW);
  const fit = iconButton("ui.fit", () => zoom(0), FIT);
  const zoomers = [iconButton("ui.zoom-in", () => zoom(2), PLUS), iconButton("ui.zoom-out", () => zoom(0.5), MINUS)];
  const controls = h("div.zoom", {}, layers, present, numbers, ...zoomers, fit, follow);
  const stamps = tray(view);
  const element = h("div.stage", {}, stamps.element, canvas, controls);
  let frame = 0;
  let ratio = 1;
  /** The puzzle that was last zoomed in on. */
  let zoomed: unknown;
  /** What the thumbnail was last drawn for. */
  let drawn: unknown[] = [];

  function toggleFollowing() {
    view.session.playback.follows = !view.session.playback.follows;
    view.session.emit();
  }

  function toggleNumbers() {
    const { numbers } = view;
    if (view.display.numbers) view.session.act((handle) => handle.set("numbers"));
    view.configure({ numbers: !numbers });
  }

  function toggleLayers() {
    view.session.act((handle) => handle.set("view", view.display.layers ? undefined : "layers"));
  }

  /** Zooms about the middle, or with a factor of 0 shows the whole board. */
  function zoom(factor: number, right = 0, down = 0) {
    view.session.handle.zoomAndPan(
      canvas.width / 2,
      canvas.height / 2,
      right * canvas.width,
      down * canvas.height,
      factor,
    );
    view.session.emit();
  }

  /** Shows part of what would be a hairline, unless the reader may draw on it. */
  function zoomToHairline({ info, handle }: Session) {
    const { rows, cols } = info.setup.size;
    const cell = Math.min(canvas.clientWidth / cols, canvas.clientHeight / rows);
    const isHairline = cell * Math.min(rows, cols) < CRAMPED && (info.can.spell || !view.canEdit);
    if (!isHairline || info === zoomed || handle.isZoomed() || view.display.hidesControls) return;
    zoomed = info;
    handle.zoomAndPan(canvas.width / 2, canvas.height / 2, 0, 0, LEGIBLE / cell);
    handle.reveal(0, 0);
    handle.follow();
    queueMicrotask(() => view.session?.emit());
  }

  /** Device pixels in a CSS pixel of the canvas, which a slide may scale by a transform. */
  function pixelRatio() {
    const [shown, own] = [canvas.getBoundingClientRect().width, canvas.clientWidth];
    return devicePixelRatio * (Math.abs(shown - own) < 1 ? 1 : Math.max(0.5, Math.min(shown / own, 4)));
  }

  function draw() {
    const { session, options } = view;
    frame = 0;
    if (!session) return;
    // The canvas has the size of the viewport, never of the board.
    const { clientWidth, clientHeight } = canvas;
    ratio = pixelRatio();
    const [width, height] = (clientWidth * clientHeight ? [clientWidth, clientHeight] : UNSEEN).map((side) =>
      Math.round(side * ratio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { color, backgroundColor } = getComputedStyle(canvas);
    const hasCursor = canvas.matches(":focus-visible") && (session.mode !== "replay" || session.state.isPointing);
    try {
      scratch ??= contextOf(h("canvas"));
      session.handle.resize(width, height, ratio * (options.presents ? PRESENTED : 1));
      if (clientWidth * clientHeight > 0) zoomToHairline(session);
      contextOf(canvas).clearRect(0, 0, width, height);
      session.handle.paint(contextOf(canvas), scratch, {
        phase: session.playback.phase,
        pace: session.playback.pace,
        cursor: hasCursor ? session.cursor : undefined,
        numbers: options.numbers,
        dark: options.dark,
        accent: rgbOf(color),
        backdrop: rgbOf(backgroundColor),
      });
      const side = (thumbnail.clientWidth || 64) * (ratio / devicePixelRatio);
      const wanted = [session.info, options.dark, view.numbers, side * devicePixelRatio];
      if (!target.hidden && wanted.some((part, index) => part !== drawn[index])) {
        drawPicture(session.handle, thumbnail, { dark: options.dark, numbers: view.numbers }, side);
        drawn = wanted;
      }
    } catch (error) {
      if (!session.problem) session.report(error);
    }
  }

  /** Draws once the current task is over, so that the canvas is never a frame behind the controls, unless it is large. */
  function paint() {
    const { rows = 0, cols = 0 } = view.session?.info.setup.size ?? {};
    if (frame++ === 0) (rows * cols > LARGE ? setTimeout : queueMicrotask)(draw);
  }

  function update() {
    const { session, options, display } = view;
    const [{ rows, cols }, { replay }] = [session.info.setup.size, session.state];
    const isZoomed = !replay?.layers && session.handle.isZoomed();
    const isReplay = session.mode === "replay";
    set(canvas, { "data-grabs": isZoomed || (!isReplay && !session.onPick), "data-turns": !!replay?.layers });
    // In a small figure, the target is only for moves that miss it.
    const isOnBoard = display.fit && (replay?.isPeel || replay?.canReverse);
    set(target, { hidden: session.mode === "draw" || !session.info.can.peel || isOnBoard });
    set(layers, { "aria-pressed": !!replay?.layers, hidden: !replay?.canShowLayers });
    set(present, {
      "aria-pressed": !!options.presents,
      hidden: !(options.presents || (isReplay && document.fullscreenEnabled)),
    });
    set(numbers, { "aria-pressed": view.numbers, hidden: !session.info.can.peel || session.info.can.spell });
    set(follow, { "aria-pressed": session.playback.follows, hidden: !isZoomed || !isReplay });
    set(fit, { hidden: !isZoomed });
    for (const zoomer of zoomers) zoomer.hidden = !!replay?.layers || (!isZoomed && Math.max(rows, cols) <= 16);
    stamps.update();
    set(element, { "data-tray": !stamps.element.hidden });
    paint();
  }

  // This also covers a player whose closed <details> or hidden slide opens.
  new ResizeObserver(paint).observe(canvas);
  set(canvas, { onfocus: paint, onblur: paint });
  attachGestures(canvas, view);
  return {
    element,
    canvas,
    target,
    tray: stamps,
    update,
    paint,
    rescale: () => view.session && ratio !== pixelRatio() && paint(),
    zoom,
    toggleNumbers,
    toggleLayers,
  };
}
