// "Check my output": judges a program's output, and offers small inputs that are likely to make it fail.

import type { CheckResult, Message, RecognizedCase, Rules } from "#types";
import { isCanceled, run } from "../core/jobs.ts";
import type { Panel as DialogPanel } from "../page/dialog.ts";
import { Dialog, tabs } from "../page/dialog.ts";
import { describeError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { copyable, fill, labeled, pasteBox, readText } from "../page/widgets.ts";
import { button, h, set, write } from "../ui/dom.ts";
import type { Case } from "../workspace/case-list.ts";
import { ruleSets } from "../workspace/gallery.ts";
import type { Workspace } from "../workspace/workspace.ts";

export type Panel = DialogPanel & { box: () => ReturnType<typeof pasteBox>; report: (error: unknown) => void };

/** The first this many inputs are the tricky ones. */
const TRICKY = 12;

/** Puts text, or the text of a file, in a box. */
const receive = async (field: ReturnType<typeof pasteBox>, data: string | File) =>
  field.put(typeof data === "string" ? data : await readText(data));

/** A box that also takes a dropped file. */
function fileBox(key: string, report: (error: unknown) => void) {
  const field = pasteBox(key);
  field.box.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    receive(field, file).catch(report);
  });
  return field;
}

/** A button that does nothing while its last press is at work. */
function checkButton(judge: () => Promise<unknown>, report: (error: unknown) => void) {
  let isBusy = false;
  async function press() {
    if (isBusy) return;
    isBusy = true;
    await judge().catch(report);
    isBusy = false;
  }
  return set(button("checker.check", press), { class: "primary" });
}

/** Replays an output up to the first thing that is wrong with it. */
async function replay(workspace: Workspace, { verdict, reason, link, case: index }: CheckResult, cases: Case[]) {
  // There is nothing to replay, and the text may only need mending.
  if (!link) throw { kind: `checker.${verdict}`, reason };
  await workspace.exhibit(link, { cases, index });
}

/** The readings whose judge writes its input just like the text, apart from spacing. If none does, all of them. */
async function inJudgesFormat(readings: RecognizedCase[][], text: string, signal: AbortSignal | undefined) {
  if (readings.length < 2) return readings;
  const written = await Promise.all(
    readings.map((cases) => run("inputText", [cases.map(({ puzzle }) => puzzle)], { signal })),
  );
  const own = readings.filter((_, at) => written[at].replace(/\s+/g, "") === text.replace(/\s+/g, ""));
  return own.length > 0 ? own : readings;
}

function ownTest(workspace: Workspace, onCut: (cut: Message) => void): Panel {
  const problem = h("p.error", { role: "alert" });
  const report = (error: unknown) => write(problem, describeError(error));
  const [input, output] = [fileBox("checker.input", report), fileBox("checker.output", report)];
  /** The board that the input last stood for, and its text then. */
  let filled: [unknown, string] = [undefined, ""];
  let signal: AbortSignal | undefined;

  async function judge() {
    write(problem, "");
    const readings = await run("recognize", [input.get(), workspace.setup], { signal }).catch((why) => {
      if (why.kind === "text.cut") onCut(why);
      throw isCanceled(why) ? why : { kind: "checker.bad-input", why };
    });
    if (readings.length === 0) throw { kind: "checker.bad-input", why: { kind: "text.no-board" } };
    // Where the input fits several problems, its own format or else the output's tells which is meant.
    const judged = [];
    for (const cases of await inJudgesFormat(readings, input.get(), signal)) {
      const judgment = await run("check", [cases.map(({ puzzle }) => puzzle), output.get()], { signal });
      judged.push({ cases, judgment });
      if (judgment.verdict !== "malformed") break;
    }
    const { cases, judgment } = judged.find(({ judgment }) => judgment.verdict !== "malformed") ?? judged[0];
    await replay(
      workspace,
      judgment,
      cases.map(({ puzzle, input }) => ({ puzzle, input })),
    );
    filled = [workspace.current?.session.info, input.get()];
  }

  return {
    element: h(
      "div.stack",
      {},
      h("p", { "data-text": "checker.about" }),
      h("div.fields.pair", {}, input.element, output.element),
      problem,
      checkButton(judge, report),
    ),
    // The input follows the board, unless it has been typed in since.
    async update(life) {
      signal = life;
      const sheet = workspace.current;
      if (!sheet || sheet.hidesSolution || filled[0] === sheet.session.info || ![filled[1], ""].includes(input.get()))
        return;
      filled = [sheet.session.info, await run("inputText", [sheet.input], { signal })];
      // An output is for one input, and goes with it.
      if (![filled[1], ""].includes(input.get())) output.put("");
      input.put(filled[1]);
      write(problem, "");
    },
    box: () => (input.get() ? output : input),
    report,
  };
}

