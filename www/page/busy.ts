// Progress and Cancel for any long job that has no place of its own to show them.

import type { Job } from "../core/jobs.ts";
import { watchJobs } from "../core/jobs.ts";
import { button, h, set, write } from "../ui/dom.ts";
import { translate } from "../ui/messages.ts";
import { say } from "./page.ts";

/** Milliseconds within which a job is over before anybody wonders. */
const DELAY = 700;

export function showLongJobs() {
  let running: Job | undefined;
  let timer = 0;
  const [words, progress] = [h("p"), h("progress", { max: 100, "data-label": "page.working" })];
  const cancel = button("ui.cancel", () => running?.cancel());
  const element = h("div.toast.busy", {}, words, progress, cancel);

  function show() {
    const dialog = document.querySelector("dialog");
    if (dialog?.querySelector(".waiting:not([hidden])")) return;
    // A code is what keeps the reader's work, so writing one is not canceled.
    cancel.hidden = running?.name === "encode";
    write(words, say(cancel.hidden ? "page.saving" : "ui.solving"));
    translate(element, say);
    (dialog ?? document.body).append(element);
  }

  watchJobs((job) => {
    set(progress, { value: job?.percent });
    if (job === running) return;
    running = job;
    clearTimeout(timer);
    element.remove();
    if (job && !job.onProgress) timer = window.setTimeout(show, DELAY);
  });
}
