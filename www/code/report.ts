// What a hunt found: the verdict, the board, and what went in and came out.

import type { AttemptReport, Message } from "#types";
import { describeError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { takeView } from "../page/player-adapter.ts";
import { copyable, fill, LONGEST_SHOWN } from "../page/widgets.ts";
import { Session } from "../player/session.ts";
import { button, h, set, show, write } from "../ui/dom.ts";
import type { Log } from "./runner/program.ts";
import type { TestResult } from "./stress.ts";

/** A sentence, and the line of the program that it is about. */
export type Note = { words: Message; line?: number };

/** @param isOwn Whether the program is to blame, and not the browser. */
function faultNotes({ fault, seconds, megabytes }: Log, isOwn: boolean): Note[] {
  if (!fault) return [];
  const { kind, detail, line } = fault;
  const words = { kind: isOwn ? `debug.own.${kind}` : `debug.limit.${kind}`, detail, seconds, megabytes };
  // An input method's punctuation is hard to tell from ASCII, and compilers only give its number.
  const number = kind === "syntax" && /U\+(FF[0-5].|30[01].|201[89CD])/.exec(detail ?? "")?.[1];
  const found = number && String.fromCharCode(Number.parseInt(number, 16));
  return [{ words, line }, ...(found ? [{ words: { kind: "debug.full-width", found } }] : [])];
}

/** The first word, the rest of the verdict, and what else there is to say. */
function summarize({
  language,
  stress,
  log = { errors: "" },
  survivedFault,
  doubt,
}: TestResult): ["failed" | "passed" | "untested", Message | undefined, Note[]] {
  const version = log.fault?.kind === "unsupported" ? [{ words: { kind: `debug.version-${language}` } }] : [];
  if (!stress) {
    const isOwn = log.fault?.kind === "syntax";
    return [isOwn ? "failed" : "untested", undefined, [...faultNotes(log, isOwn), ...version]];
  }
  const { failure, untestedInput, clues, right, reach, untested } = stress;
  const survived = survivedFault
    ? [{ words: { kind: failure ? "debug.bounds" : "debug.bounds-survived" }, line: survivedFault.line }]
    : [];
  if (failure) {
    const [verdict, reason] = failure.judged ?? [];
    const what = verdict ? [{ words: { kind: `checker.${verdict}`, reason } }] : faultNotes(log, true);
    const where = { kind: "debug.on", input: failure.name };
    if (doubt) return ["untested", where, [...faultNotes({ ...log, fault: doubt }, false), ...what]];
    return ["failed", where, [...what, ...survived, ...clues.map((words) => ({ words }))]];
  }
  if (untestedInput && !untestedInput.isLarge)
    return ["untested", { kind: "debug.on", input: untestedInput.name }, [...faultNotes(log, false), ...version]];
  const rest = untestedInput
    ? { kind: "debug.gap", count: untested, input: untestedInput.name }
    : { kind: "debug.skipped", count: untested };
  const gaps = untested > 0 ? [{ words: rest }, ...faultNotes(log, false)] : [];
  return ["passed", { kind: "debug.tried", count: right, reach }, [...gaps, ...survived]];
}

export function report({ onLine, onOpen }: { onLine: (line: number) => void; onOpen: (link: Uint8Array) => void }) {
  const [word, rest, notes] = [h("strong"), h("span"), h("span.notes")];
  const status = h("p.verdict", { role: "status" }, word, rest, notes);
  const player = h("peelback-player", { hidden: true });
  const view = takeView(player);
  const input = copyable("checker.input", { rows: 5, file: "input.txt" });
  const expected = copyable("debug.expected", { rows: 5, file: "answer.txt" });
  const output = copyable("debug.output", { rows: 5, file: "output.txt" });
  const errors = h("pre", { tabindex: 0, role: "group", "data-label": "debug.errors" });
  const errorBox = h("div.errors", { hidden: true }, h("strong", { "data-text": "debug.errors" }), errors);
  /** What is shown. */
  let shown: { findings?: TestResult; error?: unknown } = {};
  const exhibit = () => shown.findings?.stress?.failure ?? shown.findings?.stress?.untestedInput;
  const open = set(
    button("debug.open", () => onOpen((exhibit() as AttemptReport).link)),
    { hidden: true },
  );
  const texts = h("div.texts", { hidden: true }, input.element, expected.element, output.element);

  function sentence({ words, line }: Note) {
    const jump =
      line && h("button", { type: "button", onclick: () => onLine(line) }, say("debug.line", { number: line }));
    return h("span", {}, " ", jump || "", jump ? " " : "", say(words));
  }

  /** Puts it in the reader's language. */
  function update() {
    const { findings, error } = shown;
    const [tone, where, said = []] = findings ? summarize(findings) : error ? ["untested"] : [];
    write(word, tone ? say(`debug.${tone}`) : "");
    write(rest, tone ? say(where ?? "debug.stop") : "");
    fill(notes, ...(error ? [h("span", {}, " ", describeError(error))] : said.map(sentence)));
    set(status, { "data-tone": tone });
    const { theme } = document.documentElement.dataset;
    set(player, { theme });
  }

  async function replay(link: Uint8Array | undefined) {
    const [old, session] = [view.session, link && (await Session.open(link))];
    view.show(session);
    old?.close();
    if (!link || !session) return;
    // Where cells are written as signs, numbers would only confuse.
    session.apply((handle) => handle.show(link, session.info.can.colors ? "" : "numbers"));
    set(player, { "data-still": session.mode === "draw" && !session.state.isWaiting });
    await session.ready();
  }

  /** Shows findings or an error, or with neither, nothing. Resolves to the line to look at. */
  async function put(what: typeof shown) {
    shown = what;
    const { stress, log, survivedFault } = what.findings ?? {};
    // After a pass, an input that was too much for the browser is worth having, to try elsewhere, but not worth a look.
    const isShown = !!stress?.failure || stress?.untestedInput?.isLarge === false;
    const isJudged = !!exhibit()?.judged;
    for (const part of [player, open, output.element]) part.hidden = !isShown;
    texts.hidden = !exhibit();
    // Beside a wrong answer, the error output is only the program's own notes.
    (isJudged ? texts : status).after(errorBox);
    const contents = [exhibit()?.input, exhibit()?.expected, exhibit()?.output].map((text) => text ?? "");
    for (const [at, box] of [input, expected, output].entries()) box.put(Promise.resolve(contents[at]));
    set(texts, { "data-downloads": contents.some((text) => text.length > LONGEST_SHOWN) });
    show(errors, log?.errors);
    errorBox.hidden = errors.hidden;
    // A compiler's first error matters, and a program's last words.
    errors.scrollTop = stress ? errors.scrollHeight : 0;
    update();
    await replay(isShown ? exhibit()?.link : undefined);
    return (isShown || !stress ? log?.fault?.line : undefined) ?? survivedFault?.line;
  }

  return {
    nodes: [status, errorBox, player, texts],
    open,
    status,
    put,
    update,
    isEmpty: () => !shown.findings && !shown.error,
  };
}
