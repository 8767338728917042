// Whether the user's work is being saved.

import { emit } from "./events.ts";

/** Milliseconds between tries at what could not be stored. A browser does not say when it has room again. */
const RETRY_TIME = 3000;

/** Whatever the browser refused to store when it was last asked, and how to ask again. */
const unsaved = new Map<unknown, () => unknown>();
let retryTimer = 0;

export const isSaving = () => unsaved.size === 0;

/** Records how a write ended. `what` is any value that identifies the thing that was written. */
export function reportSaving(what: unknown, isSaved: boolean, retry: () => unknown = () => {}) {
  const wasSaving = isSaving();
  if (isSaved) unsaved.delete(what);
  else unsaved.set(what, retry);
  if (!isSaving()) retryTimer ||= window.setTimeout(retrySaving, RETRY_TIME);
  if (isSaving() !== wasSaving) emit("change");
}

/** Tries once more whatever could not be stored. */
export function retrySaving() {
  clearTimeout(retryTimer);
  retryTimer = 0;
  for (const retry of [...unsaved.values()]) retry();
}

/** Has the browser ask before the page is left, until `saved` settles. */
export function warnOnLeavingUntil(saved: Promise<unknown>) {
  const ask = (event: Event) => event.preventDefault();
  const release = () => removeEventListener("beforeunload", ask);
  addEventListener("beforeunload", ask);
  saved.then(release, release);
}
