// The fields of Share's figure editor.

import { live } from "lit/directives/live.js";
import { checkbox, labeled, select, textBox } from "../page/fields.ts";
import { errorLine } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { stepSlider } from "../player/transport.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { type FigureForm, fieldsFor, isImage, KINDS, stepsWithNotes } from "./figure-form.ts";
import type { FigurePreview } from "./figure-preview.ts";

export interface FigureEditor {
  form: FigureForm;
  puzzle: OpenPuzzle;
  preview: FigurePreview;
  change(change: Partial<FigureForm>): void;
}

const KIND_NAMES = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, `share.kind-${kind}`])) as Record<
  keyof typeof KINDS,
  string
>;
const PROGRAMS: Record<string, string> = {
  "": "share.no-code",
  python: "code.python",
  cpp: "code.cpp",
  pseudo: "code.pseudo",
};
const WIDTHS: Record<string, string> = {
  0: "page.automatic",
  400: "share.small",
  800: "share.medium",
  1600: "share.large",
};

/** The tag of the step whose caption and marks are being edited. It is empty for those of all steps. */
export const editedStep = ({ form, preview }: FigureEditor) => (form.isForOneStep && preview.stepTag) || "";

/** A still figure has no controls, so its step is chosen here. */
export function stepFields({ form, preview: { session } }: FigureEditor) {
  const replay = session.steppableReplay;
  if (form.kind !== "figure" || !replay) return undefined;
  const stage = select(
    { peel: "ui.peel", paint: "ui.paint" },
    replay.isPeel ? "peel" : "paint",
    () => session.playback.reverse(),
    say("share.stage"),
  );
  return html`
    <div class="row figure-step">
      ${replay.canReverse && stage}
      ${stepSlider(session.playback, replay, say)}
      <span>${`${replay.step} / ${replay.steps}`}</span>
    </div>
  `;
}

/** A button for each step that has a caption or marks of its own. */
function notedSteps({ form, preview, change }: FigureEditor) {
  return stepsWithNotes(form).map((tag) => {
    const [, mode, step] = tag.split(/(peel|paint)/);
    function edit() {
      preview.goTo({ mode, step });
      change({ isForOneStep: true });
    }
    return button(`${say(mode === "peel" ? "ui.peel" : "ui.paint")} ${step}`, edit, {
      isPressed: tag === preview.stepTag,
    });
  });
}

/** Until some step has notes of its own, ticking the box gives this step what has been typed. */
function oneStepBox({ form, change }: FigureEditor, tag: string) {
  return checkbox(say("share.one-step"), form.isForOneStep, (isForOneStep) => {
    const moved = { captions: { [tag]: form.captions[""] ?? "" }, marks: { [tag]: form.marks[""] ?? "" } };
    change({ isForOneStep, ...(isForOneStep && stepsWithNotes(form).length === 0 && moved) });
  });
}

function noteFields(editor: FigureEditor) {
  const { form, preview, change } = editor;
  const step = editedStep(editor);
  const caption = html`
    <textarea
      class="prose"
      rows="2"
      .value=${live(form.captions[step] ?? "")}
      @input=${({ target }: { target: HTMLTextAreaElement }) => change({ captions: { ...form.captions, [step]: target.value } })}
    ></textarea>
  `;
  const marks = textBox(form.marks[step] ?? "", (typed) => change({ marks: { ...form.marks, [step]: typed } }), {
    placeholder: "1,2  2,2-3,3:good[…]",
  });
  return html`
    <p class="muted wide">${say("share.click-to-mark")}</p>
    ${labeled(say("share.caption"), caption, "wide")}
    ${labeled(say("share.marks"), marks, "wide")}
    ${!!preview.refusal && html`<div class="wide">${errorLine(preview.refusal)}</div>`}
    ${
      !!preview.stepTag &&
      html`
        <div class="row wide noted-steps">
          ${oneStepBox(editor, preview.stepTag)}
          ${notedSteps(editor)}
        </div>
      `
    }
  `;
}

export function figureFields(editor: FigureEditor) {
  const { form, puzzle, change } = editor;
  const has = fieldsFor(form, puzzle);
  // Only a tag can see the page around it.
  const themes: Record<string, string> = {
    ...(form.output === "tag"
      ? { "": "share.theme-of-page", light: "page.light" }
      : { [form.theme === "light" ? "light" : ""]: "page.light" }),
    dark: "page.dark",
  };
  const choice = (label: string, choices: Record<string, string>, name: "kind" | "theme" | "program" | "width") =>
    labeled(
      say(label),
      select(choices, form[name], (value) => change({ [name]: value })),
    );
  const toggle = (label: string, name: "hasNumbers" | "hasLayers" | "isStory" | "autoplays" | "hasHints") =>
    checkbox(say(label), form[name], (isOn) => change({ [name]: isOn }));
  const textbook = checkbox(say("share.textbook"), form.program !== "", (isOn) =>
    change({ program: isOn ? "python" : "" }),
  );
  const panels = textBox(form.panels, (panels) => change({ panels }), { placeholder: "0, 1, last" });
  return html`
    <div class="fields">
      ${choice("share.kind", KIND_NAMES, "kind")}
      ${choice("page.theme", themes, "theme")}
      ${noteFields(editor)}
      ${has.program && !isImage(form) && choice("share.code", PROGRAMS, "program")}
      ${isImage(form) && choice("share.width", WIDTHS, "width")}
      ${has.panels && labeled(say("share.steps"), panels)}
      <div class="row checks wide">
        ${toggle("share.numbers", "hasNumbers")}
        ${has.layers && toggle("ui.layers", "hasLayers")}
        ${has.program && isImage(form) && textbook}
        ${has.story && toggle("share.story", "isStory")}
        ${has.autoplay && toggle("share.autoplay", "autoplays")}
        ${has.hints && toggle("share.hints", "hasHints")}
      </div>
    </div>
  `;
}
