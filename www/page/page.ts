// What the parts of the playground share: the reader's settings, their language, and whether their work is saved.

import type { Say } from "../ui/messages.ts";
import { languageOf, speaker } from "../ui/messages.ts";
import { addPageWords } from "../ui/page-messages.ts";
import type { Settings } from "./stored-settings.ts";
import { loadSettings, saveSettings } from "./stored-settings.ts";

addPageWords();

export const settings = loadSettings();

/**
 * Fires `settings` when one changes, `saving` when `isSaving` may have, `connected` when the database opens, `award`
 * when a finished puzzle has been noted there, and `day` when the date changes.
 */
export const page = new EventTarget();

export const language = () => languageOf(settings.language ?? navigator.language);

export const say: Say = (message, fields) => speaker(language())(message, fields);

/** Milliseconds between tries at what could not be stored. A browser does not say when it has room again. */
const RETRY_TIME = 3000;

/** Whatever the browser refused to store when it was last asked, and how to ask again. */
const unsaved: Map<unknown, () => unknown> = new Map();
let retryTimer = 0;

export const isSaving = () => unsaved.size === 0;

/** @param what Stands for the thing that was written. */
export function reportSaving(what: unknown, isSaved: boolean, retry: () => unknown = () => {}) {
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

/** Has the browser ask before the page is left, for as long as some work is not safe. */
export function holdUntil(safe: Promise<unknown>) {
  const ask = (event: Event) => event.preventDefault();
  const release = () => removeEventListener("beforeunload", ask);
  addEventListener("beforeunload", ask);
  safe.then(release, release);
}

/** The changes to the settings that are not stored yet. */
let changed: Settings = {};

function storeSettings() {
  const isSaved = saveSettings(changed);
  if (isSaved) changed = {};
  reportSaving(settings, isSaved, storeSettings);
}

export function remember(changes: Settings) {
  Object.assign(settings, changes);
  Object.assign(changed, changes);
  storeSettings();
  page.dispatchEvent(new Event("settings"));
}
