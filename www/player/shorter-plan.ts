// Under the verdict: the search for a shorter plan, and the way to the plan that it finds.

import { ifDefined } from "lit/directives/if-defined.js";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { View } from "./view.ts";

function contents({ session, say, canEdit }: View) {
  const { planSearch: search, steppableReplay: replay } = session;
  const { bounds } = session.state;
  if (!canEdit || !replay?.isPlainPlan || !bounds) return undefined;
  const isRunning = search?.status === "running";
  if (isRunning && search.plan === "fewest") {
    const name = say("ui.closing", { ...bounds });
    return html`
      <p class="muted">${name}</p>
      <progress max="100" value=${ifDefined(search.progress)} aria-label=${name}></progress>
      ${button(say("ui.cancel"), search.cancel)}
    `;
  }
  if (session.hasShorterPlan) return button(say("ui.show-shorter", { count: bounds.upper }), () => session.watch());
  if (!session.canShorten || isRunning) return undefined;
  if (search?.plan === "fewest" && search.status === "finished")
    return html`<p class="muted">${say("ui.unproven")}</p>`;
  return button(say("ui.find-fewest"), () => session.searchForPlan("fewest"));
}

export function shorterPlan(view: View) {
  const shown = contents(view);
  return shown && html`<div class="shorter-plan">${shown}</div>`;
}
