// Small, still pictures of a puzzle.

import { customElement, query } from "lit/decorators.js";
import type { SessionHandle } from "#types";
import { areEqual } from "../ui/equal.ts";
import { html } from "../ui/html.ts";
import { PlayerPart } from "./view.ts";

export const contextOf = (canvas: HTMLCanvasElement) => canvas.getContext("2d") as CanvasRenderingContext2D;

/** The core draws a board here at one pixel a cell, and then scales it up. */
export const scratch = contextOf(document.createElement("canvas"));

/** Draws a puzzle's whole picture on a square canvas whose side is given in CSS pixels. */
export function drawPicture(
  handle: SessionHandle,
  canvas: HTMLCanvasElement,
  side: number,
  { isDark, hasNumbers }: { isDark: boolean; hasNumbers: boolean },
) {
  canvas.width = canvas.height = Math.round(side * devicePixelRatio);
  const options = { phase: 1, pace: 0, cursor: undefined, numbers: hasNumbers, dark: isDark, accent: 0, backdrop: 0 };
  handle.paintPicture(contextOf(canvas), scratch, options, devicePixelRatio);
}

/** The picture that the moves on the board are meant to paint. */
@customElement("peelback-target")
export class TargetPicture extends PlayerPart {
  @query("canvas") private canvas!: HTMLCanvasElement;
  /** What the canvas was last drawn from. */
  #drawn: unknown[] = [];

  override render() {
    const name = this.view.say("ui.target");
    return html`
      <figure class="target">
        <canvas role="img" aria-label=${name}></canvas>
        <figcaption class="muted">${name}</figcaption>
      </figure>
    `;
  }

  override updated() {
    const { session, isDark, hasNumbers } = this.view;
    const side = this.canvas.clientWidth || 64;
    const wanted = [session.info, isDark, hasNumbers, side * devicePixelRatio];
    if (!areEqual(wanted, this.#drawn)) drawPicture(session.handle, this.canvas, side, this.view);
    this.#drawn = wanted;
  }
}
