import { customElement, query } from "lit/decorators.js";
import { rgbOf } from "../ui/color.ts";
import { html } from "../ui/html.ts";
import { attachGestures } from "./gestures.ts";
import { contextOf, scratch } from "./picture.ts";
import type { Session } from "./session.ts";
import { SessionListener } from "./session-listener.ts";
import { PlayerPart } from "./view.ts";

/** Above this many cells, a change and its drawing are two tasks, since together they would hold up input. */
const LARGE_BOARD = 500 * 500;
/** A board whose shorter side has fewer CSS pixels than this is a hairline, and opens zoomed in. */
const HAIRLINE = 9;
/** The side of its cells then, in CSS pixels. */
const LEGIBLE_CELL = 20;
/** The size in CSS pixels at which a hidden player is drawn, since it may yet be printed. */
const HIDDEN_SIZE = [600, 340];
/** How much larger lines and labels are on a projector. */
const PRESENTING_SCALE = 1.5;

/** The board's canvas. The core draws on it, and `gestures.ts` reads it. */
@customElement("peelback-board")
export class Board extends PlayerPart {
  @query("canvas") private canvas!: HTMLCanvasElement;
  #isDrawScheduled = false;
  /** The board that was last zoomed in on for being a hairline. It is not zoomed again after the user has fitted it. */
  #zoomed: { session: Session; rows: number; cols: number } | undefined;

  constructor() {
    super();
    new SessionListener(
      this,
      () => this.view.session,
      (session, signal) => session.on("paint", this.#scheduleDraw, signal),
    );
  }

  override render() {
    const { session, say } = this.view;
    const isLayered = !!session.state.replay?.layers;
    const isZoomed = !isLayered && session.handle.isZoomed();
    return html`
      <canvas
        class="board"
        tabindex="0"
        role="application"
        aria-label=${say("ui.board")}
        ?data-grabs=${isZoomed || (session.mode !== "replay" && !session.onPick)}
        ?data-turns=${isLayered}
        @focus=${this.#scheduleDraw}
        @blur=${this.#scheduleDraw}
      ></canvas>
    `;
  }

  override firstUpdated() {
    // This also covers a player whose closed <details> or hidden slide opens.
    new ResizeObserver(this.#scheduleDraw).observe(this.canvas);
    attachGestures(this.canvas, () => this.view);
  }

  override updated() {
    this.#scheduleDraw();
  }

  /** Draws before the next frame, so that the canvas is never behind the controls, unless the board is large. */
  #scheduleDraw = () => {
    if (this.#isDrawScheduled) return;
    this.#isDrawScheduled = true;
    const { rows, cols } = this.view.session.info.setup.size;
    (rows * cols > LARGE_BOARD ? setTimeout : queueMicrotask)(() => {
      const { session } = this.view;
      this.#isDrawScheduled = false;
      try {
        if (session.isUsable && this.hasUpdated) this.#draw();
      } catch (error) {
        if (!session.problem) session.report(error);
      }
    });
  };

  /** Brings the canvas up to date before this returns. */
  drawNow() {
    this.performUpdate();
    if (this.view.session.isUsable) this.#draw();
  }

  /** Device pixels in a CSS pixel of the canvas, which a slide may scale by a transform. */
  #pixelRatio() {
    const [shown, own] = [this.canvas.getBoundingClientRect().width, this.canvas.clientWidth];
    return devicePixelRatio * (Math.abs(shown - own) < 1 ? 1 : Math.max(0.5, Math.min(shown / own, 4)));
  }

  #draw() {
    const { canvas, view } = this;
    const { session } = view;
    // The canvas has the size of the viewport, never of the board.
    const isVisible = canvas.clientWidth * canvas.clientHeight > 0;
    const ratio = this.#pixelRatio();
    const size = isVisible ? [canvas.clientWidth, canvas.clientHeight] : HIDDEN_SIZE;
    session.viewport = size.map((side) => Math.round(side * ratio));
    const [width, height] = session.viewport;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    session.handle.resize(width, height, ratio * (view.isPresenting ? PRESENTING_SCALE : 1), view.hasNumbers);
    if (isVisible) this.#zoomInOnHairline();

    const { color, backgroundColor } = getComputedStyle(canvas);
    const hasCursor = canvas.matches(":focus-visible") && (session.mode !== "replay" || session.state.isPointing);
    const context = contextOf(canvas);
    context.clearRect(0, 0, width, height);
    // In print, a cleared canvas is white and hides its own background.
    context.fillStyle = backgroundColor;
    context.fillRect(0, 0, width, height);
    session.handle.paint(context, scratch, {
      phase: session.playback.phase,
      pace: session.playback.pace,
      cursor: hasCursor ? session.cursor : undefined,
      numbers: view.hasNumbers,
      dark: view.isDark,
      accent: rgbOf(color),
      backdrop: rgbOf(backgroundColor),
    });
  }

  /** Shows the start of a board that would be a hairline. */
  #zoomInOnHairline() {
    const { session, display } = this.view;
    const { info, handle } = session;
    const { rows, cols } = info.setup.size;
    const cell = Math.min(this.canvas.clientWidth / cols, this.canvas.clientHeight / rows);
    const isHairline = cell * Math.min(rows, cols) < HAIRLINE && !handle.isWrapped();
    const wasZoomed = this.#zoomed?.session === session && this.#zoomed.rows === rows && this.#zoomed.cols === cols;
    if (!isHairline || wasZoomed || handle.isZoomed() || display.hidesControls) return;
    this.#zoomed = { session, rows, cols };
    session.zoom(LEGIBLE_CELL / cell);
    handle.reveal(0, 0);
    handle.follow();
  }
}
