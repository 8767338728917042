import "../player/element.ts";
import "./figure-output.ts";
import { customElement, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { tabRow } from "../page/dialog.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { siteAddress } from "../page/site.ts";
import { figureSize } from "../player/figure-size.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { editedStep, type FigureEditor, figureFields, stepFields } from "./figure-fields.ts";
import { BLANK_FORM, type FigureForm, filledFromPage, notesOf, OUTPUTS } from "./figure-form.ts";
import type { FigureSnapshot } from "./figure-output.ts";
import { FigurePreview } from "./figure-preview.ts";
import { SharePanel, type Subject } from "./subject.ts";
import { withMarkToggled } from "./typed-marks.ts";

/** Each puzzle's form. It outlasts the dialog and small edits, and goes when another picture takes the board. */
const forms = new WeakMap<OpenPuzzle, FigureForm>();

function formOf(puzzle: OpenPuzzle) {
  if (!forms.has(puzzle)) {
    forms.set(puzzle, BLANK_FORM);
    puzzle.session.on("edit", ({ kind }) => kind === "part" || kind === "title" || forms.set(puzzle, BLANK_FORM));
  }
  return forms.get(puzzle) ?? BLANK_FORM;
}

/** Share's figure editor: one preview and one form, from which the author takes a snippet or an image. */
@customElement("figure-panel")
export class FigurePanel extends SharePanel {
  @state() private snapshot: FigureSnapshot | undefined;
  /** The preview, and what it was opened for. */
  #opened: { preview: FigurePreview; subject: Subject } | undefined;

  #loading = new PageTask(this, {
    args: () => [...this.inputs(), siteAddress()] as const,
    task: async ([subject, title], { signal }) => {
      const preview = this.#opened?.subject === subject ? this.#opened.preview : await this.#openPreview(signal);
      preview.session.retitle(title);
      await preview.session.ready();
      return preview;
    },
  });

  async #openPreview(signal: AbortSignal) {
    const { subject } = this;
    const { puzzle } = subject;
    const preview = await FigurePreview.open(puzzle);
    const form = await filledFromPage(formOf(puzzle), puzzle, preview.saved.notes);
    const { session } = preview;
    if (signal.aborted) session.close();
    signal.throwIfAborted();
    this.#opened?.preview.session.close();
    this.#opened = { preview, subject };
    session.onPick = (from, to) => {
      const editor = this.#editor(preview);
      const [{ marks }, step] = [editor.form, editedStep(editor)];
      editor.change({ marks: { ...marks, [step]: withMarkToggled(marks[step] ?? "", from, to) } });
    };
    session.on("screen", () => {
      const form = { ...formOf(puzzle), ...preview.choices };
      forms.set(puzzle, form);
      this.snapshot = { form, session, title: this.puzzleTitle, size: figureSize(session, true) };
    });
    forms.set(puzzle, form);
    preview.apply(form);
    return preview;
  }

  #editor(preview: FigurePreview): FigureEditor {
    const { puzzle } = this.subject;
    function change(change: Partial<FigureForm>) {
      forms.set(puzzle, { ...formOf(puzzle), ...change });
      preview.apply(formOf(puzzle));
      if (change.captions || change.marks) preview.saved.replace(notesOf(formOf(puzzle)));
    }
    return { form: formOf(puzzle), puzzle, preview, change };
  }

  #stopPreview() {
    const session = this.#opened?.preview.session;
    if (session?.state.isWaiting) this.#opened = undefined;
    session?.playback.pause();
    session?.suspend();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopPreview();
  }

  #renderEditor(preview: FigurePreview) {
    const editor = this.#editor(preview);
    const { form, change } = editor;
    const { session } = preview;
    if (this.snapshot?.session !== session || !session.isUsable) return undefined;
    const theme = form.theme || (form.output === "tag" ? undefined : "light");
    const tabs = OUTPUTS.map((output) => `share.as-${output}`);
    const choose = (tab: string) => change({ output: OUTPUTS[tabs.indexOf(tab)] });
    return html`
      <div class="figure-editor">
        <div class="stack figure-preview">
          ${stepFields(editor)}
          <peelback-player theme=${ifDefined(theme)} .content=${{ session, size: figureSize(session, false) }}></peelback-player>
        </div>
        ${figureFields(editor)}
        <div class="figure-output">
          ${tabRow(tabs, `share.as-${form.output}`, choose)}
          <figure-output ?inert=${!!preview.refusal} .figure=${this.snapshot}></figure-output>
        </div>
        ${
          form.output === "tag" &&
          html`
            <p class="muted figure-script">
              ${say("share.about-script")}
              <a href="peelback.js" download="peelback.js">${say("share.script")}</a>
            </p>
          `
        }
      </div>
    `;
  }

  override render() {
    return this.#loading.show(
      (preview) => this.#renderEditor(preview),
      () => this.#stopPreview(),
    );
  }
}
