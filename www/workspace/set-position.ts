// The one control that says where in a set a puzzle is, such as "3 of 4".

import { showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { BACK, NEXT } from "../player/icons.ts";
import { type ButtonOptions, button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { SetPlace } from "./open-set.ts";
import { workspace } from "./workspace.ts";

/** Leads to the set's own screen. */
export function setPosition({ set, index }: SetPlace, options?: ButtonOptions) {
  const label = say("set.position", { number: index + 1, count: set.entries.length });
  return button(label, () => workspace.goToSet(set).catch(showError), options);
}

/** The position between two arrows, for a puzzle that is watched. A game goes on with Next, once it is over. */
export function setSwitch(place: SetPlace) {
  function arrow(key: string, icon: string, index: number) {
    const isUnavailable = !place.set.entries[index];
    const go = () => isUnavailable || workspace.goToPlace({ ...place, index }).catch(showError);
    return iconButton(say(key), icon, go, { isUnavailable });
  }
  return html`
    <div class="set-switch">
      ${arrow("set.previous", BACK, place.index - 1)}${setPosition(place)}${arrow("set.next", NEXT, place.index + 1)}
    </div>
  `;
}
