// After a finish over par: the player's moves beside a shortest plan, each move as a small board.

import { svg } from "lit";
import { customElement } from "lit/decorators.js";
import type { ComparedMove, Comparison, PackedAnswer } from "#types";
import { run } from "../core/jobs.ts";
import { Dialog } from "../page/dialog.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import type { Session } from "../player/session.ts";
import { hex } from "../ui/color.ts";
import { html } from "../ui/html.ts";

/** The locale keys of a plan's heading, and of the word for a move that the other plan lacks. */
const WORDS = {
  played: { heading: "compare.played", unshared: "compare.spare" },
  shortest: { heading: "compare.shortest", unshared: "compare.instead" },
};

const countUnshared = (moves: ComparedMove[]) => moves.filter(({ isShared }) => !isShared).length;

@customElement("comparison-dialog")
export class ComparisonDialog extends Dialog {
  protected readonly heading = "compare.title";

  #comparison = new PageTask(this, {
    args: () => [this.session.handle] as const,
    task: ([handle], { signal }) => run("compare", [handle.link(), handle.bestAnswer() as PackedAnswer], { signal }),
  });

  constructor(private readonly session: Session) {
    super();
  }

  #move({ inks, position, isShared }: ComparedMove, number: number, unshared: string) {
    const { rows, cols } = this.session.info.setup.size;
    const cells = inks.map(
      ([{ row, col }, rgb]) => svg`<rect x=${col} y=${row} width="1" height="1" fill=${hex(rgb)} />`,
    );
    return html`
      <li ?data-unshared=${!isShared}>
        <svg viewBox="0 0 ${cols} ${rows}" role="img" aria-label=${say(position)}>${cells}</svg>
        <span>${isShared ? number : say(unshared, { number })}</span>
      </li>
    `;
  }

  #plan(comparison: Comparison, name: keyof Comparison) {
    const [moves, { heading, unshared }] = [comparison[name], WORDS[name]];
    return html`
      <section class=${name} aria-labelledby="plan-${name}">
        <h3 id="plan-${name}">${say(heading, { count: moves.length })}</h3>
        <ol>${moves.map((move, index) => this.#move(move, index + 1, unshared))}</ol>
      </section>
    `;
  }

  #renderComparison(comparison: Comparison) {
    const [count, instead] = [comparison.played, comparison.shortest].map(countUnshared);
    return html`
      <div class="comparison">
        <p>${say(instead > 0 ? "compare.replaced" : "compare.left-out", { count, instead })}</p>
        ${this.#plan(comparison, "played")}
        ${this.#plan(comparison, "shortest")}
      </div>
    `;
  }

  protected renderContent() {
    return this.#comparison.show((comparison) => comparison && this.#renderComparison(comparison));
  }
}
