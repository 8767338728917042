// What the Code screen says about a test, as plain data.

import type { AttemptReport, Message } from "#types";
import { asMessage } from "../core/wasm.ts";
import type { CaseList } from "../workspace/case-list.ts";
import type { Log } from "./runner/program.ts";
import type { TestResult } from "./stress.ts";

/** A sentence, and the line of the program that it is about. */
export interface Note {
  words: Message;
  line?: number;
}

interface Summary {
  verdict: "failed" | "passed" | "untested";
  /** The rest of the verdict's sentence. */
  rest?: Message;
  notes: Note[];
}

export interface Report extends Summary {
  /** The input that the report is about, a right answer to it, and the program's output. */
  texts?: { input: string; expected?: string; output?: string };
  /** The packed link of a replay that shows the input and what is wrong with the output. */
  link?: Uint8Array;
  /** The cases of the input that the replay's board is one of. */
  caseList?: CaseList;
  /** What the compiler or the program wrote to standard error, and why that is of interest. */
  errors?: { text: string; source: "compiler" | "crash" | "notes" };
  /** The program that was tested, unless an output was checked by hand. */
  source?: string;
  /** The line to mark in the editor. */
  line?: number;
}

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

function summarize({ language, stress, log = { errors: "" }, survivedFault, doubt }: TestResult): Summary {
  const version = log.fault?.kind === "unsupported" ? [{ words: { kind: `debug.version-${language}` } }] : [];
  if (!stress) {
    const isOwn = log.fault?.kind === "syntax";
    return { verdict: isOwn ? "failed" : "untested", notes: [...faultNotes(log, isOwn), ...version] };
  }
  const { failure, untestedInput, clues, right, reach, untested } = stress;
  const bounds = { kind: failure ? "debug.bounds" : "debug.bounds-survived" };
  const survived = survivedFault ? [{ words: bounds, line: survivedFault.line }] : [];
  if (failure) {
    const [verdict, reason] = failure.judged ?? [];
    const what = verdict ? [{ words: { kind: `checker.${verdict}`, reason } }] : faultNotes(log, true);
    const rest = { kind: "debug.on", input: failure.name };
    if (doubt) return { verdict: "untested", rest, notes: [...faultNotes({ ...log, fault: doubt }, false), ...what] };
    return { verdict: "failed", rest, notes: [...what, ...survived, ...clues.map((words) => ({ words }))] };
  }
  if (untestedInput && !untestedInput.isLarge) {
    const rest = { kind: "debug.on", input: untestedInput.name };
    return { verdict: "untested", rest, notes: [...faultNotes(log, false), ...version] };
  }
  const gap = { kind: untestedInput ? "debug.gap" : "debug.skipped", count: untested, input: untestedInput?.name };
  const gaps = untested > 0 ? [{ words: gap }, ...faultNotes(log, false)] : [];
  return { verdict: "passed", rest: { kind: "debug.tried", count: right, reach }, notes: [...gaps, ...survived] };
}

export function reportOf(result: TestResult): Report {
  const { stress, log, survivedFault } = result;
  const attempt: AttemptReport | undefined = stress?.failure ?? stress?.untestedInput;
  // After a pass, an input that was too much for the browser is worth having, to try elsewhere, but not worth a look.
  const isShown = !!stress?.failure || attempt?.isLarge === false;
  const source = !stress ? "compiler" : attempt?.judged ? "notes" : "crash";
  return {
    ...summarize(result),
    texts: attempt && {
      input: attempt.input,
      expected: attempt.expected,
      output: isShown ? attempt.output : undefined,
    },
    link: isShown ? attempt?.link : undefined,
    errors: log?.errors ? { text: log.errors, source } : undefined,
    line: (isShown || !stress ? log?.fault?.line : undefined) ?? survivedFault?.line,
  };
}

/** The report on a test that could not be run. */
export const reportOfError = (error: unknown): Report => ({
  verdict: "untested",
  notes: [{ words: asMessage(error) }],
});
