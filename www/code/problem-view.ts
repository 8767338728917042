import { Task } from "@lit/task";
import { customElement, property, state } from "lit/decorators.js";
import type { Rules } from "#types";
import { run } from "../core/jobs.ts";
import { tabRow } from "../page/dialog.ts";
import { PageElement } from "../page/page-element.ts";
import { language, say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { ruleSets } from "../workspace/gallery.ts";
import { codeOf, problemOf } from "./problems.ts";
import type { Language } from "./runner/program.ts";

const LANGUAGES = { "debug.python": "python", "debug.cpp": "cpp" } as const;
const LANGUAGE_TABS = ["debug.python", "debug.cpp"] as const;

/** A problem's statement, its starter code, and its hints, the last of which is a solution. */
@customElement("problem-view")
export class ProblemView extends PageElement {
  @property({ attribute: false }) rules!: Rules;
  /** Puts code in the editor. */
  @property({ attribute: false }) onCode = (_source: string) => {};
  /** How many hints the user has asked for, in each problem. */
  @state() private hintsShown: Partial<Record<Rules, number>> = {};
  @state() private solutionTab: (typeof LANGUAGE_TABS)[number] = "debug.python";

  #details = new Task(this, {
    args: () => [this.rules] as const,
    task: async ([rules]) => ({
      judge: (await ruleSets()).find(({ name }) => name === rules)?.source,
      answer: await run("answerText", [await run("parse", [problemOf(rules).example, rules, null])]),
    }),
  });

  #starters() {
    const start = (language: Language) =>
      button(say(`debug.${language}`), () => this.onCode(codeOf(this.rules, "starter", language)));
    return html`
      <div class="row" role="group" aria-labelledby="starter-label">
        <strong id="starter-label">${say("problem.starter")}</strong>
        ${start("python")}
        ${start("cpp")}
      </div>
    `;
  }

  #solution() {
    const source = codeOf(this.rules, "solution", LANGUAGES[this.solutionTab]);
    return html`
      <div class="row">
        ${tabRow(LANGUAGE_TABS, this.solutionTab, (tab) => (this.solutionTab = tab))}
        ${button(say("problem.use-solution"), () => this.onCode(source))}
      </div>
      <pre tabindex="0" role="group" aria-label=${say("problem.solution")} translate="no">${source}</pre>
    `;
  }

  #hints(hints: string[]) {
    const shown = this.hintsShown[this.rules] ?? 0;
    const next =
      shown < hints.length
        ? say("problem.hint", { number: shown + 1, count: hints.length })
        : say("problem.show-solution");
    const showNext = () => (this.hintsShown = { ...this.hintsShown, [this.rules]: shown + 1 });
    return html`
      <ol class="hints" aria-live="polite">${hints.slice(0, shown).map((hint) => html`<li>${hint}</li>`)}</ol>
      ${shown > hints.length ? this.#solution() : html`<div class="row">${button(next, showNext)}</div>`}
    `;
  }

  override render() {
    const { url, example, [language()]: statement } = problemOf(this.rules);
    const { judge, answer } = this.#details.value ?? {};
    const part = (key: string, text: string) => html`<dt>${say(key)}</dt><dd>${text}</dd>`;
    const box = (key: string, text?: string) =>
      html`<div><strong>${say(key)}</strong><pre translate="no">${text}</pre></div>`;
    return html`
      <p class="task">${statement.task}</p>
      <dl class="statement">
        ${part("problem.input", statement.input)}
        ${part("problem.output", statement.output)}
        ${part("problem.limits", statement.limits)}
      </dl>
      <div class="texts">${box("debug.sample-input", example)}${box("debug.sample-output", answer)}</div>
      ${url && judge && html`<p><a href=${url} target="_blank" rel="noopener">${say("problem.at-judge", { judge })}</a></p>`}
      ${this.#starters()}
      ${this.#hints(statement.hints)}
    `;
  }
}
