import { Task } from "@lit/task";
import { customElement, property } from "lit/decorators.js";
import { runOn } from "../core/jobs.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { html } from "../ui/html.ts";
import { caseSwitch } from "./case-switch.ts";
import type { OpenPuzzle } from "./open-puzzle.ts";

/** What there is to do. On the path, that is the idea that a puzzle stands for. */
function task({ session, playedEntry }: OpenPuzzle) {
  const { game } = session.state;
  const { setup, can, colors } = session.info;
  const kind = game?.isRiddle ? "riddle" : game?.isPeel ? "peel" : "paint";
  const aims = {
    riddle: "page.about-riddle",
    peel: can.drag ? "page.peel-printer" : setup.stamps.length > 0 ? "page.peel-stamps" : "page.peel-block",
    paint: `page.rule.${setup.rules}`,
  };
  // White paint looks like paper.
  const rest = setup.paper
    ? say("page.paper-stays", { color: session.handle.colorName(setup.paper) })
    : colors.includes(1) && say("page.no-paper-stays");
  const sentences = [
    game?.isRiddle && say("game.question"),
    say(game && playedEntry?.game === kind ? `path.about-${playedEntry.idea}` : aims[kind], { ...setup.stamp }),
    game?.isPeel && rest,
  ];
  return sentences
    .filter((words) => typeof words === "string")
    .reduce((first, second) => say("then", { first, second }));
}

/** The line above the board: the puzzle's name, its rule or a verdict, and the way to the other cases of its input. */
@customElement("puzzle-heading")
export class PuzzleHeading extends PageElement {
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
    const { replay } = this.puzzle.session.state;
    if (!replay?.isVerdict) return replay?.result ? say(replay.result) : task(this.puzzle);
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
    const { title } = this.puzzle;
    return html`
      <div class="line">
        <p aria-live="polite"><strong>${title && `${title} · `}</strong>${this.#sentence()}</p>
        ${caseSwitch(this.puzzle)}
      </div>
    `;
  }
}
