// The controls of a replay.

import { live } from "lit/directives/live.js";
import type { ReplayState } from "#types";
import { button, icon, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { Say } from "../ui/messages.ts";
import { BACK, FIRST, LAST, NEXT, PAUSE, PLAY } from "./icons.ts";
import { type Playback, SPEEDS } from "./playback.ts";
import type { View } from "./view.ts";

/** Peel, and then Paint. A peel that sticks never gets to the painting. */
function stages({ session: { playback }, say }: View, { isPeel, canReverse }: ReplayState) {
  return html`
    <div class="stages" role="group" aria-label=${say("ui.stages")}>
      ${button(say("ui.peel"), () => playback.playStage(true), { isPressed: isPeel })}
      ${icon(NEXT)}
      <button type="button" aria-pressed=${!isPeel} ?disabled=${!canReverse} @click=${() => playback.playStage(false)}>
        ${say("ui.paint")}
      </button>
    </div>
  `;
}

function speedMenu({ session: { playback }, say }: View) {
  const speeds = [...new Set([...SPEEDS, playback.speed])].sort((a, b) => a - b);
  function onChange({ target }: { target: HTMLSelectElement }) {
    playback.speed = Number(target.value);
  }
  const option = (speed: number) =>
    html`<option value=${speed} .selected=${live(speed === playback.speed)}>${`${speed}×`}</option>`;
  return html`<select aria-label=${say("ui.speed")} @change=${onChange}>${speeds.map(option)}</select>`;
}

export const stepSlider = (playback: Playback, { step, steps }: ReplayState, say: Say) => html`
  <input
    type="range"
    min="0"
    max=${steps}
    .valueAsNumber=${live(step)}
    aria-label=${say("ui.step")}
    @input=${({ target }: { target: HTMLInputElement }) => playback.seek(target.valueAsNumber)}
  >
`;

export function transport(view: View, replay: ReplayState) {
  const { say } = view;
  const { playback } = view.session;
  const { step, steps } = replay;
  const [toggleLabel, toggleIcon] = playback.isPlaying ? ["ui.pause", PAUSE] : ["ui.play", PLAY];
  return html`
    <div class="timeline">
      ${(replay.canReverse || replay.isPeel) && stages(view, replay)}
      <div class="transport">
        ${iconButton(say("ui.first"), FIRST, () => playback.seek(0))}
        ${iconButton(say("ui.back"), BACK, () => playback.retreat())}
        ${iconButton(say(toggleLabel), toggleIcon, () => playback.toggle(), { class: "toggle" })}
        ${iconButton(say("ui.next"), NEXT, () => playback.advance())}
        ${iconButton(say("ui.last"), LAST, () => playback.seek("last"))}
      </div>
      <div class="scrub">
        ${stepSlider(playback, replay, say)}
        <span class="count" .style=${`min-width: ${2 * `${steps}`.length + 2}ch`}>${`${step} / ${steps}`}</span>
        ${speedMenu(view)}
      </div>
    </div>
  `;
}
