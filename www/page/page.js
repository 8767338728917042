// What the parts of the playground share: the reader's settings, their language, and whether their work is saved.

import { languageOf, speaker } from "../ui/messages.js";
import { addPageWords } from "../ui/page-messages.js";
import { loadSettings, saveSettings } from "./settings.js";

addPageWords();

export const settings = loadSettings();

/**
 * Fires `settings` when one changes, `saving` when `isSaving` may have, `connected` when the database opens, `award`
 * when a finished puzzle has been noted there, and `day` when the date changes.
 */
export const page = new EventTarget();

export const language = () => languageOf(settings.language ?? navigator.language);

/** @type {import("../ui/messages.js").Say} */
export const say = (message, fields) => speaker(language())(message, fields);

/** Milliseconds between tries at what could not be stored. A browser does not say when it has room again. */
const RETRY_TIME = 3000;

/** Whatever the browser refused to store when it was last asked, and how to ask again. @type {Map<unknown, () => unknown>} */
const unsaved = new Map();
let retryTimer = 0;

export const isSaving = () => unsaved.size === 0;

/** @param {unknown} what Stands for the thing that was written. @param {boolean} isSaved @param {() => unknown} [retry] */
export function reportSaving(what, isSaved, retry = () => {}) {
  if (isSaved) unsaved.delete(what);
  else unsaved.set(what, retry);
  if (!isSaving()) retryTimer ||= window.setTimeout(retrySaving, RETRY_TIME);
  page.dispatchEvent(new Event("saving"));
}

/** Tries once more whatever could not be stored. */
export function retrySaving() {
  clearTimeout(retryTimer);
  retryTimer = 0;
  for (const retry of [...unsaved.values()]) retry();
}

/** Has the browser ask before the page is left, for as long as some work is not safe. @param {Promise<unknown>} safe */
export function holdUntil(safe) {
  const ask = (/** @type {Event} */ event) => event.preventDefault();
  const release = () => removeEventListener("beforeunload", ask);
  addEventListener("beforeunload", ask);
  safe.then(release, release);
}

/** The changes to the settings that are not stored yet. @type {import("./settings.js").Settings} */
let changed = {};

function storeSettings() {
  const isSaved = saveSettings(changed);
  if (isSaved) changed = {};
  reportSaving(settings, isSaved, storeSettings);
}

/** @param {import("./settings.js").Settings} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  Object.assign(changed, changes);
  storeSettings();
  page.dispatchEvent(new Event("settings"));
}
