// What the parts of the playground share: the reader's settings, their language, and whether their work is saved.

import { languageOf, speaker } from "../ui/words.js";
import { loadSettings, saveSettings } from "./settings.js";

export const settings = loadSettings();

/**
 * Fires `settings` when one changes, `saving` when `isSaving` may have, `connected` when the database opens, `award`
 * when a finished puzzle has been noted there, and `day` when the date changes.
 */
export const page = new EventTarget();

export const language = () => languageOf(settings.language ?? navigator.language);

/** @type {import("../ui/words.js").Say} */
export const say = (message, fields) => speaker(language())(message, fields);

/** Whatever the browser refused to store when it was last asked. @type {Set<unknown>} */
const unsaved = new Set();

export const isSaving = () => unsaved.size === 0;

/** @param {unknown} what @param {boolean} isSaved */
export function reportSaving(what, isSaved) {
  if (isSaved) unsaved.delete(what);
  else unsaved.add(what);
  page.dispatchEvent(new Event("saving"));
}

/** Has the browser ask before the page is left, for as long as some work is not safe. @param {Promise<unknown>} safe */
export function holdUntil(safe) {
  const ask = (/** @type {Event} */ event) => event.preventDefault();
  const release = () => removeEventListener("beforeunload", ask);
  addEventListener("beforeunload", ask);
  safe.then(release, release);
}

/** @param {Partial<import("./settings.js").Settings>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  reportSaving(settings, saveSettings(changes));
  page.dispatchEvent(new Event("settings"));
}
