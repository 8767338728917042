import { Task } from "@lit/task";
import { customElement, state } from "lit/decorators.js";
import { run } from "../core/jobs.ts";
import { Dialog } from "../page/dialog.ts";
import { checkbox, clampedValue, labeled, numberBox } from "../page/fields.ts";
import { errorLine, showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { nameSetup, thumbnail, withHandle } from "../page/thumbnail.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { workspace } from "../workspace/workspace.ts";
import { pixelsOf } from "./pixels.ts";

/** Makes a puzzle of an image. */
@customElement("image-dialog")
class ImageDialog extends Dialog {
  protected readonly heading = "image.title";
  @state() private pixels!: ImageData;
  @state() private side = 24;
  @state() private colors = 5;
  @state() private keepsPixelArt = true;

  #puzzle = new Task(this, {
    args: () => [this.pixels, this.side, this.colors, this.keepsPixelArt] as const,
    task: async ([{ data, width }, side, colors, keepsPixelArt], { signal }) => {
      const rgba = new Uint8Array(data.buffer);
      const imported = await run("importImage", [rgba, width, workspace.setup, side, colors, keepsPixelArt], {
        signal,
      });
      return { ...imported, info: await withHandle(imported.puzzle, (handle) => handle.info()) };
    },
  });

  async convert(file: File) {
    this.pixels = await pixelsOf(file);
    await this.#puzzle.run();
    this.open();
  }

  async #accept() {
    const converted = await this.#puzzle.taskComplete.catch(() => undefined);
    if (!converted) return;
    const session = await workspace.importPuzzle(converted.puzzle, converted.info.setup.rules);
    // An impossible picture goes straight to its verdict, where the repair is one click away.
    if (session.info.isPossible !== true) await session.watch();
  }

  #fields() {
    return html`
      <div class="fields">
        ${labeled(
          say("image.side"),
          numberBox(this.side, { min: 2, max: 1000 }, (box) => (this.side = clampedValue(box))),
        )}
        ${labeled(
          say("image.colors"),
          numberBox(this.colors, { min: 2, max: 32 }, (box) => (this.colors = clampedValue(box))),
        )}
      </div>
    `;
  }

  protected renderContent() {
    const { value, error } = this.#puzzle;
    return html`
      ${
        value &&
        html`
          <figure class="centered">
            ${thumbnail(value.puzzle, 260)}
            <figcaption class="muted">${nameSetup(value.info)}</figcaption>
          </figure>
        `
      }
      ${value?.isPixelArt && checkbox(say("image.exact"), this.keepsPixelArt, (keeps) => (this.keepsPixelArt = keeps))}
      ${!(value?.isPixelArt && this.keepsPixelArt) && this.#fields()}
      ${errorLine(error)}
      ${button(say("image.open"), () => this.#accept().catch(showError), { class: "primary" })}
    `;
  }
}

export const imageDialog = new ImageDialog();
