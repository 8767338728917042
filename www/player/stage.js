// The board's canvas, and the small one that keeps the target in view. The core draws on both.

import { h, iconButton, set } from "../ui/dom.js";
import { attachGestures } from "./gestures.js";
import { FIT, FOLLOW, MINUS, NUMBERS, PLUS } from "./icons.js";
import { tray } from "./tray.js";

/** Above this many cells, a change and its drawing are two tasks, since together they would hold up input. */
const LARGE = 500 * 500;

/** In CSS pixels: letters are too small to read in the first of these cells, and are zoomed to the second. */
const [CRAMPED, LEGIBLE] = [9, 20];

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/**
 * A computed color as a number. The style sheet mixes the board's colors in sRGB, so it is `color(srgb …)` or `rgb(…)`.
 * Painting it and reading the pixel back would give noise in browsers that resist fingerprinting.
 * @param {string} color
 */
function rgbOf(color) {
  const channels = (color.match(/-?[\d.]+(e-\d+)?/g) ?? []).slice(0, 3).map(Number);
  const scale = color.startsWith("rgb") ? 1 : 255;
  return channels.reduce((rgb, channel) => (rgb << 8) | Math.max(0, Math.min(Math.round(channel * scale), 255)), 0);
}

/**
 * Draws a board's picture on a canvas of its own, at the canvas's size on the screen.
 * @param {import("#types").Board} board
 * @param {HTMLCanvasElement} canvas
 * @param {{ dark: boolean, numbers: boolean }} look
 * @param {number} [side] In CSS pixels.
 */
export function drawPicture(board, canvas, { dark, numbers }, side = canvas.clientWidth) {
  scratch ??= contextOf(h("canvas"));
  canvas.width = canvas.height = Math.round(side * devicePixelRatio);
  const view = { phase: 1, cursor: undefined, numbers, dark, accent: 0, backdrop: 0 };
  board.paintPicture(contextOf(canvas), scratch, view, devicePixelRatio);
}

/** @param {import("./view.js").View} view */
export function stage(view) {
  const canvas = h("canvas.board", { tabindex: 0, role: "application", "data-label": "ui.board" });
  const thumbnail = h("canvas", { role: "img", "data-label": "ui.target" });
  const target = h("figure.target", {}, thumbnail, h("figcaption.muted", { "data-text": "ui.target" }));
  const numbers = iconButton("ui.numbers", () => view.configure({ numbers: !view.options.numbers }), NUMBERS);
  const follow = iconButton("ui.follow", toggleFollowing, FOLLOW);
  const fit = iconButton("ui.fit", () => zoom(0), FIT);
  const zoomers = [iconButton("ui.zoom-in", () => zoom(2), PLUS), iconButton("ui.zoom-out", () => zoom(0.5), MINUS)];
  const controls = h("div.zoom", {}, numbers, ...zoomers, fit, follow);
  const stamps = tray(view);
  let frame = 0;
  /** The puzzle that was last zoomed to its letters. @type {unknown} */
  let zoomed;
  /** What the thumbnail was last drawn for. @type {unknown[]} */
  let drawn = [];

  function toggleFollowing() {
    view.session.playback.follows = !view.session.playback.follows;
    view.session.emit();
  }

  /** Zooms about the middle, or with a factor of 0 shows the whole board. @param {number} factor */
  function zoom(factor, right = 0, down = 0) {
    view.session.board.steer(canvas.width / 2, canvas.height / 2, right * canvas.width, down * canvas.height, factor);
    view.session.emit();
  }

  /** Shows the start of a long word. Whole, it would be a hairline. @param {import("./session.js").Session} session */
  function zoomToLetters({ info, board }) {
    const cell = canvas.clientWidth / info.setup.size.cols;
    if (!info.can.spell || info === zoomed || cell >= CRAMPED || board.isZoomed() || view.frame.hidesControls) return;
    zoomed = info;
    board.steer(0, canvas.height / 2, 0, 0, LEGIBLE / cell);
    queueMicrotask(() => view.session?.emit());
  }

  function draw() {
    const { session, options } = view;
    frame = 0;
    // The canvas has the size of the viewport, never of the board.
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (!session || width * height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { color, backgroundColor } = getComputedStyle(canvas);
    const hasCursor = canvas.matches(":focus-visible") && (session.mode !== "replay" || session.state.isPointing);
    try {
      scratch ??= contextOf(h("canvas"));
      session.board.resize(width, height, devicePixelRatio);
      zoomToLetters(session);
      session.board.paint(contextOf(canvas), scratch, {
        phase: session.mode === "replay" ? session.playback.phase : 1,
        cursor: hasCursor ? session.cursor : undefined,
        numbers: options.numbers,
        dark: options.dark,
        accent: rgbOf(color),
        backdrop: rgbOf(backgroundColor),
      });
      const wanted = [session.info, options.dark, options.numbers, thumbnail.clientWidth * devicePixelRatio];
      if (thumbnail.clientWidth > 0 && wanted.some((part, index) => part !== drawn[index])) {
        drawPicture(session.board, thumbnail, options);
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
    const { session, options } = view;
    const { rows, cols } = session.info.setup.size;
    const isZoomed = session.board.isZoomed();
    const isReplay = session.mode === "replay";
    set(canvas, { "data-grabs": isZoomed || (!isReplay && !session.onPick) });
    set(target, { hidden: session.mode === "draw" || !session.info.can.peel });
    set(numbers, { "aria-pressed": options.numbers, hidden: !session.info.can.peel || session.info.can.spell });
    set(follow, { "aria-pressed": session.playback.follows, hidden: !isZoomed || !isReplay });
    set(fit, { hidden: !isZoomed });
    for (const zoomer of zoomers) zoomer.hidden = !isZoomed && Math.max(rows, cols) <= 16;
    stamps.update();
    paint();
  }

  // This also covers a player whose closed <details> or hidden slide opens.
  new ResizeObserver(paint).observe(canvas);
  set(canvas, { onfocus: paint, onblur: paint });
  attachGestures(canvas, view);
  return {
    element: h("div.stage", {}, stamps.element, canvas, controls),
    canvas,
    target,
    tray: stamps,
    update,
    paint,
    zoom,
  };
}
