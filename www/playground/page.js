// What the parts of the playground share: the reader's settings, their language, and short notices.

import { isCanceled } from "../core/jobs.js";
import { asMessage } from "../core/wasm.js";
import { h, iconButton } from "../ui/dom.js";
import { languageOf, speaker } from "../ui/words.js";
import { CLOSE } from "./icons.js";
import { loadSettings, saveSettings } from "./settings.js";

/** Milliseconds that a notice stays, unless it reports an error. */
const NOTICE_TIME = 7000;

export const settings = loadSettings();

/** Fires `settings` when one changes, and `unsaved` when the browser refuses to store something. */
export const page = new EventTarget();

export const language = () => languageOf(settings.language ?? navigator.language);

/** @type {import("../ui/words.js").Say} */
export const say = (message, fields) => speaker(language())(message, fields);

/** @param {Partial<import("./settings.js").Settings>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  if (!saveSettings(changes)) page.dispatchEvent(new Event("unsaved"));
  page.dispatchEvent(new Event("settings"));
}

/** @param {string} text @param {{ isError?: boolean, action?: Node }} [options] */
export function notify(text, { isError = false, action } = {}) {
  const isPassing = !isError && !action;
  const close = iconButton("page.close", () => toast.remove(), CLOSE);
  close.ariaLabel = say("page.close");
  const toast = h(
    "div.toast",
    { role: isError ? "alert" : undefined, "data-passing": isPassing },
    h(isError ? "p.error" : "p", {}, text),
    action ?? "",
    close,
  );
  document.querySelector(".toasts")?.replaceChildren(toast);
  if (isPassing) setTimeout(() => toast.remove(), NOTICE_TIME);
}

/** Takes away a notice about the puzzle that was on the board. Errors and offers stay. */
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
