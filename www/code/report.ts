// What the Code screen says about a test, as plain data.

import type { AttemptReport, Message } from "#types";
import { asMessage } from "../core/wasm.ts";
import type { SetPlace } from "../workspace/open-set.ts";
import type { RecordedRun } from "./run/recorded-run.ts";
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
  /** Whether that replay is of the solver's plan, because the output has none of its own. */
  isRightPlan?: boolean;
  /** The program's run on that input, line by line. */
  run?: RecordedRun;
  /** Which case the replay's board is, if the input has several. */
  place?: SetPlace;
  /** What the compiler or the program wrote to standard error, and why that is of interest. */
  errors?: { text: string; source: "compiler" | "crash" | "notes" };
  /** The program that was tested, unless an output was checked by hand. */
  source?: string;
  /** Whether the input is the user's own, so that the output is what the user looks for first. */
  isOwnInput?: boolean;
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

/** A note that the browser's version of the language may be the cause. */
const versionNotes = ({ program, log }: TestResult): Note[] =>
  log?.fault?.kind === "unsupported" ? [{ words: { kind: `debug.version-${program.language}` } }] : [];

const boundsNotes = ({ survivedFault }: TestResult, kind: string): Note[] =>
  survivedFault ? [{ words: { kind }, line: survivedFault.line }] : [];

function summarizeAttempt(result: TestResult, { name, ending, judged }: AttemptReport): Summary {
  const { log = { errors: "" } } = result;
  const rest = { kind: result.own ? "debug.on-own" : "debug.on", input: name };
  if (ending === "untestable")
    return { verdict: "untested", rest, notes: [...faultNotes(log, false), ...versionNotes(result)] };
  const [verdict, reason] = judged ?? [];
  const what = verdict ? [{ words: { kind: `checker.${verdict}`, reason } }] : faultNotes(log, true);
  if (verdict === "accepted") {
    const notes = [...what, ...boundsNotes(result, "debug.bounds-survived"), { words: { kind: "debug.one-input" } }];
    return { verdict: "passed", rest, notes };
  }
  const { doubt } = result.program;
  if (doubt) return { verdict: "untested", rest, notes: [...faultNotes({ ...log, fault: doubt }, false), ...what] };
  const beyond = result.own?.isWithinLimits === false ? [{ kind: "debug.beyond-limits" }] : [];
  const clues = [...beyond, ...(result.stress?.clues ?? [])].map((words) => ({ words }));
  return { verdict: "failed", rest, notes: [...what, ...boundsNotes(result, "debug.bounds"), ...clues] };
}

function summarize(result: TestResult): Summary {
  const { stress, log = { errors: "" } } = result;
  const attempt = shownAttempt(result);
  if (attempt) return summarizeAttempt(result, attempt);
  if (!stress) {
    const isOwn = log.fault?.kind === "syntax";
    return { verdict: isOwn ? "failed" : "untested", notes: [...faultNotes(log, isOwn), ...versionNotes(result)] };
  }
  const { untestedInput, right, reach, untested } = stress;
  const gap = { kind: untestedInput ? "debug.gap" : "debug.skipped", count: untested, input: untestedInput?.name };
  // After a timeout, the line is only where the program happened to be, and would look like a fault.
  const reasons = faultNotes(log, false).map((note) => (log.fault?.kind === "timeout" ? { words: note.words } : note));
  const gaps = untested > 0 ? [{ words: gap }, ...reasons] : [];
  const notes = [...gaps, ...boundsNotes(result, "debug.bounds-survived")];
  return { verdict: "passed", rest: { kind: "debug.tried", count: right, reach }, notes };
}

/** After a pass, an input that was too much for the browser is worth having, to try elsewhere, but not worth a look. */
function shownAttempt({ stress, own }: TestResult) {
  const untested = stress?.untestedInput;
  return own ?? stress?.failure ?? (untested?.request.isLarge ? undefined : untested);
}

/** The run that is worth recording, and small enough to follow. */
export function attemptToRecord(result: TestResult) {
  const attempt = shownAttempt(result);
  return attempt?.request.isLarge || attempt?.ending === "untestable" ? undefined : attempt;
}

export function reportOf(result: TestResult): Report {
  const { stress, own, log, survivedFault } = result;
  const shown = shownAttempt(result);
  const attempt = shown ?? stress?.untestedInput;
  const isCompiled = !!(stress ?? own);
  const source = !isCompiled ? "compiler" : attempt?.judged ? "notes" : "crash";
  const tooLarge = own?.request.isLarge ? [{ words: { kind: "run.too-large" } }] : [];
  const summary = summarize(result);
  return {
    ...summary,
    notes: [...summary.notes, ...tooLarge],
    texts: attempt && { input: attempt.request.input, expected: attempt.expected, output: shown?.output },
    isOwnInput: !!own,
    link: shown?.link,
    isRightPlan: shown?.isRightPlan,
    errors: log?.errors ? { text: log.errors, source } : undefined,
    line: (shown || !isCompiled ? log?.fault?.line : undefined) ?? survivedFault?.line,
  };
}

/** The report on a test that could not be run. */
export const reportOfError = (error: unknown): Report => ({
  verdict: "untested",
  notes: [{ words: asMessage(error) }],
});
