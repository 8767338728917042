// "Check my output": judges a program's output, and offers small inputs that are likely to make it fail.

import { isCanceled, run } from "../core/jobs.js";
import { button, h, set, write } from "../ui/dom.js";
import { currentSetup } from "./importer.js";
import { explain, say } from "./page.js";
import { copyable, fill, labeled, openDialog, pasteBox, readText, sections, select } from "./widgets.js";
import { RULES } from "./workspace.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** The first this many inputs are the tricky ones. */
const TRICKY = 12;

/** The text that a puzzle was pasted as, which may hold more cases. @type {WeakMap<Uint32Array, string>} */
const inputs = new WeakMap();
/** How far the reader has come with each judge's tests. @type {Record<string, number>} */
const reached = {};
/** Where the dialog opens next time. */
let section = "checker.own";

/** @param {Uint32Array} puzzle @param {string} text */
export const rememberInput = (puzzle, text) => inputs.set(puzzle, text);

/** Replays an output up to the first thing that is wrong with it. @param {Workspace} workspace @param {import("#types").Judgment} judgment @param {string} input */
async function replay(workspace, { verdict, reason, puzzle, moves, direction, step, marks }, input) {
  const options = new URLSearchParams({ mode: direction ?? "paint", step: `${step ?? "last"}` });
  if (marks.length > 0) options.set("marks", marks.map(({ row, col }) => `${row + 1},${col + 1}`).join(" "));
  await workspace.exhibit(puzzle, options, moves, {
    text: { kind: `checker.${verdict}`, reason },
    tone: verdict === "accepted" ? "good" : "bad",
  });
  rememberInput(workspace.view.session.packed, input);
}

/** A box that also takes a dropped file. @param {string} key @param {string} text @param {(error: unknown) => void} report */
function fileBox(key, text, report) {
  const field = pasteBox(key, text);
  field.box.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    readText(file).then(field.put, report);
  });
  return field;
}

/** @param {Workspace} workspace @param {AbortSignal} signal */
async function ownTest(workspace, signal) {
  section = "checker.own";
  const packed = workspace.sheet?.session.packed;
  const problem = h("p.error", { role: "alert" });
  const report = (/** @type {unknown} */ error) => write(problem, explain(error));
  const input = fileBox(
    "checker.input",
    packed ? (inputs.get(packed) ?? (await run("inputText", [packed], { signal }))) : "",
    report,
  );
  const output = fileBox("checker.output", "", report);

  async function judge() {
    const cases = await run("recognize", [input.get(), currentSetup(workspace)], { signal }).catch((why) => {
      if (why.kind === "text.cut") openChecker(workspace, { cut: why, rules: currentSetup(workspace).rules });
      throw isCanceled(why) ? why : { kind: "checker.bad-input", why };
    });
    const judgment = await run("check", [cases.map(({ puzzle }) => puzzle), output.get()], { signal });
    // There is nothing to replay, and the text may only need mending.
    if (judgment.verdict === "malformed" && !judgment.moves)
      throw { kind: "checker.malformed", reason: judgment.reason };
    await replay(workspace, judgment, input.get());
  }

  const check = set(
    button("checker.check", () => judge().catch(report)),
    { class: "primary" },
  );
  return [
    h("p", { "data-text": "checker.about" }),
    h("div.fields.pair", {}, input.element, output.element),
    problem,
    check,
  ];
}

/** @param {Workspace} workspace @param {string} rules @param {import("#types").Message | undefined} cut */
async function trickyTests(workspace, rules, cut) {
  section = "checker.hunt";
  const test = h("div.stack");
  const outcome = h("p", { "aria-live": "polite" });
  const report = (/** @type {unknown} */ error) => write(set(outcome, { class: "error" }), explain(error));
  const output = fileBox("checker.output", "", report);
  let input = "";

  /** @param {number} [by] */
  async function show(by = 0) {
    const number = Math.max(0, (reached[rules] ?? 0) + by);
    reached[rules] = number;
    input = await run("testInput", [rules, number]);
    output.put("");
    const heading = say(number < TRICKY ? "checker.test" : "checker.extra-test", { number: number + 1, count: TRICKY });
    fill(test, h("h3", {}, heading), copyable("checker.input", input, { rows: 6 }));
  }

  async function judge() {
    const judgment = await run("check", [await run("parse", [input, rules, null]), output.get()]);
    if (judgment.verdict === "malformed" && !judgment.moves)
      throw { kind: "checker.malformed", reason: judgment.reason };
    if (judgment.verdict !== "accepted") return replay(workspace, judgment, input);
    write(set(outcome, { class: "good" }), say("checker.passed", { number: reached[rules] + 1 }));
    await show(1);
  }

  const go = (/** @type {number} */ by) => () => {
    write(outcome, "");
    show(by).catch(report);
  };
  const judges = select(Object.fromEntries(RULES.map((name) => [name, `page.rules.${name}`])), rules, (name) => {
    rules = name;
    go(0)();
  });
  const check = set(
    button("checker.check", () => judge().catch(report)),
    { class: "primary" },
  );
  await show();
  return [
    ...(cut ? [h("p.warning", {}, say(cut))] : []),
    h("p", { "data-text": "checker.about-hunt" }),
    labeled("checker.judge", judges),
    test,
    output.element,
    outcome,
    h("div.row", {}, check, button("checker.previous", go(-1)), button("checker.skip", go(1))),
  ];
}

/** @param {Workspace} workspace @param {{ cut?: import("#types").Message, rules?: string }} [after] A pasted test that was cut short. */
export function openChecker(workspace, { cut, rules = currentSetup(workspace).rules } = {}) {
  const panels = {
    "checker.own": (/** @type {AbortSignal} */ signal) => ownTest(workspace, signal),
    "checker.hunt": () => trickyTests(workspace, rules, cut),
  };
  const tabs = sections(panels, cut ? "checker.hunt" : section);
  openDialog("page.check", ...tabs.nodes).addEventListener("abort", tabs.stop);
}
