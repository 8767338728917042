import "./editor.ts";
import { customElement, property, query, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { keyed } from "lit/directives/keyed.js";
import type { Message, Rules } from "#types";
import { isCanceled } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { select } from "../page/fields.ts";
import { readText } from "../page/files.ts";
import { showError } from "../page/notices.ts";
import { isOutdated, offerReload } from "../page/offline.ts";
import { PageElement } from "../page/page-element.ts";
import { isSaving } from "../page/saving.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { ruleSets } from "../workspace/gallery.ts";
import { workspace } from "../workspace/workspace.ts";
import type { CodeEditor } from "./editor.ts";
import { checkLength, findBug, languageOf, runOwnInput } from "./find-bug.ts";
import { classFor } from "./language.ts";
import { replacedCode } from "./replaced-code.ts";
import { attemptToRecord, type Report, reportOf, reportOfError } from "./report.ts";
import { record } from "./run/record.ts";
import type { RecordedRun } from "./run/recorded-run.ts";
import type { Progress } from "./runner/program.ts";
import { moveProgram, programFor, replaceProgram, saveProgram } from "./saved-programs.ts";

/** A runtime's file that the site lacks may have gone with the release that this page is from. */
async function reportOfFailure(error: unknown) {
  const isGone = asMessage(error).kind === "debug.no-file" && (await isOutdated());
  if (isGone) offerReload();
  return reportOfError(isGone ? { kind: "debug.outdated" } : error);
}

/** Adds a recording to a report. If the recording fails, the verdict stands. */
const withRun = (report: Report, recording: Promise<RecordedRun>): Promise<Report> =>
  recording.then(
    (run) => ({ ...report, run }),
    (error) => {
      if (isCanceled(error)) throw error;
      return { ...report, notes: [...report.notes, { words: { kind: "run.failed", why: asMessage(error) } }] };
    },
  );

/** The editor, and the buttons that run and test the program in it. */
@customElement("program-pane")
export class ProgramPane extends PageElement {
  /** The rule set whose program is in the editor. */
  @state() rules!: Rules;
  /** The report whose line is marked in the editor. */
  @property({ attribute: false }) report: Report | undefined;
  /** The line that a recorded run has come to. */
  @property({ attribute: false }) currentLine: number | undefined;
  @property({ attribute: false }) onReport = (_report: Report | undefined) => {};
  /** The test that is running. */
  @state() private test: { controller: AbortController; stage: Message; done?: number; total?: number } | undefined;
  @query("code-editor") editor!: CodeEditor;
  /** Whether the program in the editor may be for another problem, and so goes along to the next that is picked. */
  #isMisplaced = false;

  /** Opens another problem's program. */
  switchTo(rules: Rules) {
    const [from, goesAlong] = [this.rules, this.#isMisplaced];
    this.leave();
    this.rules = rules;
    if (goesAlong) moveProgram(from, rules);
  }

  /** Ends whatever belongs to this visit to the problem. */
  leave() {
    this.test?.controller.abort();
    this.#isMisplaced = false;
  }

  /** Takes a program that was pasted or dropped, under the rules that it was written for if it tells them. */
  async takeProgram(source: string) {
    checkLength(source);
    const meant = classFor(source, await ruleSets())?.name;
    const isGuess = !meant && workspace.screen.name !== "code";
    this.#isMisplaced = false;
    await workspace.goToCode(meant);
    this.replaceSource(source);
    this.#isMisplaced = isGuess;
  }

  /** Puts another program in the editor, and keeps the one that was there. */
  replaceSource = (source: string) => {
    // The editor has one kind of line end.
    replaceProgram(this.rules, source.replace(/\r\n?/g, "\n"));
    saveProgram(this.rules, { language: "" });
    this.#isMisplaced = false;
  };

  #saveEdit = (source: string, isReplacement: boolean) => {
    this.#isMisplaced = false;
    if (isReplacement) replaceProgram(this.rules, source);
    else saveProgram(this.rules, { source });
  };

  async #test(perform: typeof findBug) {
    const { source } = programFor(this.rules);
    const meant = classFor(source, await ruleSets())?.name;
    if (meant && meant !== this.rules) {
      this.#isMisplaced = true;
      await workspace.goToCode(meant);
    }
    if (this.test) return;
    const controller = new AbortController();
    const showProgress: Progress = (stage, done, total) => {
      this.test &&= { controller, stage, done, total };
    };
    this.test = { controller, stage: { kind: "page.working" } };
    this.onReport(undefined);
    try {
      const result = await perform(this.rules, controller.signal, showProgress);
      const { clues = [], right = 0 } = result.stress ?? {};
      this.#isMisplaced = clues.some(({ kind }) => kind === "cause.other-rules") || (this.#isMisplaced && right === 0);
      const report = { ...reportOf(result), source };
      this.onReport(report);
      const attempt = attemptToRecord(result);
      if (attempt) {
        showProgress({ kind: "run.recording" });
        this.onReport(await withRun(report, record(result.program, attempt, controller.signal)));
      }
    } catch (error) {
      if (!isCanceled(error)) this.onReport({ ...(await reportOfFailure(error)), source });
    }
    this.test = undefined;
  }

  #findBug = () => this.#test(findBug);

  #progress() {
    if (!this.test) return undefined;
    const { stage, done, total } = this.test;
    return html`
      <div class="testing">
        <progress aria-label=${say("page.working")} max=${ifDefined(total)} value=${ifDefined(done === total ? undefined : done)}></progress>
        <p class="muted">${say(stage)}</p>
      </div>
    `;
  }

  override render() {
    const { rules, test } = this;
    const program = programFor(rules);
    const language = languageOf(program);
    const detected = !program.language && language && { kind: "debug.recognized", name: { kind: `debug.${language}` } };
    const languages = { "": detected || "debug.automatic", python: "debug.python", cpp: "debug.cpp" };
    const editor = html`
      <code-editor
        .source=${program.source}
        .language=${language}
        .mark=${this.report}
        .currentLine=${this.currentLine}
        .onEdit=${this.#saveEdit}
        .onFile=${(file: File) =>
          readText(file)
            .then((source) => this.takeProgram(source))
            .catch(showError)}
        .onRun=${this.#findBug}
      ></code-editor>
    `;
    return html`
      <div class="pane">
        ${!isSaving() && html`<p class="warning" role="alert">${say("debug.unsaved")}</p>`}
        ${keyed(rules, editor)}
        ${this.#progress() ?? replacedCode(rules, this.replaceSource)}
        <div class="row">
          ${select<string>(languages, program.language, (language) => saveProgram(rules, { language }), say("debug.language"))}
          ${button(say("debug.run"), () => this.#test(runOwnInput), { isUnavailable: !!test })}
          ${button(say(test ? "ui.cancel" : "debug.find"), test ? () => test.controller.abort() : this.#findBug, { class: "primary" })}
        </div>
      </div>
    `;
  }
}
