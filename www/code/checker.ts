import "../page/copy-box.ts";
import { customElement, state } from "lit/decorators.js";
import type { CheckResult, Message, Rules } from "#types";
import { run } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { Dialog, tabRow } from "../page/dialog.ts";
import { labeled, pasteBox, select } from "../page/fields.ts";
import { readText } from "../page/files.ts";
import { errorLine } from "../page/notices.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { Case } from "../workspace/case-list.ts";
import { ruleSets } from "../workspace/gallery.ts";
import { workspace } from "../workspace/workspace.ts";
import { checkOutput } from "./check-output.ts";

/** The first this many inputs are the tricky ones. */
const TRICKY = 12;
const TABS = ["checker.own", "checker.hunt"] as const;

/** Replays an output up to the first thing that is wrong with it. */
async function replay({ verdict, reason, link, case: index }: CheckResult, cases: Case[]) {
  // There is nothing to replay, and the text may only need mending.
  if (!link) throw { kind: `checker.${verdict}`, reason };
  await workspace.openLink(link, { cases, index });
}

/** Judges a program's output, and offers small inputs that are likely to make the program fail. */
@customElement("check-dialog")
class CheckDialog extends Dialog {
  protected readonly heading = "page.check";
  @state() private tab: (typeof TABS)[number] = "checker.own";
  @state() private input = "";
  @state() private output = "";
  @state() private rules: Rules = "bigbrush";
  @state() private testOutput = "";
  /** How far the user has come with each judge's tests. */
  @state() private reached: Record<string, number> = {};
  @state() private passed: number | undefined;
  @state() private cut: Message | undefined;
  @state() private error: unknown;
  /** The board that the input last stood for, and its text then. */
  #filled: [unknown, string] = [undefined, ""];
  #isBusy = false;

  #test = new PageTask(this, {
    args: () => [this.rules, this.reached[this.rules] ?? 0] as const,
    task: async ([rules, number]) => ({ number, text: await run("testInput", [rules, number]), all: await ruleSets() }),
  });

  /** The input follows the board, unless it has been typed in since. */
  async check() {
    const puzzle = workspace.current;
    if (!this.testOutput) this.rules = workspace.rules ?? this.rules;
    this.cut = undefined;
    const isFollowing = [this.#filled[1], ""].includes(this.input);
    if (puzzle && !puzzle.hidesSolution && this.#filled[0] !== puzzle.session.info && isFollowing) {
      this.#filled = [puzzle.session.info, await run("inputText", [puzzle.inputCases])];
      if (![this.#filled[1], ""].includes(this.input)) this.output = "";
      this.input = this.#filled[1];
      this.error = undefined;
    }
    this.open();
  }

  openTests(rules: Rules, cut?: Message) {
    Object.assign(this, { tab: "checker.hunt", rules, cut, error: undefined });
    this.open();
  }

  /** A test that the judge cut short leads to small ones for the same problem. */
  offerTests(cut: Message) {
    this.openTests(cut.rules as Rules, cut);
  }

  #report = (error: unknown) => {
    const why = asMessage(error).why as Message | undefined;
    if (why?.kind === "text.cut") this.offerTests(why);
    else this.error = error;
  };

  override receive(data: string | File) {
    const box = this.tab === "checker.hunt" ? "testOutput" : this.input ? "output" : "input";
    readText(data).then((text) => Object.assign(this, { [box]: text }), this.#report);
  }

  #checkButton(judge: () => Promise<unknown>) {
    const press = async () => {
      if (this.#isBusy) return;
      this.#isBusy = true;
      this.error = undefined;
      await judge().catch(this.#report);
      this.#isBusy = false;
    };
    return button(say("checker.check"), press, { class: "primary" });
  }

  async #judgeOwn() {
    const { cases, judgment } = await checkOutput(this.input, this.output, workspace.setup, this.whileConnected);
    await replay(
      judgment,
      cases.map(({ puzzle, input }) => ({ puzzle, input })),
    );
    this.#filled = [workspace.current?.session.info, this.input];
  }

  async #judgeTest(text: string, number: number) {
    if (!this.testOutput.trim()) return;
    const cases = await run("parse", [text, this.rules, null]);
    const judgment = await run("check", [cases, this.testOutput]);
    if (judgment.verdict !== "accepted")
      return replay(
        judgment,
        cases.map((puzzle) => ({ puzzle, input: 0 })),
      );
    this.#goToTest(number + 1);
    this.passed = number + 1;
  }

  #goToTest(number: number) {
    this.reached = { ...this.reached, [this.rules]: Math.max(0, number) };
    this.testOutput = "";
    this.passed = this.error = undefined;
  }

  #ownTest() {
    return html`
      <p>${say("checker.about")}</p>
      <div class="fields pair">
        ${labeled(
          say("checker.input"),
          pasteBox(this.input, (text) => (this.input = text), this.#report),
        )}
        ${labeled(
          say("checker.output"),
          pasteBox(this.output, (text) => (this.output = text), this.#report),
        )}
      </div>
      ${errorLine(this.error)}
      ${this.#checkButton(() => this.#judgeOwn())}
    `;
  }

  #trickyTests() {
    return this.#test.show(({ number, text, all }) => {
      const judges = Object.fromEntries(all.map(({ name }) => [name, `page.rules.${name}`])) as Record<Rules, string>;
      return html`
        ${this.cut && html`<p class="warning">${say(this.cut)}</p>`}
        <p>${say("checker.about-hunt")}</p>
        ${labeled(
          say("checker.judge"),
          select(judges, this.rules, (rules) => (this.rules = rules)),
        )}
        ${button(say("checker.debug"), () => workspace.goToCode(this.rules).catch(this.#report))}
        <h3>${say(number < TRICKY ? "checker.test" : "checker.extra-test", { number: number + 1, count: TRICKY })}</h3>
        <copy-box .label=${say("checker.input")} rows="6" .text=${text}></copy-box>
        ${labeled(
          say("checker.output"),
          pasteBox(this.testOutput, (text) => (this.testOutput = text), this.#report),
        )}
        <p class="good" aria-live="polite">${this.passed && say("checker.passed", { number: this.passed })}</p>
        ${errorLine(this.error)}
        <div class="row">
          ${this.#checkButton(() => this.#judgeTest(text, number))}
          ${button(say("checker.previous"), () => this.#goToTest(number - 1))}
          ${button(say("checker.skip"), () => this.#goToTest(number + 1))}
        </div>
      `;
    });
  }

  protected renderContent() {
    return html`
      ${tabRow(TABS, this.tab, (tab) => (this.tab = tab))}
      <div class="stack">${this.tab === "checker.own" ? this.#ownTest() : this.#trickyTests()}</div>
    `;
  }
}

export const checkDialog = new CheckDialog();
