import "../workspace/rules-picker.ts";
import "./own-input.ts";
import "./report-view.ts";
import { customElement, state } from "lit/decorators.js";
import type { Message, Rules } from "#types";
import { run } from "../core/jobs.ts";
import { tabRow } from "../page/dialog.ts";
import { on } from "../page/events.ts";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { workspace } from "../workspace/workspace.ts";
import { OutputPane } from "./output-pane.ts";
import { ProblemView } from "./problem-view.ts";
import { ProgramPane } from "./program-pane.ts";
import type { Report } from "./report.ts";
import { programFor } from "./saved-programs.ts";

const TABS = ["debug.tab-program", "debug.tab-output"] as const;

const PANELS = ["debug.panel-problem", "debug.panel-input", "debug.panel-result"] as const;

type Tab = (typeof TABS)[number];

/** The Code screen: a problem, a program or its output, and the report on that. It keeps its state between visits. */
@customElement("code-screen")
class CodeScreen extends PageElement {
  @state() private rules!: Rules;
  @state() private tab: Tab = "debug.tab-program";
  @state() private reports: Partial<Record<Tab, Report>> = {};
  @state() private panel: (typeof PANELS)[number] = "debug.panel-problem";
  /** The step of the program's recorded run. */
  @state() private step = 0;
  #problem = Object.assign(new ProblemView(), { onCode: (source: string) => this.#useCode(source) });
  #program = Object.assign(new ProgramPane(), { onReport: this.#reporter("debug.tab-program") });
  #output = Object.assign(new OutputPane(), { onReport: this.#reporter("debug.tab-output") });

  constructor() {
    super();
    on("change", () => this.#followWorkspace());
    this.#followWorkspace();
  }

  #reporter(tab: Tab) {
    return (report: Report | undefined) => {
      this.reports = { ...this.reports, [tab]: report };
      this.step = report?.run?.review.conclusion.step ?? this.step;
      if (!report?.run) this.panel = "debug.panel-result";
    };
  }

  #followWorkspace() {
    const { screen } = workspace;
    if (screen.name !== "code") return this.#program.leave();
    if (screen.rules === this.rules) return;
    this.rules = this.#output.rules = this.#problem.rules = screen.rules;
    this.reports = {};
    this.panel = "debug.panel-problem";
    this.#program.switchTo(screen.rules);
    this.#output.prepare().catch(showError);
  }

  /** Goes to this screen with a program that was pasted or dropped. */
  takeProgram(source: string) {
    this.tab = "debug.tab-program";
    return this.#program.takeProgram(source);
  }

  /** Goes to this screen with a puzzle as the input to check an output for. */
  async checkOutputFor({ rules, inputCases }: OpenPuzzle) {
    const input = await run("inputText", [inputCases]);
    this.tab = "debug.tab-output";
    await workspace.goToCode(rules);
    this.#output.useInput(input);
  }

  /** Goes to this screen with small tests, in place of one that the judge has cut short. */
  offerTests(cut: Message) {
    this.tab = "debug.tab-output";
    return this.#output.offerTests(cut);
  }

  get #isStale() {
    const source = this.reports[this.tab]?.source;
    return source !== undefined && source !== programFor(this.rules).source;
  }

  override willUpdate() {
    const report = this.#isStale ? undefined : this.reports["debug.tab-program"];
    this.#program.report = report;
    this.#program.currentLine = this.panel === "debug.panel-result" ? report?.run?.lineAt(this.step) : undefined;
  }

  #useCode(source: string) {
    this.tab = "debug.tab-program";
    this.#program.replaceSource(source);
  }

  /** The report's live region stays on the page, whichever panel is shown. */
  #result(isShown: boolean) {
    const report = isShown ? this.reports[this.tab] : undefined;
    const { link, place } = report ?? {};
    return html`
      ${report && this.#isStale && html`<p class="warning">${say("debug.stale")}</p>`}
      <report-view
        .report=${report}
        .step=${this.step}
        .onStep=${(step: number) => (this.step = step)}
        .onLine=${(line: number) => this.#program.editor.goToLine(line)}
      ></report-view>
      ${isShown && !report && this.tab === "debug.tab-program" && html`<p class="muted">${say("debug.about")}</p>`}
      ${link && button(say("debug.open"), () => workspace.openLink(link, place).catch(showError), { class: "plain" })}
    `;
  }

  override render() {
    const isProgram = this.tab === "debug.tab-program";
    // An output that is checked by hand has its input beside it.
    const panels = PANELS.filter((panel) => isProgram || panel !== "debug.panel-input");
    const panel = panels.includes(this.panel) ? this.panel : "debug.panel-problem";
    return html`
      <section class="code-screen" aria-label=${say("page.code")}>
        <div class="work">
          <div class="title-row"><rules-picker></rules-picker></div>
          ${tabRow(TABS, this.tab, (tab) => (this.tab = tab))}
          ${isProgram ? this.#program : this.#output}
        </div>
        <div class="stack results" ?data-stale=${this.#isStale}>
          ${tabRow(panels, panel, (panel) => (this.panel = panel))}
          ${panel === "debug.panel-problem" && this.#problem}
          ${panel === "debug.panel-input" && html`<own-input .rules=${this.rules}></own-input>`}
          ${this.#result(panel === "debug.panel-result")}
        </div>
      </section>
    `;
  }
}

export const codeScreen = new CodeScreen();
