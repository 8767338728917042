import "../page/copy-box.ts";
import { Task, TaskStatus } from "@lit/task";
import { customElement, state } from "lit/decorators.js";
import type { Direction, Figure, Format } from "#types";
import { run, runOn } from "../core/jobs.ts";
import { labeled, select, textBox } from "../page/fields.ts";
import { downloadLink } from "../page/files.ts";
import { errorLine } from "../page/notices.ts";
import { PageTask, waiting } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { linkTo } from "../page/site.ts";
import { queryOf } from "../player/options.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { figureCheckboxes, figureFields, figureOf, linkOptionsOf, PLAIN_FIGURE } from "./figure-options.ts";
import { markdown } from "./snippets.ts";
import { SharePanel, type Subject } from "./subject.ts";

const TYPES: Record<Format, string> = { gif: "image/gif", png: "image/png", svg: "image/svg+xml" };
const WIDTHS: Record<string, string> = {
  0: "page.automatic",
  400: "share.small",
  800: "share.medium",
  1600: "share.large",
};
const STAGES = { "": "page.automatic", peel: "ui.peel", paint: "ui.paint" };
/** What the core takes for the last step. */
const LAST_STEP = 2 ** 32 - 1;

function readSteps(text: string) {
  const words = text
    .normalize("NFKC")
    .split(/[\s,、]+/)
    .filter(Boolean);
  const found = words.find((word) => !/^(\d{1,9}|last)$/.test(word));
  if (found) throw { kind: "share.bad-step", found };
  return words.map((word) => (word === "last" ? LAST_STEP : Number(word)));
}

/** Browsers inside chat apps can save an image by a long press only if its address is a data URL. */
function dataUrlOf(file: File) {
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.readAsDataURL(file);
  });
}

/** Share's Image tab. */
@customElement("image-panel")
export class ImagePanel extends SharePanel {
  @state() private form = { ...PLAIN_FIGURE, steps: "", stage: "" as Direction | "", width: "0" };
  /** The format that was last asked for. Missing once the form has changed, since the image no longer matches then. */
  @state() private format: Format | undefined;
  @state() private percent: number | undefined;
  /** What the form was filled in for. */
  #filledFor: Subject | undefined;

  #loading = new PageTask(this, {
    args: this.inputs,
    task: async ([subject], { signal }) => {
      const { session } = this;
      await session.answer();
      signal.throwIfAborted();
      const replay = session.steppableReplay;
      const steps = replay?.steps ?? (session.state.game?.moves || (session.handle.answer()?.moves.length ?? 0) / 3);
      if (this.#filledFor !== subject) {
        this.#change({ ...(await figureOf(session, this.form)), steps: `${replay?.step ?? steps}`, stage: "" });
      }
      this.#filledFor = subject;
      return { steps, code: await runOn("encode", session.handle.share("replay")) };
    },
  });

  #image = new Task(this, {
    autoRun: false,
    task: async ([format]: [Format], { signal }) => {
      const { form, session } = this;
      const figure: Figure = {
        format,
        steps: readSteps(format === "gif" ? "" : form.steps),
        direction: form.stage || undefined,
        width: Number(form.width) || undefined,
        stages: [say("ui.peel"), say("ui.paint")],
      };
      // An option that is off in the form has to be switched off in the link too.
      const {
        caption = "",
        numbers = "false",
        view = "false",
        theme = "false",
        marks,
      } = linkOptionsOf(form, session.info.can.peel);
      const query = queryOf({ caption, numbers, view, theme, marks });
      const onProgress = (percent: number) => (this.percent = percent);
      const bytes = await run("render", [session.handle.share("replay"), query, figure], { signal, onProgress });
      const file = new File([bytes as BlobPart], `peelback.${format}`, { type: TYPES[format] });
      return { file, url: await dataUrlOf(file) };
    },
  });

  #change = (change: Partial<ImagePanel["form"]>) => {
    this.form = { ...this.form, ...change };
    this.format = undefined;
    this.#image.abort();
  };

  #make(format: Format) {
    this.format = format;
    this.percent = undefined;
    this.#image.run([format]);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#image.abort();
  }

  #result() {
    const { status, value, error } = this.#image;
    if (status === TaskStatus.PENDING) return waiting(() => this.#image.abort(), this.percent);
    if (!value) return errorLine(error);
    const reveal = ({ target }: { target: Element }) => target.parentElement?.scrollIntoView({ block: "nearest" });
    return html`
      <div class="stack">
        <img class="export" alt=${this.puzzleTitle} src=${value.url} @load=${reveal}>
        ${downloadLink(say("page.download"), () => value.file)}
      </div>
    `;
  }

  #form(stepCount: number, code: string) {
    const { form } = this;
    const { peel } = this.session.info.can;
    const formats = Object.keys(TYPES) as Format[];
    const markdownText = markdown(this.puzzleTitle, this.#image.value?.file.name ?? "peelback.gif", linkTo(code));
    return html`
      <div class="stack">
        ${labeled(
          say("share.steps", { steps: stepCount }),
          textBox(form.steps, (steps) => this.#change({ steps })),
        )}
        <div class="fields">
          ${
            peel &&
            labeled(
              say("share.stage"),
              select(STAGES, form.stage, (stage) => this.#change({ stage })),
            )
          }
          ${labeled(
            say("share.width"),
            select(WIDTHS, form.width, (width) => this.#change({ width })),
          )}
          ${figureFields(form, "image", this.#change)}
        </div>
        <div class="row checks">${figureCheckboxes(form, peel, this.#change)}</div>
        <div class="row">${formats.map((format) => button(say(`share.${format}`), () => this.#make(format)))}</div>
        ${this.format && this.#result()}
        <copy-box .label=${say("share.markdown")} .text=${markdownText}></copy-box>
      </div>
    `;
  }

  override render() {
    return this.#loading.show(
      ({ steps, code }) => this.#form(steps, code),
      () => this.session.cancel(),
    );
  }
}
