import { customElement, property, state } from "lit/decorators.js";
import type { Message, Rules } from "#types";
import { isCanceled, run } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { labeled, pasteBox } from "../page/fields.ts";
import { readText } from "../page/files.ts";
import { showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { BACK, NEXT } from "../player/icons.ts";
import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { workspace } from "../workspace/workspace.ts";
import { checkOutput } from "./check-output.ts";
import { type Report, reportOfError } from "./report.ts";

/** The first this many tests are the tricky ones, and the later ones are random. */
const TRICKY = 12;

interface Form {
  /** The test that the user has come to, from 0. */
  test: number;
  /** Whether the input is the user's own, and not that test. */
  isOwn: boolean;
  input: string;
  output: string;
}

const EMPTY: Form = { test: 0, isOwn: false, input: "", output: "" };

/** Checks an output by hand, for a program in any language. The input is a small, tricky test, or the user's own. */
@customElement("output-pane")
export class OutputPane extends PageElement {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) onReport = (_report: Report | undefined) => {};
  /** Each problem keeps what was typed for it. */
  @state() private forms: Partial<Record<Rules, Form>> = {};
  #isChecking = false;

  get #form() {
    return this.forms[this.rules] ?? EMPTY;
  }

  #change(change: Partial<Form>, rules = this.rules) {
    this.forms = { ...this.forms, [rules]: { ...(this.forms[rules] ?? EMPTY), ...change } };
  }

  /** An output is for one input, and goes with it. */
  useInput(input: string) {
    if (input !== this.#form.input) this.#change({ input, isOwn: true, output: "" });
  }

  async goToTest(test: number) {
    const { rules } = this;
    if (test >= 0)
      this.#change({ test, isOwn: false, input: await run("testInput", [rules, test]), output: "" }, rules);
  }

  /** Fills in the first test, unless the problem's form has been used. */
  async prepare() {
    const { rules } = this;
    const input = this.forms[rules] ? undefined : await run("testInput", [rules, 0]);
    if (input && !this.forms[rules]) this.#change({ input }, rules);
  }

  /** A test that the judge has cut short cannot be checked, so this offers small ones for the same problem. */
  async offerTests(cut: Message) {
    await workspace.goToCode(cut.rules as Rules);
    await this.goToTest(this.#form.test);
    this.onReport({ verdict: "untested", notes: [{ words: cut }, { words: { kind: "checker.try-small" } }] });
  }

  /** Takes what is pasted or dropped outside the boxes. */
  receive(data: string | File) {
    readText(data).then(
      (text) => this.#change(this.#form.input ? { output: text } : { input: text, isOwn: true }),
      showError,
    );
  }

  async #check() {
    const { test, isOwn, input, output } = this.#form;
    if (!output.trim()) return this.querySelectorAll("textarea")[1].focus();
    this.onReport(undefined);
    const report = await checkOutput(this.rules, input, output, this.whileConnected);
    if (isOwn || report.verdict !== "passed") return this.onReport(report);
    await this.goToTest(test + 1);
    this.onReport({ verdict: "passed", notes: [{ words: { kind: "checker.passed", number: test + 1 } }] });
  }

  /** A second press does nothing while the first is at work. */
  #pressCheck = async () => {
    if (this.#isChecking) return;
    this.#isChecking = true;
    await this.#check().catch((error) => {
      const why = asMessage(error).why as Message | undefined;
      if (why?.kind === "text.cut") return this.offerTests(why);
      if (!isCanceled(error)) this.onReport(reportOfError(error));
    });
    this.#isChecking = false;
  };

  override render() {
    const { test, isOwn, input, output } = this.#form;
    const name = isOwn ? "checker.own-input" : test < TRICKY ? "checker.test" : "checker.extra-test";
    const goTo = (test: number) => () => this.goToTest(test).catch(showError);
    return html`
      <div class="pane">
        <p class="muted">${say("checker.about")}</p>
        <div class="tests">
          <h2>${say(name, { number: test + 1, count: TRICKY })}</h2>
          ${isOwn && button(say("checker.back-to-tests"), goTo(test))}
          ${!isOwn && iconButton(say("checker.previous"), BACK, goTo(test - 1), { isUnavailable: test === 0 })}
          ${!isOwn && iconButton(say("checker.next"), NEXT, goTo(test + 1))}
        </div>
        ${labeled(
          say("checker.input"),
          pasteBox(input, (input) => this.#change({ input, isOwn: true }), showError),
        )}
        ${labeled(
          say("checker.output"),
          pasteBox(output, (output) => this.#change({ output }), showError),
        )}
        <div class="row">${button(say("checker.check"), this.#pressCheck, { class: "primary" })}</div>
      </div>
    `;
  }
}
