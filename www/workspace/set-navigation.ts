// The ways from one puzzle of a set to another, and the control that says which one is shown, such as "3 of 4".

import { isLarge, run, runHere } from "../core/jobs.ts";
import { showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { BACK, NEXT } from "../player/icons.ts";
import { type ButtonOptions, button, icon, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { SetPlace } from "./open-set.ts";
import { rewardGame } from "./rewards.ts";
import { workspace } from "./workspace.ts";

/** Plays or watches one puzzle of a set. */
export async function goToPlace(place: SetPlace) {
  const entry = place.set.entries[place.index];
  const link = await (isLarge(entry.puzzle) ? run : runHere)("entryLink", [entry]);
  const puzzle = await workspace.openLink(link, place.set.isPath ? undefined : place);
  if (!puzzle) return;
  // A game may have been finished away from the set, such as from My games.
  await (entry.way === "watch" ? puzzle.session.watch() : rewardGame(puzzle));
}

export const allPuzzlesLink = () => html`<a class="button plain" href="#play">${icon(BACK)}${say("page.puzzles")}</a>`;

/** Leads to the set's own screen. */
export function setPosition({ set, index }: SetPlace, options?: ButtonOptions) {
  const label = say("set.position", { number: index + 1, count: set.entries.length });
  return button(label, () => workspace.goToSet(set).catch(showError), options);
}

/** The position between two arrows, for a puzzle that is watched. A game goes on with Next, once it is over. */
export function setSwitch(place: SetPlace) {
  function arrow(key: string, path: string, index: number) {
    const isUnavailable = !place.set.entries[index];
    const go = () => isUnavailable || goToPlace({ ...place, index }).catch(showError);
    return iconButton(say(key), path, go, { isUnavailable });
  }
  return html`
    <div class="set-switch">
      ${arrow("set.previous", BACK, place.index - 1)}${setPosition(place)}${arrow("set.next", NEXT, place.index + 1)}
    </div>
  `;
}
