import "../page/copy-box.ts";
import "../player/element.ts";
import { Task, TaskStatus } from "@lit/task";
import type { PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { LONGEST_SHOWN } from "../page/fields.ts";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { showReplay } from "../page/replay-dialog.ts";
import { say } from "../page/settings.ts";
import { PLAY } from "../player/icons.ts";
import { Session } from "../player/session.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { Note, Report } from "./report.ts";
import { runView } from "./run/run-view.ts";

function textBoxes({ input, expected, output }: NonNullable<Report["texts"]>) {
  const box = (key: string, file: string, text?: string) =>
    text !== undefined && html`<copy-box .label=${say(key)} rows="4" file=${file} .text=${text}></copy-box>`;
  return html`
    <div class="texts" ?data-downloads=${[input, expected, output].some((text = "") => text.length > LONGEST_SHOWN)}>
      ${box("checker.input", "input.txt", input)}
      ${box("debug.expected", "answer.txt", expected)}
      ${box("debug.output", "output.txt", output)}
    </div>
  `;
}

const errorOutput = (text: string) => html`
  <div class="errors">
    <strong>${say("debug.errors")}</strong>
    <pre tabindex="0" role="group" aria-label=${say("debug.errors")} translate="no">${text}</pre>
  </div>
`;

/** Shows a report: the verdict, the run, the board, and what went in and came out. */
@customElement("report-view")
export class ReportView extends PageElement {
  @property({ attribute: false }) report: Report | undefined;
  /** Called when the user asks to see a line of the program. */
  @property({ attribute: false }) onLine = (_line: number) => {};
  /** The step of the report's run. */
  @property({ type: Number }) step = 0;
  @property({ attribute: false }) onStep = (_step: number) => {};
  #session: Session | undefined;

  #replay = new Task(this, {
    args: () => [this.report?.link, this.report?.isRightPlan] as const,
    task: async ([link, isRightPlan], { signal }) => {
      this.#session?.close();
      this.#session = undefined;
      if (!link) return undefined;
      const session = await Session.open(link);
      if (signal.aborted) session.close();
      else this.#session = session;
      // A right plan would stand under the verdict as if it were the program's. Only its picture is shown.
      if (!isRightPlan) session.show(link, "numbers").catch(session.report);
      return session;
    },
  });

  #note = ({ words, line }: Note) => html`
    <span>
      ${!!line && html`${" "}${button(say("debug.line", { number: line }), () => this.onLine(line))}`}
      ${` ${say(words)}`}
    </span>
  `;

  /** The board, with the output replayed on it. It is left out where it would only repeat the run's board. */
  #board({ verdict, run }: Report) {
    const session = this.#replay.status === TaskStatus.COMPLETE && this.#replay.value;
    if (!session) return undefined;
    const isStill = session.mode === "draw" && !session.state.isWaiting;
    if (run?.review.boards.length && (isStill || verdict === "passed")) return undefined;
    return html`
      ${run && !isStill && html`<h2>${say("debug.replay")}</h2>`}
      <peelback-player ?data-still=${isStill} .content=${{ session, hidesVerdict: verdict === "failed" }}></peelback-player>
    `;
  }

  override render() {
    const { verdict, rest, notes, texts, errors, link, run, isOwnInput } = this.report ?? {};
    const watchAnswer = (link: Uint8Array) =>
      button(say("debug.watch-answer"), () => showReplay("debug.right-answer", link).catch(showError), {
        icon: PLAY,
        class: "watch",
      });
    return html`
      <p class="verdict" role="status" data-tone=${ifDefined(verdict)}>
        <strong>${verdict && say(`debug.${verdict}`)}</strong>
        <span>${verdict && say(rest ?? "debug.stop")}</span>
        <span class="notes">${notes?.map(this.#note)}</span>
      </p>
      ${errors && errors.source !== "notes" && errorOutput(errors.text)}
      ${texts && isOwnInput && textBoxes(texts)}
      ${run && runView({ run, step: this.step, onStep: this.onStep })}
      ${link && verdict === "failed" && watchAnswer(link)}
      ${this.report && this.#board(this.report)}
      ${texts && !isOwnInput && textBoxes(texts)}
      ${errors?.source === "notes" && errorOutput(errors.text)}
    `;
  }

  override updated(changed: PropertyValues<this>) {
    // A report that gains its run is the same report, which the user may be reading.
    if (!changed.has("report") || !this.report || (this.report.run && changed.get("report"))) return;
    // A compiler's first error matters, and a program's last words.
    const errors = this.querySelector(".errors pre");
    errors?.scrollTo(0, this.report.errors?.source === "compiler" ? 0 : errors.scrollHeight);
    this.querySelector(".verdict")?.scrollIntoView();
  }
}
