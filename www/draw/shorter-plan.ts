// Under the verdict: the search for a shorter plan, and the way to the plan that it finds.

import { waiting } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";

function contents({ session, planSearch }: OpenPuzzle) {
  const { bounds } = session.state;
  const { latest } = planSearch;
  if (!session.steppableReplay?.isPlainPlan || !bounds) return undefined;
  const fewest = latest?.effort === "fewest" ? latest : undefined;
  if (fewest?.status === "running") {
    return html`<p class="muted">${say("fewest.between", { ...bounds })}</p>${waiting(fewest.cancel, fewest.percent)}`;
  }
  if (planSearch.hasShorterPlan) return button(say("fewest.show", { count: bounds.upper }), () => session.watch());
  if (!planSearch.isUnproven || latest?.status === "running") return undefined;
  if (fewest?.status === "finished") return html`<p class="muted">${say("fewest.unproven")}</p>`;
  return button(say("fewest.find"), () => planSearch.start("fewest"));
}

export function shorterPlan(puzzle: OpenPuzzle) {
  const shown = contents(puzzle);
  return shown && html`<div slot="outcome" class="shorter-plan">${shown}</div>`;
}
