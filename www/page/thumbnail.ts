// A puzzle on a card: its picture, and what to call it.

import { Task } from "@lit/task";
import { customElement, property, query } from "lit/decorators.js";
import type { PuzzleInfo, SessionHandle } from "#types";
import { load } from "../core/wasm.ts";
import { drawPicture } from "../player/picture.ts";
import { html } from "../ui/html.ts";
import { PageElement } from "./page-element.ts";
import { isDark, say } from "./settings.ts";

/** Opens a packed puzzle or link for as long as `use` runs. */
export async function withHandle<Result>(packed: Uint8Array, use: (handle: SessionHandle) => Result) {
  const handle = new (await load()).SessionHandle(packed);
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}

/** Such as "Big Brush, 4×5". */
export function nameSetup({ setup: { rules, size, stamp }, can }: Pick<PuzzleInfo, "setup" | "can">) {
  return say(can.sizeBlock ? "page.described-stamp" : "page.described", {
    rules: say(`page.rules.${rules}`),
    size: say("size", { ...size }),
    stamp: say("size", { ...stamp }),
  });
}

@customElement("puzzle-thumbnail")
export class PuzzleThumbnail extends PageElement {
  @property({ attribute: false }) puzzle!: Uint8Array;
  /** In CSS pixels. */
  @property({ type: Number }) side = 104;
  @query("canvas") private canvas!: HTMLCanvasElement;

  constructor() {
    super();
    new Task(this, {
      autoRun: "afterUpdate",
      args: () => [this.puzzle, isDark()] as const,
      task: ([puzzle, isDark]) =>
        withHandle(puzzle, (handle) => drawPicture(handle, this.canvas, this.side, { isDark, hasNumbers: false })),
    });
  }

  override render() {
    return html`<canvas aria-hidden="true" .style=${`width: ${this.side}px; height: ${this.side}px`}></canvas>`;
  }
}

export const thumbnail = (puzzle: Uint8Array, side: number) =>
  html`<puzzle-thumbnail .puzzle=${puzzle} .side=${side}></puzzle-thumbnail>`;
