// The debugger's screen: an editor, one button, and the report.

import type { Message, RuleSetInfo, Rules } from "#types";
import { isCanceled, runHere } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { showError } from "../page/notices.ts";
import { isOutdated, offerReload } from "../page/offline.ts";
import { isSaving, page, say } from "../page/page.ts";
import { fill, readText, select } from "../page/widgets.ts";
import { button, h, set, show, write } from "../ui/dom.ts";
import { translate } from "../ui/messages.ts";
import { ruleSets } from "../workspace/gallery.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Editor } from "./editor.ts";
import { classFor, missingMethods, recognize, tidy } from "./language.ts";
import { replacedCode } from "./replaced-code.ts";
import { report } from "./report.ts";
import { Program } from "./runner/program.ts";
import type { Saved } from "./saved-programs.ts";
import { moveProgram, programFor, replaceProgram, saveProgram, watchPrograms } from "./saved-programs.ts";
import type { TestResult } from "./stress.ts";
import { stressTest } from "./stress.ts";

/** Judges take a quarter as many characters. */
const LONGEST_SOURCE = 256_000;

function checkLength(source: string) {
  if (source.length > LONGEST_SOURCE) throw { kind: "debug.too-long", count: source.length, limit: LONGEST_SOURCE };
}

/**
 * @param place It stands after this, while it is open.
 * @param byHand Opens the route for other languages.
 */
