import "../workspace/rules-picker.ts";
import "./report-view.ts";
import { Task } from "@lit/task";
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
import { ProgramPane } from "./program-pane.ts";
import type { Report } from "./report.ts";
import { programFor } from "./saved-programs.ts";

const TABS = ["debug.tab-program", "debug.tab-output"] as const;

type Tab = (typeof TABS)[number];

/** The Code screen: a problem, a program or its output, and the report on that. It keeps its state between visits. */
@customElement("code-screen")
class CodeScreen extends PageElement {
  @state() private rules!: Rules;
  @state() private tab: Tab = "debug.tab-program";
  @state() private reports: Partial<Record<Tab, Report>> = {};
  #program = Object.assign(new ProgramPane(), { onReport: this.#reporter("debug.tab-program") });
  #output = Object.assign(new OutputPane(), { onReport: this.#reporter("debug.tab-output") });

  /** What the judge gives and wants, by its smallest example. */
  #example = new Task(this, {
    args: () => [this.rules] as const,
    task: async ([rules]) => {
      const input = await run("testInput", [rules, 0]);
      return { input, answer: await run("answerText", [await run("parse", [input, rules, null])]) };
    },
  });

  constructor() {
    super();
    on("change", () => this.#followWorkspace());
    this.#followWorkspace();
  }

  #reporter(tab: Tab) {
    return (report: Report | undefined) => {
      this.reports = { ...this.reports, [tab]: report };
    };
  }

  #followWorkspace() {
    const { screen } = workspace;
    if (screen.name !== "code") return this.#program.leave();
    if (screen.rules === this.rules) return;
    this.rules = this.#output.rules = screen.rules;
    this.reports = {};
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

  #guide() {
    if (this.tab === "debug.tab-output") return html`<p>${say("checker.about")}</p>`;
    const box = (key: string, text?: string) => html`<div><strong>${say(key)}</strong><pre>${text}</pre></div>`;
    const { input, answer } = this.#example.value ?? {};
    return html`
      <p>${say("debug.about")}</p>
      <div class="texts">${box("debug.sample-input", input)}${box("debug.sample-output", answer)}</div>
    `;
  }

  get #isStale() {
    const source = this.reports[this.tab]?.source;
    return source !== undefined && source !== programFor(this.rules).source;
  }

  override willUpdate() {
    this.#program.report = this.#isStale ? undefined : this.reports["debug.tab-program"];
  }

  override render() {
    const report = this.reports[this.tab];
    const { link, caseList } = report ?? {};
    return html`
      <section class="code-screen" aria-label=${say("page.code")}>
        <div class="work">
          <div class="title-row"><rules-picker></rules-picker></div>
          ${tabRow(TABS, this.tab, (tab) => (this.tab = tab))}
          ${this.tab === "debug.tab-program" ? this.#program : this.#output}
        </div>
        <div class="stack results" ?data-stale=${this.#isStale}>
          ${this.#isStale && html`<p class="warning">${say("debug.stale")}</p>`}
          <report-view .report=${report} .onLine=${(line: number) => this.#program.editor.goToLine(line)}></report-view>
          ${!report && html`<p class="rule">${say(`page.rule.${this.rules}`)}</p>${this.#guide()}`}
          ${link && button(say("debug.open"), () => workspace.openLink(link, caseList).catch(showError), { class: "plain" })}
        </div>
      </section>
    `;
  }
}

export const codeScreen = new CodeScreen();
