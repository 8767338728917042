// What the parts of the playground share: the reader's settings, their language, and short notices.

import { isCanceled } from "../core/jobs.js";
import { asMessage } from "../core/wasm.js";
import { h, iconButton, set } from "../ui/dom.js";
import { languageOf, speaker } from "../ui/words.js";
import { CLOSE } from "./icons.js";
import { loadSettings, saveSettings } from "./settings.js";

/** Milliseconds that a notice stays, unless it reports an error. */
const NOTICE_TIME = 7000;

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

/**
 * @param {string} text
 * @param {{ isError?: boolean, isLasting?: boolean, action?: Node }} [options] A lasting notice outlives the board.
 */
export function notify(text, { isError = false, isLasting = false, action } = {}) {
  const close = set(
    iconButton("page.close", () => toast.remove(), CLOSE),
    { "aria-label": say("page.close") },
  );
  /** @type {HTMLElement} */
  const toast = h(
    "div.toast",
    { role: isError ? "alert" : undefined, "data-passing": !isLasting },
    h(isError ? "p.error" : "p", {}, text),
    action ?? "",
    close,
  );
  document.querySelector(".toasts")?.replaceChildren(toast);
  if (!isError && !isLasting) setTimeout(() => toast.remove(), NOTICE_TIME);
}

/** Takes away a notice or an error from the time of the picture that was on the board. */
export function dismissNotice() {
  document.querySelector(".toast[data-passing]")?.remove();
}

/** What to tell the reader about a failure. Canceling is none. @param {unknown} error */
export function explain(error) {
  return isCanceled(error) ? "" : say(asMessage(error));
}

/** @param {unknown} error */
export function complain(error) {
  const text = explain(error);
  if (text) notify(text, { isError: true });
}
