// Short notices over the page, and what to say when something fails.

import { isCanceled } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { h, iconButton, set } from "../ui/dom.ts";
import { CLOSE } from "./icons.ts";
import { say } from "./page.ts";

/** Milliseconds that a notice stays, unless it reports an error. */
const NOTICE_TIME = 7000;

/** @param options A lasting notice outlives the board. */
export function notify(
  text: string,
  { isError = false, isLasting = false, action }: { isError?: boolean; isLasting?: boolean; action?: Node } = {},
) {
  const close = set(
    iconButton("page.close", () => toast.remove(), CLOSE),
    { "aria-label": say("page.close") },
  );
  const toast: HTMLElement = h(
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

/** What to tell the reader about a failure. Canceling is none. */
export function describeError(error: unknown) {
  return isCanceled(error) ? "" : say(asMessage(error));
}

export function showError(error: unknown) {
  const text = describeError(error);
  if (text) notify(text, { isError: true });
}
