// The reader's program for each rule set, and the code that it has replaced, in local storage. See docs/storage.md.

import { reportSaving } from "../page/page.js";

const VERSION = 2;
/** A longer failing input is remembered only until the page is closed. */
const LONGEST_FAILURE = 100_000;

/**
 * @typedef {object} Saved
 * @property {string} source
 * @property {string} language `python` or `cpp`, or empty to go by the code.
 * @property {string} failure The input that it last got wrong.
 * @property {string[]} replaced Earlier sources, the newest first. Version 1 has none.
 */

/** The programs of this visit, which storage may have refused. @type {Map<string, Saved>} */
const programs = new Map();
/** The rule sets whose programs it has refused. @type {Set<string>} */
const unsaved = new Set();

/** @param {string} rules */
const keyOf = (rules) => `peelback.program.${rules}`;

/** Whatever cannot be read counts as not set. @param {string} rules @returns {Saved} */
function loadProgram(rules) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  try {
    const { source, language, failure, replaced } = JSON.parse(localStorage.getItem(keyOf(rules)) ?? "{}");
    return {
      source: text(source),
      language: ["python", "cpp"].includes(language) ? language : "",
      failure: text(failure),
      replaced: Array.isArray(replaced) ? replaced.map(text) : [],
    };
  } catch {
    return { source: "", language: "", failure: "", replaced: [] };
  }
}

/** @param {string} rules @returns {Readonly<Saved>} */
export function programFor(rules) {
  const saved = programs.get(rules) ?? loadProgram(rules);
  programs.set(rules, saved);
  return saved;
}

/** Follows other tabs, or the next key here would undo what was typed there. @param {(rules: string) => void} onChange */
export function watchPrograms(onChange) {
  addEventListener("storage", ({ key }) => {
    const rules = [...programs.keys()].find((rules) => keyOf(rules) === key);
    if (!rules) return;
    const [own, theirs] = [programFor(rules), loadProgram(rules)];
    programs.set(rules, theirs);
    if (unsaved.has(rules)) saveProgram(rules, { replaced: [own.source, ...own.replaced, ...theirs.replaced] });
    onChange(rules);
  });
}

/** One write holds the program and what it has replaced, so that storage takes both or neither. @param {string} rules @param {Partial<Saved>} changes */
export function saveProgram(rules, changes = {}) {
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
}

/** Saves a source in place of a rule set's program, which is kept. @param {string} rules @param {string} source */
export function replaceProgram(rules, source) {
  const old = programFor(rules);
  saveProgram(rules, { source, replaced: [old.source, ...old.replaced] });
}

/** Takes a program to the rule set that it was meant for, and puts back what it had replaced. @param {string} from @param {string} to */
export function moveProgram(from, to) {
  const { source, replaced } = programFor(from);
  replaceProgram(to, source);
  saveProgram(to, { language: "" });
  // If storage has refused the new copy, the old one is all that would outlast a reload.
  if (!unsaved.has(to)) saveProgram(from, { source: replaced[0] ?? "" });
}
