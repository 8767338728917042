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

/** @param {string} rules */
export const keyOf = (rules) => `peelback.program.${rules}`;

/** Whatever cannot be read counts as not set. @param {string} rules @returns {Saved} */
export function loadProgram(rules) {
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
