// The reader's program for each rule set, and the code that it has replaced, in local storage. See docs/storage.md.

import { emit } from "../page/events.ts";
import { reportSaving } from "../page/saving.ts";

const VERSION = 2;
/** A longer failing input is remembered only until the page is closed. */
const LONGEST_FAILURE = 100_000;

export interface SavedProgram {
  source: string;
  /** `python` or `cpp`, or empty to go by the code. */
  language: string;
  /** The input that it last got wrong. */
  failure: string;
  /** What the user has typed or drawn for Run. Version 1 has none. */
  input?: string;
  /** Earlier sources, the newest first. Version 1 has none. */
  replaced: string[];
}

/** The programs of this visit, which storage may have refused. */
const programs: Map<string, SavedProgram> = new Map();
/** The rule sets whose programs it has refused. */
const unsaved: Set<string> = new Set();

const keyOf = (rules: string) => `peelback.program.${rules}`;

/** Reads a program from JSON. Whatever cannot be read counts as not set. */
function parseProgram(read: () => string | null): SavedProgram {
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  try {
    const { source, language, failure, input, replaced } = JSON.parse(read() ?? "{}");
    return {
      source: text(source),
      language: ["python", "cpp"].includes(language) ? language : "",
      failure: text(failure),
      input: typeof input === "string" ? input : undefined,
      replaced: Array.isArray(replaced) ? replaced.map(text) : [],
    };
  } catch {
    return { source: "", language: "", failure: "", replaced: [] };
  }
}

const loadProgram = (rules: string) => parseProgram(() => localStorage.getItem(keyOf(rules)));

export function programFor(rules: string): Readonly<SavedProgram> {
  const saved = programs.get(rules) ?? loadProgram(rules);
  programs.set(rules, saved);
  return saved;
}

// Without following other tabs, the next key here would undo what was typed there.
addEventListener("storage", ({ key }) => {
  const rules = [...programs.keys()].find((rules) => keyOf(rules) === key);
  if (!rules) return;
  const [own, theirs] = [programFor(rules), loadProgram(rules)];
  programs.set(rules, theirs);
  if (unsaved.has(rules)) saveProgram(rules, { replaced: [own.source, ...own.replaced, ...theirs.replaced] });
  emit("change");
});

/** One write holds the program and what it has replaced, so that storage takes both or neither. */
export function saveProgram(rules: string, changes: Partial<SavedProgram> = {}) {
  const saved = { ...programFor(rules), ...changes };
  saved.replaced = [...new Set(saved.replaced)].filter((source) => source.trim() && source !== saved.source);
  programs.set(rules, saved);
  const record = { version: VERSION, ...saved, failure: saved.failure.length > LONGEST_FAILURE ? "" : saved.failure };
  try {
    localStorage.setItem(keyOf(rules), JSON.stringify(record));
    unsaved.delete(rules);
  } catch {
    unsaved.add(rules);
  }
  reportSaving(keyOf(rules), !unsaved.has(rules), () => saveProgram(rules));
  emit("change");
}

/** Saves a source in place of a rule set's program, which is kept. */
export function replaceProgram(rules: string, source: string) {
  const old = programFor(rules);
  saveProgram(rules, { source, replaced: [old.source, ...old.replaced] });
}

/** Takes a program to the rule set that it was meant for, and puts back what it had replaced. */
export function moveProgram(from: string, to: string) {
  const { source, replaced } = programFor(from);
  replaceProgram(to, source);
  saveProgram(to, { language: "" });
  // If storage has refused the new copy, the old one is all that would outlast a reload.
  if (!unsaved.has(to)) saveProgram(from, { source: replaced[0] ?? "" });
}

/**
 * Adds a program from a backup. If the rule set has a program already, the other one joins the code that it has
 * replaced. Returns whether any source was new.
 */
export function mergeProgram(rules: string, record: unknown) {
  const [own, other] = [programFor(rules), parseProgram(() => JSON.stringify(record))];
  const isNew = (source: string) => source.trim() && source !== own.source && !own.replaced.includes(source);
  const hasNewSource = [other.source, ...other.replaced].some(isNew);
  const current = own.source.trim() ? own : other;
  const replaced = [...own.replaced, other.source, ...other.replaced];
  saveProgram(rules, { ...current, input: own.input ?? other.input, replaced });
  return hasNewSource;
}