export function debuggerScreen(workspace: Workspace, place: Element, byHand: (rules: Rules) => void) {
  /** The rule set whose program is in the editor. */
  let rules: Rules | undefined;
  let editor: Editor | undefined;
  let hunting: AbortController | undefined;
  let dressed = "";
  /** The program that the report is about. */
  let tested = "";
  /** Whether the program in the editor may be for another problem, and so goes along to the next that is picked. */
  let isMisplaced = false;

  const frame = h("div.editor");
  const languages = select({ "": "debug.automatic", python: "debug.python", cpp: "debug.cpp" }, "", pickLanguage);
  const go = h("button.primary", { type: "button", onclick: () => (hunting ? hunting.abort() : find()) });
  const [stage, bar] = [h("p.muted"), h("progress", { "data-label": "page.working" })];
  const waiting = h("div.hunting", { hidden: true }, bar, stage);
  const unsaved = h("p.warning", { hidden: true, role: "alert", "data-text": "debug.unsaved" });
  const stale = h("p.warning", { hidden: true, "data-text": "debug.stale" });
  const replaced = replacedCode({
    sources: () => (rules ? programFor(rules).replaced : []),
    onRestore: put,
    onDelete(source) {
      if (rules) saveProgram(rules, { replaced: programFor(rules).replaced.filter((other) => other !== source) });
    },
  });
  const format = h("div.texts");
  const guide = h("div.stack.guide", {}, h("p", { "data-text": "debug.about" }), format);
  const results = report({
    onLine: (line) => editor?.focus(line),
    onOpen: (link) => workspace.exhibit(link).catch(showError),
  });
  const ways = h(
    "div.row.ways",
    {},
    results.open,
    button("debug.by-hand", () => rules && byHand(rules)),
    button("debug.leave", () => rules && workspace.switchTo(rules).catch(showError)),
  );
  const findings = h("div.stack.findings", {}, waiting, stale, ...results.nodes, guide, ways);
  const bench = h(
    "div.bench",
    {},
    unsaved,
    frame,
    replaced.element,
    h("div.row", {}, set(languages, { "data-label": "debug.language" }), go),
  );
  const element = h("section.debugger", { "data-label": "debug.title" }, bench, findings);

  function language() {
    const name = languages.value || recognize(editor?.text ?? "");
    return name === "python" || name === "cpp" ? name : undefined;
  }

  function keep(isReplacement: boolean) {
    if (!rules || !editor) return;
    isMisplaced = false;
    if (isReplacement) replaceProgram(rules, editor.text);
    else saveProgram(rules, { source: editor.text });
  }

  function pickLanguage(language: string) {
    if (rules) saveProgram(rules, { language });
  }

  function update() {
    write(go, say(hunting ? "ui.cancel" : "debug.find"));
    const known = !languages.value && language();
    write(
      languages.options[0],
      known ? say("debug.recognized", { name: say(`debug.${known}`) }) : say("debug.automatic"),
    );
    [waiting.hidden, guide.hidden, unsaved.hidden] = [!hunting, !results.isEmpty(), isSaving()];
    stale.hidden = results.isEmpty() || (editor?.text ?? "") === tested;
    replaced.update();
    set(findings, { "data-stale": !stale.hidden });
    const dress = [language(), say("debug.program"), say("debug.invitation")] as const;
    if (editor && dressed !== `${dress}`) editor.dress(...dress);
    dressed = editor ? `${dress}` : "";
  }

  function progress(words: Message, done?: number, total?: number) {
    show(stage, say(words));
    set(bar, { value: done === total ? undefined : done, max: total });
  }

  /** The program in the editor, or why it cannot be run. */
  function programOf(source: string, all: RuleSetInfo[], signal: AbortSignal) {
    const [name, missing] = [language(), missingMethods(source, all)];
    if (!source.trim()) throw { kind: "debug.empty" };
    checkLength(source);
    if (!name) throw { kind: "debug.other-language" };
    if (missing.length > 0) throw { kind: "debug.no-method", names: missing.join(", ") };
    return new Program(name, tidy(source), classFor(source, all)?.method, signal);
  }

  /** A program that does not compile is not at fault if it looks like another language than the one that was picked. */
  function checkLanguage(source: string, { stress, language }: TestResult) {
    const seen = recognize(source);
    if (stress || !seen || seen === language) return;
    if (seen === "other") throw { kind: "debug.other-language" };
    throw { kind: "debug.wrong-language", seen: { kind: `debug.${seen}` }, picked: { kind: `debug.${language}` } };
  }

  async function find() {
    const source = editor?.text ?? "";
    const all = await ruleSets();
    const meant = classFor(source, all);
    if (meant && meant.name !== rules) {
      isMisplaced = true;
      await workspace.debug(meant.name);
      await follow();
    }
    if (hunting || !editor || !rules) return;
    const tried = rules;
    tested = source;
    hunting = new AbortController();
    const { signal } = hunting;
    editor.mark();
    progress({ kind: "page.working" });
    await results.put({});
    update();
    waiting.scrollIntoView({ block: "nearest" });
    try {
      const program = programOf(source, all, signal);
      const found = await stressTest(program, { rules: tried, first: programFor(tried).failure }, signal, progress);
      signal.throwIfAborted();
      checkLanguage(source, found);
      const { failure, clues = [], right = 0 } = found.stress ?? {};
      if (failure) saveProgram(tried, { failure: failure.input });
      isMisplaced = clues.some(({ kind }) => kind === "cause.other-rules") || (isMisplaced && right === 0);
      const line = await results.put({ findings: found });
      if (editor.text === source) editor.mark(line);
    } catch (error) {
      if (!isCanceled(error)) await showError(error);
    }
    hunting = undefined;
    update();
    if (!results.isEmpty()) results.status.scrollIntoView();
  }

  /** A file that the site lacks may have gone with the release that this page is from. */
  async function showError(error: unknown) {
    const isGone = ["debug.no-file", "debug.no-editor"].includes(asMessage(error).kind) && (await isOutdated());
    if (isGone) offerReload();
    await results.put({ error: isGone ? { kind: "debug.outdated" } : error });
  }

  /** What the judge gives and wants, by its smallest example. */
  async function showFormat(rules: Rules) {
    const input = await runHere("testInput", [rules, 0]);
    const answer = await runHere("answerText", [await runHere("parse", [input, rules, null])]);
    const box = (key: string, text: string) => h("div", {}, h("strong", { "data-text": key }), h("pre", {}, text));
    fill(format, box("debug.sample-input", input), box("debug.sample-output", answer));
  }

  function display({ source, language }: Saved) {
    languages.value = language;
    editor?.open(source);
    dressed = "";
    update();
  }

  /** Opens the program for some rules. */
  function open(wanted: Rules) {
    if (!editor || wanted === rules) return;
    hunting?.abort();
    if (rules && isMisplaced) moveProgram(rules, wanted);
    [rules, isMisplaced] = [wanted, false];
    display(programFor(wanted));
    results.put({}).then(update, showError);
    showFormat(wanted).catch(showError);
  }

  /** Shows it for the rule set that the workspace is debugging, or hides it. */
  async function follow() {
    if (!workspace.debugged) {
      element.remove();
      isMisplaced = false;
      return hunting?.abort();
    }
    if (!element.isConnected) place.after(element);
    restyle();
    try {
      const { Editor } = await import("./editor.ts");
      editor ??= new Editor(frame, { onEdit: keep, onFile, onRun: find });
    } catch {
      await showError({ kind: "debug.no-editor" });
    }
    if (workspace.debugged) open(workspace.debugged);
    update();
  }

  /** Puts another program in the editor, and keeps the one that was there. */
  function put(source: string) {
    const name = workspace.debugged;
    if (!name) return;
    // The editor has one kind of line end.
    replaceProgram(name, source.replace(/\r\n?/g, "\n"));
    saveProgram(name, { language: "" });
    display(programFor(name));
    isMisplaced = false;
  }

  /** Takes a program that was pasted or dropped, under the rules that it was written for if it tells them. */
  async function take(source: string) {
    checkLength(source);
    const meant = classFor(source, await ruleSets())?.name;
    const isGuess = !meant && !workspace.debugged;
    isMisplaced = false;
    await workspace.debug(meant);
    await follow();
    put(source);
    isMisplaced = isGuess;
  }

  function onFile(file: File) {
    readText(file).then(take).catch(showError);
  }

  page.addEventListener("saving", update);
  watchPrograms((changed) => changed === rules && display(programFor(changed)));

  function restyle() {
    translate(element, say);
    results.update();
    update();
  }

  return { follow, take, restyle };
}
