// The verdict, and the buttons that lead to it and back: Solve, Edit and "Show the code".

import { ifDefined } from "lit/directives/if-defined.js";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { CODE, PENCIL } from "./icons.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

/** The search for a repair, while it is under way and its puzzle's proof is on the board. */
const runningSearch = ({ steppableReplay, repairSearch }: Session) =>
  steppableReplay && repairSearch?.progress !== undefined ? repairSearch : undefined;

function actions({ session, say, canEdit }: View) {
  const { replay, isInGame } = session.state;
  const search = runningSearch(session);
  const solve =
    session.progress === undefined
      ? button(say("ui.solve"), () => session.watch(), { class: "primary" })
      : button(say("ui.cancel"), () => session.cancel(), { class: "primary" });
  const toggleCode = () => session.watch((handle) => handle.startReplay(!replay?.textbook));
  const hasCode = replay && !!session.info.textbookSteps;
  return html`
    <div class="actions">
      ${canEdit && !replay && solve}
      ${canEdit && replay && button(say("ui.edit"), () => session.act((handle) => handle.startEditing()), { icon: PENCIL })}
      ${canEdit && hasCode && !search && button(say("ui.show-code"), toggleCode, { icon: CODE, isPressed: !!replay.textbook })}
      ${search && button(say("ui.cancel"), search.cancel)}
      ${isInGame && replay && button(say("game.back"), () => session.act((handle) => handle.resume()), { class: "primary" })}
      <slot name="actions"></slot>
    </div>
  `;
}

/** The verdict of a replay, or the score of a game. */
export function status({ session, say }: View) {
  const { status } = session.state;
  const [word, rest] = [status?.word, status?.rest].map((part) => (part ? say(part) : ""));
  const waiting = session.progress !== undefined && !word && say("ui.solving");
  return html`
    <p class="status" role="status" data-tone=${status?.isGood ? "good" : "bad"}>
      <strong>${word}</strong>
      <span>${word && rest ? say("ui.after-verdict", { rest }) : rest || waiting}</span>
    </p>
  `;
}

/** A quiet line beside the verdict. Once the user has drawn, it says whether the drawing looks possible. */
function aside({ session, say, canEdit }: View) {
  if (runningSearch(session)) return html`<p class="muted">${say("ui.seeking")}</p>`;
  if (session.mode !== "draw" || !canEdit || session.typingError || session.progress !== undefined) return undefined;
  const { isPossible } = session.info;
  if (session.state.edits === 0 || isPossible === undefined) return html`<slot name="tip"></slot>`;
  const words = say(isPossible ? "ui.still-possible" : "ui.not-possible");
  return html`<p class="quiet muted" data-tone=${isPossible ? "good" : "bad"}>${words}</p>`;
}

export function verdict(view: View) {
  const percent = view.session.progress ?? runningSearch(view.session)?.progress;
  const progress = html`
    <progress max="100" value=${ifDefined(percent || undefined)} aria-label=${view.say("ui.solving")}></progress>
  `;
  return html`
    <div class="head" ?hidden=${view.display.hidesControls}>
      <div class="outcome">${status(view)}${aside(view)}${percent !== undefined && progress}<slot name="outcome"></slot></div>
      ${actions(view)}
    </div>
  `;
}
