// The region "Your run": a recorded run at one step, the controls that step through it, and its last sentence.

import "./run-board.ts";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { SKIP, SKIP_BACK } from "../../page/icons.ts";
import { say } from "../../page/settings.ts";
import { BACK, NEXT } from "../../player/icons.ts";
import { button, iconButton } from "../../ui/buttons.ts";
import { html } from "../../ui/html.ts";
import { mainGrids, type RecordedRun, type RunPosition } from "./recorded-run.ts";
import { variableTable } from "./variable-table.ts";

const SLIDER_ID = "run-slider";

function controls({ run, step, onStep }: RunPosition) {
  const changes = run.boardChanges;
  const goTo = (key: string, icon: string, target = -1) => {
    const isUnavailable = target < 0 || target > run.lastStep;
    return iconButton(say(key), icon, () => isUnavailable || onStep(target), { isUnavailable });
  };
  return html`
    <div class="run-controls">
      ${
        changes.length > 0 &&
        goTo(
          "run.previous-change",
          SKIP_BACK,
          changes.findLast((change) => change < step),
        )
      }
      ${goTo("run.previous-line", BACK, step - 1)}
      <input
        id=${SLIDER_ID}
        type="range"
        min="0"
        max=${run.lastStep}
        aria-label=${say("run.slider")}
        aria-valuetext=${say("run.slider-value", { step: step + 1, number: run.lineAt(step) })}
        .value=${live(`${step}`)}
        @input=${({ target }: { target: HTMLInputElement }) => onStep(target.valueAsNumber)}
      >
      ${goTo("run.next-line", NEXT, step + 1)}
      ${
        changes.length > 0 &&
        goTo(
          "run.next-change",
          SKIP,
          changes.find((change) => change > step),
        )
      }
    </div>
  `;
}

function boardAndVariables(position: RunPosition) {
  const { run, step } = position;
  const board = run.boardAt(step);
  // The table leaves out the grids that are drawn from the start.
  const grids = board ? [...mainGrids(board), ...board.overlays.slice(0, 1)] : [];
  return html`
    ${board && keyed(run, html`<run-board .position=${position} .board=${board}></run-board>`)}
    ${variableTable(run.variablesAt(step).filter(({ key }) => !grids.some((grid) => grid.key === key)))}
  `;
}

/** What the recording lacks. */
function gaps({ recording, review, cases }: RecordedRun) {
  const count = review.boards.length;
  const sentences = [
    count === 0 && say("run.no-board"),
    count > 0 && count < cases && recording.end === "finished" && say("run.some-boards", { count }),
    recording.end === "cut" && say("run.cut", { count: recording.steps.length }),
  ];
  return sentences.filter(Boolean).map((sentence) => html`<p class="muted">${sentence}</p>`);
}

function conclusion({ run, step, onStep }: RunPosition) {
  const { sentence, step: own, freed } = run.review.conclusion;
  /** The button goes once it is pressed, and the slider is what the user wants next. */
  function goTo(key: string, target = step) {
    const go = () => {
      onStep(target);
      document.getElementById(SLIDER_ID)?.focus();
    };
    return target !== step && button(say(key), go, { class: "plain" });
  }
  return html`
    <div class="conclusion">
      <p>${say(sentence)}</p>
      <div class="row">${goTo("run.go-there", own)}${goTo("run.go-to-freed", freed)}</div>
    </div>
  `;
}

export function runView(position: RunPosition) {
  const { run, step } = position;
  return html`
    <section class="run" aria-label=${say("run.title")}>
      <div class="run-heading">
        <h2>${say("run.title")}</h2>
        <span class="muted">${`${step + 1} / ${run.lastStep + 1}`}</span>
      </div>
      ${controls(position)}
      <p class="run-line">
        <span>${say("debug.line", { number: run.lineAt(step) })}</span>
        <code translate="no">${run.sourceAt(step)}</code>
      </p>
      ${boardAndVariables(position)}
      ${gaps(run)}
      ${conclusion(position)}
    </section>
  `;
}
