// Short notices over the page, and what to say when something fails.

import { isCanceled } from "../core/jobs.js";
import { asMessage } from "../core/wasm.js";
import { h, iconButton, set } from "../ui/dom.js";
import { CLOSE } from "./icons.js";
import { say } from "./page.js";

/** Milliseconds that a notice stays, unless it reports an error. */
const NOTICE_TIME = 7000;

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
