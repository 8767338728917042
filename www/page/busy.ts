// Progress and Cancel for any long job that has no place of its own to show them.

import { ifDefined } from "lit/directives/if-defined.js";
import { type Job, watchJobs } from "../core/jobs.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { emit } from "./events.ts";
import { say } from "./settings.ts";

/** Milliseconds within which a job is over before anybody wonders. */
const DELAY = 700;

let running: Job | undefined;
let isLong = false;
let timer = 0;

function becomeLong() {
  isLong = !document.querySelector(".waiting");
  emit("change");
}

watchJobs((job) => {
  const wasLong = isLong;
  if (job !== running) {
    running = job;
    isLong = false;
    clearTimeout(timer);
    if (job && !job.onProgress) timer = window.setTimeout(becomeLong, DELAY);
  }
  if (wasLong) emit("change");
});

export function busyNotice() {
  if (!running || !isLong) return undefined;
  // A code is what keeps the user's work, so writing one cannot be canceled.
  const isSaving = running.name === "encode";
  return html`
    <div class="toast busy">
      <p>${say(isSaving ? "page.saving" : "ui.solving")}</p>
      <progress max="100" value=${ifDefined(running.percent)} aria-label=${say("page.working")}></progress>
      ${!isSaving && button(say("ui.cancel"), running.cancel)}
    </div>
  `;
}
