// The controls of a replay.

import { button, h, icon, iconButton, set, write } from "../ui/dom.ts";
import { BACK, FIRST, LAST, NEXT, PAUSE, PLAY } from "./icons.ts";
import { SPEEDS } from "./playback.ts";
import type { View } from "./view.ts";

export function timeline(view: View) {
  const playback = () => view.session.playback;
  const slider: HTMLInputElement = h("input", {
    type: "range",
    min: 0,
    "data-label": "ui.step",
    oninput: () => playback().seek(slider.valueAsNumber),
  });
  const count = h("span.count");
  const speed: HTMLSelectElement = h("select", {
    "data-label": "ui.speed",
    onchange: () => (playback().speed = Number(speed.value)),
  });
  const glyphs = [icon(PLAY), icon(PAUSE)];
  const toggle = h("button.icon.toggle", { type: "button", onclick: () => playback().toggle() }, ...glyphs);
  const [peel, paint] = [
    button("ui.peel", () => playback().playStage(true)),
    button("ui.paint", () => playback().playStage(false)),
  ];
  const stages = h("div.stages", { role: "group", "data-label": "ui.stages" }, peel, icon(NEXT), paint);
  const transport = h(
    "div.transport",
    {},
    iconButton("ui.first", () => playback().seek(0), FIRST),
    iconButton("ui.back", () => playback().retreat(), BACK),
    toggle,
    iconButton("ui.next", () => playback().advance(), NEXT),
    iconButton("ui.last", () => playback().seek("last"), LAST),
  );
  const element = h("div.timeline", {}, stages, transport, h("div.scrub", {}, slider, count, speed));

  function update() {
    const [replay, { isPlaying, speed: current }] = [view.session.steppableReplay, playback()];
    element.hidden = !replay || view.display.hidesControls;
    if (!replay) return;
    const { step, steps, isPeel, canReverse } = replay;
    set(slider, { max: steps });
    slider.valueAsNumber = step;
    write(count, `${step} / ${steps}`);
    count.style.minWidth = `${2 * `${steps}`.length + 2}ch`;
    const name = view.say(isPlaying ? "ui.pause" : "ui.play");
    set(toggle, { "aria-label": name, title: name });
    set(glyphs[0], { hidden: isPlaying });
    set(glyphs[1], { hidden: !isPlaying });
    // A peel that sticks never gets to the painting.
    stages.hidden = !canReverse && !isPeel;
    set(peel, { "aria-pressed": isPeel });
    set(paint, { "aria-pressed": !isPeel, disabled: !canReverse });
    if (speed.value !== `${current}`) {
      const speeds = [...new Set([...SPEEDS, current])].sort((a, b) => a - b);
      speed.replaceChildren(...speeds.map((value) => h("option", { value, selected: value === current }, `${value}×`)));
    }
  }

  return { element, update };
}
