// What an author takes away from the figure editor: a snippet to copy, or an image to download.

import "../page/copy-box.ts";
import { TaskStatus } from "@lit/task";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Figure, Format } from "#types";
import { coalesce } from "../core/coalesce.js";
import { isCanceled, run, runOn } from "../core/jobs.ts";
import { downloadLink, fileName } from "../page/files.ts";
import { errorLine } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask, waiting } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { linkTo, siteAddress } from "../page/site.ts";
import type { FigureSize } from "../player/figure-size.ts";
import type { Session } from "../player/session.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { type FigureForm, isImage, isMovingImage, showsReplay } from "./figure-form.ts";
import { element, iframe, markdown } from "./snippets.ts";

/** The figure as it is at one moment. */
export interface FigureSnapshot {
  form: FigureForm;
  session: Session;
  title: string;
  size: FigureSize;
}

const TYPES = { gif: "image/gif", png: "image/png", svg: "image/svg+xml" };
/** What the core takes for the last step. */
const LAST_STEP = 2 ** 32 - 1;
/** Milliseconds without a change before an image is made. */
const IMAGE_DELAY = 250;

const extensionOf = ({ output }: FigureForm) => (output === "png" || output === "gif" ? output : "svg");

function readSteps(text: string) {
  const words = text
    .normalize("NFKC")
    .split(/[\s,、]+/)
    .filter(Boolean);
  const found = words.find((word) => !/^(\d{1,9}|last)$/.test(word));
  if (found) throw { kind: "share.bad-step", found };
  return words.map((word) => (word === "last" ? LAST_STEP : Number(word)));
}

/** With no steps, the core takes the preview's step for a still format, and all steps for a moving one. */
function stepsFor({ form, session }: FigureSnapshot) {
  if (isMovingImage(form) || !showsReplay(form)) return [];
  return form.output === "gif" ? [session.steppableReplay?.step ?? 0] : readSteps(form.panels);
}

function requestFor(figure: FigureSnapshot): Figure {
  const { form, session } = figure;
  const extension = extensionOf(form);
  const format: Format = isMovingImage(form) && extension === "svg" ? "moving-svg" : extension;
  const stage = session.steppableReplay?.isPeel ? "peel" : "paint";
  return {
    format,
    steps: stepsFor(figure),
    direction: form.kind === "replay" && !form.isStory ? stage : undefined,
    width: Number(form.width) || undefined,
    stages: [say("ui.peel"), say("ui.paint")],
  };
}

/** Browsers inside chat apps can save an image by a long press only if its address is a data URL. */
function dataUrlOf(file: File) {
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.readAsDataURL(file);
  });
}

async function snippetOf({ form, session, title, size }: FigureSnapshot) {
  const [link, site] = [session.handle.share("embed"), siteAddress()];
  const code = await runOn("encode", link);
  if (form.output === "iframe") return iframe(site, { code, title, theme: form.theme || "light" }, size);
  const description = form.captions[""]?.trim() || title;
  if (form.output === "markdown") return markdown(description, fileName(title, "svg"), linkTo(code));
  const [tag, svg] = await Promise.all([runOn("tag", link), run("placeholderSvg", [link, size.height])]);
  return element(site, tag, size, { svg, description, code });
}

@customElement("figure-output")
export class FigureOutput extends PageElement {
  @property({ attribute: false }) figure!: FigureSnapshot;
  @state() private percent: number | undefined;
  /** The snippet for the latest figure, once every change so far has been caught up with. */
  #snippet = Promise.resolve("");
  #written = "";

  #writeSnippet = coalesce(async () => {
    if (this.figure.session.isUsable) this.#written = await snippetOf(this.figure);
  });

  #image = new PageTask(this, {
    args: () => [this.figure] as const,
    task: async ([figure], { signal }) => {
      const { form, session, title } = figure;
      if (!isImage(form)) return undefined;
      const request = requestFor(figure);
      this.percent = undefined;
      await new Promise((resolve) => setTimeout(resolve, IMAGE_DELAY));
      signal.throwIfAborted();
      const link = session.handle.share("permalink");
      const bytes = await run("render", [link, request], { signal, onProgress: (percent) => (this.percent = percent) });
      const extension = extensionOf(form);
      const file = new File([bytes as BlobPart], fileName(title, extension), { type: TYPES[extension] });
      return { file, url: await dataUrlOf(file) };
    },
  });

  override willUpdate(changed: Map<string, unknown>) {
    const { form, session } = this.figure;
    if (!changed.has("figure") || form.output in TYPES) return;
    this.#snippet = this.#writeSnippet().then(() => this.#written);
    this.#snippet.catch(session.report);
  }

  #renderImage() {
    const { status, value, error } = this.#image;
    if (status === TaskStatus.PENDING) return waiting(() => this.#image.abort(), this.percent);
    if (isCanceled(error)) return button(say("page.retry"), () => this.#image.run());
    if (!value) return errorLine(error);
    return html`
      <img class="export" alt=${this.figure.title} src=${value.url}>
      <div class="stack">
        ${downloadLink(say("share.download", { name: value.file.name }), () => value.file)}
        <p class="muted">${say("share.about-image")}</p>
      </div>
    `;
  }

  override render() {
    const { form, title } = this.figure;
    const labels: Record<string, string> = { tag: "share.snippet", iframe: "share.iframe", markdown: "share.markdown" };
    const label = labels[form.output];
    const file = fileName(title, form.output === "markdown" ? "md" : "html");
    return html`
      ${isImage(form) && html`<div class="image-output">${this.#renderImage()}</div>`}
      ${!!label && keyed(label, html`<copy-box .label=${say(label)} rows="2" .file=${file} .text=${this.#snippet}></copy-box>`)}
    `;
  }
}