function trickyTests(workspace: Workspace): Panel & { start: (rules: string, cut?: Message) => void } {
  const [warning, heading, outcome] = [h("p.warning", { hidden: true }), h("h3"), h("p", { "aria-live": "polite" })];
  const report = (error: unknown) => write(set(outcome, { class: "error" }), describeError(error));
  const [input, output] = [copyable("checker.input", { rows: 6 }), fileBox("checker.output", report)];
  const judges = h("select", { onchange: () => go(0) });
  /** How far the reader has come with each judge's tests. */
  const reached: Record<string, number> = {};
  /** The rules of the board when the tab was last shown. */
  let followed: string | undefined;
  let test = "";

  /** An output is for one test, and goes with it. */
  async function show(by: number) {
    const number = Math.max(0, (reached[judges.value] ?? 0) + by);
    reached[judges.value] = number;
    const text = await input.put(run("testInput", [judges.value, number]));
    if (text !== test) output.put("");
    test = text;
    write(heading, say(number < TRICKY ? "checker.test" : "checker.extra-test", { number: number + 1, count: TRICKY }));
  }

  function go(by: number) {
    write(outcome, "");
    show(by).catch(report);
  }

  async function judge() {
    if (!output.get().trim()) return output.box.focus();
    const cases = await run("parse", [test, judges.value, null]);
    const judgment = await run("check", [cases, output.get()]);
    if (judgment.verdict !== "accepted")
      return replay(
        workspace,
        judgment,
        cases.map((puzzle) => ({ puzzle, input: 0 })),
      );
    write(set(outcome, { class: "good" }), say("checker.passed", { number: reached[judges.value] + 1 }));
    await show(1);
  }

  const steps = h(
    "div.row",
    {},
    checkButton(judge, report),
    button("checker.previous", () => go(-1)),
    button("checker.skip", () => go(1)),
  );
  return {
    element: h(
      "div.stack",
      {},
      warning,
      h("p", { "data-text": "checker.about-hunt" }),
      labeled("checker.judge", judges),
      button("checker.debug", () => workspace.debug(judges.value as Rules).catch(report)),
      heading,
      input.element,
      output.element,
      outcome,
      steps,
    ),
    async update(signal) {
      signal.addEventListener("abort", () => (warning.hidden = true));
      const options = (await ruleSets()).map(({ name }) =>
        h("option", { value: name, "data-text": `page.rules.${name}` }),
      );
      if (judges.length === 0) fill(judges, ...options);
      const { rules } = workspace;
      if (rules && followed !== rules && !output.get()) judges.value = rules;
      followed = rules;
      return show(0);
    },
    start(rules, cut) {
      if (cut) write(warning, say(cut));
      warning.hidden = !cut;
      judges.value = rules;
      go(0);
    },
    box: () => output,
    report,
  };
}

export function checkDialog(workspace: Workspace) {
  const hunt = trickyTests(workspace);
  const panels: Record<string, Panel> = { "checker.own": ownTest(workspace, offerTests), "checker.hunt": hunt };
  const sections = tabs(panels);
  const dialog = new Dialog("page.check", ...sections.nodes);
  dialog.onPaste = (data) => {
    const { box, report } = panels[sections.chosen()];
    receive(box(), data).catch(report);
  };

  /** @param cut Why the reader is here. */
  async function openTests(rules: string, cut?: Message) {
    await sections.start(dialog.open(), "checker.hunt");
    hunt.start(rules, cut);
  }

  /** A test that the judge cut short leads to small ones for the same problem. */
  function offerTests(cut: Message) {
    return openTests(`${cut.rules}`, cut);
  }

  return { open: () => sections.start(dialog.open()), offerTests, openTests };
}
