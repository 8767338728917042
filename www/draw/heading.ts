import "../workspace/rules-picker.ts";
import { Task } from "@lit/task";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { PuzzleInfo } from "#types";
import { runOn } from "../core/jobs.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { describeStamp, stampPicture, stampsOf } from "../player/stamps.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { setSwitch } from "../workspace/set-navigation.ts";

function question({ can, setup }: PuzzleInfo) {
  if (can.turnPiece) return "draw.question-pieces";
  if (can.drag) return "draw.question-printer";
  return setup.stamps.length > 1 && !can.drawStamps?.turns ? "draw.question-stamps" : "draw.question";
}

/** Above the board in Draw: the rule set with its stamp, and the question. A checked output or a result replaces the question. */
@customElement("draw-heading")
export class DrawHeading extends PageElement {
  @property({ attribute: false }) puzzle!: OpenPuzzle;

  /** A link cannot be trusted to state its own verdict, so its output is judged again. */
  #judgment = new Task(this, {
    args: () => [this.puzzle.session, this.puzzle.session.state.replay?.id] as const,
    task: ([{ state, handle }]) => (state.replay?.isVerdict ? runOn("checkAgain", handle.link()) : undefined),
  });

  override shouldUpdate() {
    return this.puzzle.session.isUsable;
  }

  #sentence() {
    const { state, info } = this.puzzle.session;
    if (!state.replay?.isVerdict) return this.puzzle.setEntry?.prompt || say(state.replay?.result ?? question(info));
    return this.#judgment.render({
      pending: () => say("ui.solving"),
      complete: (judgment) =>
        judgment &&
        html`
          <span class=${judgment.verdict === "accepted" ? "good" : "bad"}>
            ${say(`checker.${judgment.verdict}`, { reason: judgment.reason })}
          </span>
        `,
    });
  }

  override render() {
    const { title, session, place } = this.puzzle;
    const [stamp] = stampsOf(session.info);
    const picture = guard([session.info], () => stampPicture(stamp, session.handle));
    return html`
      <div class="title-row"><rules-picker .stamp=${picture}></rules-picker>${place && setSwitch(place)}</div>
      <p class="unseen">${describeStamp(session, say, stamp, 0)}</p>
      <p class="question" aria-live="polite"><strong>${title && `${title} · `}</strong>${this.#sentence()}</p>
    `;
  }
}
