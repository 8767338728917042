// The reader's program for each rule set, in local storage. See docs/storage.md.

import { reportSaving } from "../page/page.js";

const VERSION = 1;
/** A longer failing input is remembered only until the page is closed. */
const LONGEST_FAILURE = 100_000;

/**
 * @typedef {object} Saved
 * @property {string} source
 * @property {string} language `python` or `cpp`, or empty to go by the code.
 * @property {string} failure The input that it last got wrong.
 */

/** The programs of this visit, which storage may have refused. @type {Map<string, Saved>} */
const programs = new Map();

/** @param {string} rules */
const keyOf = (rules) => `peelback.program.${rules}`;

/** Whatever cannot be read counts as not set. @param {string} rules @returns {Saved} */
function loadProgram(rules) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  try {
    const { source, language, failure } = JSON.parse(localStorage.getItem(keyOf(rules)) ?? "{}");
    return {
      source: text(source),
      language: ["python", "cpp"].includes(language) ? language : "",
      failure: text(failure),
    };
  } catch {
    return { source: "", language: "", failure: "" };
  }
}

/** The same object each time, so that changes to it last. @param {string} rules */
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
    Object.assign(programFor(rules), loadProgram(rules));
    onChange(rules);
  });
}

/** @param {string} rules @param {Saved} saved */
export function saveProgram(rules, { source, language, failure }) {
  const record = { version: VERSION, source, language, failure: failure.length > LONGEST_FAILURE ? "" : failure };
  try {
    localStorage.setItem(keyOf(rules), JSON.stringify(record));
    reportSaving(keyOf(rules), true);
  } catch {
    reportSaving(keyOf(rules), false);
  }
}
