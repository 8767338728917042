// From the source in the editor to the result of a test: its stress test, or a run on the user's own input.

import type { Rules } from "#types";
import { run } from "../core/jobs.ts";
import { ruleSets } from "../workspace/gallery.ts";
import { classFor, missingMethods, recognize, tidy } from "./language.ts";
import { ownInput } from "./own-input.ts";
import { type Language, type Log, Program, type Progress } from "./runner/program.ts";
import { programFor, type SavedProgram, saveProgram } from "./saved-programs.ts";
import { stressTest, type TestResult } from "./stress.ts";

/** Judges take a quarter as many characters. */
const LONGEST_SOURCE = 256_000;

export function checkLength(source: string) {
  if (source.length > LONGEST_SOURCE) throw { kind: "debug.too-long", count: source.length, limit: LONGEST_SOURCE };
}

/** The language that was picked for a program, or else the one that it looks like. */
export function languageOf({ language, source }: SavedProgram): Language | undefined {
  const name = language || recognize(source);
  return name === "python" || name === "cpp" ? name : undefined;
}

/** Throws a message if the program cannot be run. */
async function prepare(saved: SavedProgram, signal: AbortSignal) {
  const { source } = saved;
  if (!source.trim()) throw { kind: "debug.empty" };
  checkLength(source);
  const language = languageOf(saved);
  if (!language) throw { kind: "debug.other-language" };
  const all = await ruleSets();
  const missing = missingMethods(source, all);
  if (missing.length > 0) throw { kind: "debug.no-method", names: missing.join(", ") };
  return new Program(language, tidy(source), classFor(source, all)?.method, signal);
}

/** A program that does not compile is not at fault if it looks like another language than the one that was picked. */
function checkLanguage(source: string, { language }: Program) {
  const seen = recognize(source);
  if (!seen || seen === language) return;
  if (seen === "other") throw { kind: "debug.other-language" };
  throw { kind: "debug.wrong-language", seen: { kind: `debug.${seen}` }, picked: { kind: `debug.${language}` } };
}

/** Tests the saved program of a rule set, starting with the input that it last got wrong. */
export async function findBug(rules: Rules, signal: AbortSignal, onProgress: Progress) {
  const saved = programFor(rules);
  const result = await stressTest(await prepare(saved, signal), { rules, first: saved.failure }, signal, onProgress);
  signal.throwIfAborted();
  if (!result.stress) checkLanguage(saved.source, result.program);
  if (result.stress?.failure) saveProgram(rules, { failure: result.stress.failure.request.input });
  return result;
}

/** Runs the saved program of a rule set once, on the user's own input. */
export async function runOwnInput(rules: Rules, signal: AbortSignal, onProgress: Progress): Promise<TestResult> {
  const saved = programFor(rules);
  const program = await prepare(saved, signal);
  const cases = await run("parse", [ownInput(rules), rules, null]).catch((why) => {
    throw { kind: "checker.bad-input", why };
  });
  const built = await program.build(onProgress);
  if (built.fault) {
    checkLanguage(saved.source, program);
    return { program, log: built };
  }
  const request = await run("runRequest", [cases], { signal });
  onProgress(request.stage);
  const own = await run("judgeRun", [cases, await program.run(request)], { signal });
  const log: Log = own.log;
  for (const fault of [log.fault, log.survivedFault]) await program.locate(fault);
  return { program, own, log, survivedFault: log.survivedFault };
}
