import { customElement, property } from "lit/decorators.js";
import type { Difficulty, Message, PuzzleInfo } from "#types";
import { run } from "../core/jobs.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import type { Session } from "../player/session.ts";
import { html } from "../ui/html.ts";

/** The locale key of each measure's name, and its value. */
function measuresOf({ best, isPar, depth, openingMoves, greedyScores, stuckCells }: Difficulty) {
  const peel: Record<string, Message | number> = {
    "measure.depth": { kind: "measure.rounds", count: depth },
    "measure.opening": openingMoves,
  };
  if (best === undefined) return { "measure.stuck": { kind: "measure.cells", count: stuckCells }, ...peel };
  const wins = greedyScores.filter((score) => isPar && score === best).length;
  const greedy = wins
    ? { kind: "measure.greedy-wins", wins, count: greedyScores.length }
    : { kind: "measure.greedy-best", count: Math.min(...greedyScores) };
  return { [isPar ? "measure.par" : "measure.best"]: best, ...peel, "measure.greedy": greedy };
}

/** How hard the drawing is to peel, by the measures of the daily puzzles. */
@customElement("difficulty-list")
export class DifficultyList extends PageElement {
  @property({ attribute: false }) session!: Session;

  #difficulty = new PageTask<[PuzzleInfo], Difficulty | undefined>(this, {
    args: () => [this.session.info],
    task: (_, { signal }) => run("measure", [this.session.handle.picture()], { signal }),
  });

  override shouldUpdate() {
    return this.session.isUsable;
  }

  override render() {
    const { latest, isPending } = this.#difficulty;
    if (!latest) return undefined;
    const measures = Object.entries(measuresOf(latest)).map(
      ([name, value]) => html`<dt>${say(name)}</dt><dd>${typeof value === "number" ? value : say(value)}</dd>`,
    );
    return html`
      <section class="difficulty" aria-label=${say("measure.title")} aria-busy=${isPending}><dl>${measures}</dl></section>
    `;
  }
}
