// From the source in the editor to the result of its stress test.

import type { Rules } from "#types";
import { ruleSets } from "../workspace/gallery.ts";
import { classFor, missingMethods, recognize, tidy } from "./language.ts";
import { type Language, Program, type Progress } from "./runner/program.ts";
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
function checkLanguage(source: string, { stress, language }: TestResult) {
  const seen = recognize(source);
  if (stress || !seen || seen === language) return;
  if (seen === "other") throw { kind: "debug.other-language" };
  throw { kind: "debug.wrong-language", seen: { kind: `debug.${seen}` }, picked: { kind: `debug.${language}` } };
}

/** Tests the saved program of a rule set, starting with the input that it last got wrong. */
export async function findBug(rules: Rules, signal: AbortSignal, onProgress: Progress) {
  const saved = programFor(rules);
  const result = await stressTest(await prepare(saved, signal), { rules, first: saved.failure }, signal, onProgress);
  signal.throwIfAborted();
  checkLanguage(saved.source, result);
  if (result.stress?.failure) saveProgram(rules, { failure: result.stress.failure.input });
  return result;
}
