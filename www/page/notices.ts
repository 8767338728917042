// Short notices over the page, and what to say when something fails.

import { isCanceled } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { emit } from "./events.ts";
import { CLOSE } from "./icons.ts";
import { isSaving } from "./saving.ts";
import { say } from "./settings.ts";

/** Milliseconds that a notice stays, unless it is an error or is lasting. */
const NOTICE_TIME = 7000;

interface Notice {
  text: string;
  isError?: boolean;
  /** Whether it stays when another puzzle comes onto the board. */
  isLasting?: boolean;
  /** The template of a button or a link. */
  action?: unknown;
}

let shown: Notice | undefined;

function remove(notice: Notice | undefined) {
  if (!notice || notice !== shown) return;
  shown = undefined;
  emit("change");
}

/** Shows a notice in place of any other. */
export function notify(text: string, options: Omit<Notice, "text"> = {}) {
  shown = { text, ...options };
  if (!shown.isError && !shown.isLasting) setTimeout(remove, NOTICE_TIME, shown);
  emit("change");
}

/** Takes away a notice or an error about the puzzle that was on the board. */
export function dismissNotice() {
  if (!shown?.isLasting) remove(shown);
}

/** What to tell the user about a failure. There is nothing to tell about a job that was canceled. */
export const describeError = (error: unknown) => (!error || isCanceled(error) ? "" : say(asMessage(error)));

export function showError(error: unknown) {
  const text = describeError(error);
  if (text) notify(text, { isError: true });
}

/** A failure, as a paragraph of a form. */
export const errorLine = (error: unknown) => html`<p class="error" role="alert">${describeError(error)}</p>`;

/** Shows while the browser refuses to store the user's work. */
export const unsavedWarning = () => !isSaving() && html`<p class="warning" role="alert">${say("page.unsaved")}</p>`;

export function notices() {
  const toast = (notice: Notice) => html`
    <div class="toast">
      ${notice.isError ? html`<p class="error" role="alert">${notice.text}</p>` : html`<p>${notice.text}</p>`}
      ${notice.action}
      ${iconButton(say("page.close"), CLOSE, () => remove(notice))}
    </div>
  `;
  return html`<div class="toasts" aria-live="polite">${shown && toast(shown)}</div>`;
}
