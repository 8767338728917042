// What an author chooses in Share's figure editor, and the link options that follow from it.

import { runOn } from "../core/jobs.ts";
import type { Options } from "../player/options.ts";
import { joinSteps, splitBySteps, type TextsByStep } from "../player/step-tags.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import type { Notes } from "./saved-notes.ts";
import { tidyMarks } from "./typed-marks.ts";

/** Each kind of figure, and the options that make it. */
export const KINDS = {
  replay: {},
  figure: { controls: "none" },
  editable: { editable: "" },
  paint: { mode: "play-paint", exercise: "" },
  peel: { mode: "play-peel", exercise: "" },
} satisfies Record<string, Options>;

export const OUTPUTS = ["tag", "iframe", "svg", "png", "gif", "markdown"] as const;

export type Output = (typeof OUTPUTS)[number];

export const BLANK_FORM = {
  kind: "replay" as keyof typeof KINDS,
  output: "tag" as Output,
  /** Empty for the default: a tag matches its page, and everything else is light. */
  theme: "",
  /** The language of the program beside the board, or empty for none. An image has only the program's plan. */
  program: "",
  captions: {} as TextsByStep,
  marks: {} as TextsByStep,
  /** Whether the boxes for the caption and the marks edit those of the preview's step. */
  isForOneStep: false,
  hasNumbers: false,
  hasLayers: false,
  isStory: true,
  autoplays: false,
  hasHints: true,
  /** The steps that a still image shows side by side, as typed. */
  panels: "",
  /** An image's width in pixels, or "0" for its natural width. */
  width: "0",
};

export type FigureForm = typeof BLANK_FORM;

export const showsReplay = ({ kind }: FigureForm) => kind === "replay" || kind === "figure";

export const isImage = ({ output }: FigureForm) => output !== "tag" && output !== "iframe";

export const isMovingImage = (form: FigureForm) => isImage(form) && form.output !== "png" && form.kind === "replay";

export const notesOf = ({ captions, marks }: FigureForm): Notes => ({
  caption: joinSteps(captions),
  marks: joinSteps(marks),
});

/** The tags of the steps that have a caption or marks of their own. */
export const stepsWithNotes = ({ captions, marks }: Pick<FigureForm, "captions" | "marks">) =>
  Object.keys({ ...captions, ...marks }).filter((tag) => tag && (captions[tag] || marks[tag]));

/** Which fields apply to this kind of figure and this puzzle. */
export function fieldsFor(form: FigureForm, { session, hidesSolution }: OpenPuzzle) {
  const { can, textbookSteps } = session.info;
  return {
    program: showsReplay(form) && !!textbookSteps && !hidesSolution,
    layers: showsReplay(form) && can.peel,
    story: form.kind === "replay" && can.peel,
    autoplay: form.kind === "replay" && !isImage(form),
    hints: (form.kind === "paint" || form.kind === "peel") && !isImage(form),
    panels: showsReplay(form) && isImage(form) && !isMovingImage(form) && form.output !== "gif",
  };
}

/** Every option that decides how a figure looks. Those that are off are `undefined`, so none is left over from the page. */
export function displayOptionsOf(form: FigureForm, puzzle: OpenPuzzle): Options {
  const has = fieldsFor(form, puzzle);
  const { caption, marks } = notesOf(form);
  const flag = (isOn: boolean) => (isOn ? "" : undefined);
  const { controls, editable, exercise }: Options = KINDS[form.kind];
  return {
    controls,
    editable,
    exercise,
    par: undefined,
    fit: "",
    story: flag(has.story && form.isStory),
    autoplay: flag(has.autoplay && form.autoplays),
    loop: flag(has.autoplay && form.autoplays),
    hints: has.hints && !form.hasHints ? "off" : undefined,
    view: has.layers && form.hasLayers ? "layers" : undefined,
    code: (has.program && !isImage(form) && form.program) || undefined,
    numbers: flag(form.hasNumbers),
    theme: form.theme || undefined,
    caption: caption || undefined,
    marks: tidyMarks(marks),
  };
}

/**
 * Adds to a form what the page shows. What the author has chosen or typed stays.
 * @param saved The notes to start from if neither has any.
 */
export async function filledFromPage(form: FigureForm, { session }: OpenPuzzle, saved: Notes): Promise<FigureForm> {
  const { handle, state, steppableReplay } = session;
  const { caption = "", numbers, layers, story, code = "python" } = state.display;
  const { marks = "" } = (await runOn("tag", handle.link())).attributes;
  const notes = [notesOf(form), { caption, marks }].find(({ caption, marks }) => caption || marks) ?? saved;
  const byStep = { captions: splitBySteps(notes.caption), marks: splitBySteps(notes.marks) };
  return {
    ...form,
    ...byStep,
    isForOneStep: form.isForOneStep || (stepsWithNotes(byStep).length > 0 && !byStep.captions[""]),
    hasNumbers: form.hasNumbers || numbers,
    hasLayers: form.hasLayers || layers,
    isStory: form.isStory && (story || !steppableReplay),
    program: form.program || (steppableReplay?.textbook ? code : ""),
  };
}
