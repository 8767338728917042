import { Task } from "@lit/task";
import { customElement, property } from "lit/decorators.js";
import { isCanceled } from "../core/jobs.ts";
import { on } from "../page/events.ts";
import { lazily } from "../page/lazy.ts";
import { notify, showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { dailyRecord } from "../workspace/rewards.ts";
import { addressAfter } from "../workspace/series.ts";
import { goToPlace } from "../workspace/set-navigation.ts";
import { workspace } from "../workspace/workspace.ts";
import { resultText } from "./result.ts";

/** Goes to the next endless puzzle, or the next of a set. After a set's last puzzle, it goes to the set's screen. */
async function goOn({ series, place }: OpenPuzzle) {
  if (series) await workspace.followLink(addressAfter(series));
  else if (place?.set.entries[place.index + 1]) await goToPlace({ ...place, index: place.index + 1 });
  else if (place) await workspace.goToSet(place.set);
}

async function drawOneBack({ rules }: OpenPuzzle) {
  const { session } = await workspace.goToDrawing(rules);
  session.act((handle) => handle.clear(), "disposable");
  notify(say("page.how-draw-back"));
}

/** Each move is drawn as a board of its own, so a longer game is not compared. */
const MOST_MOVES_TO_COMPARE = 500;

async function compare({ session }: OpenPuzzle) {
  const module = await lazily(import("./comparison.ts"));
  if (!module || !session.state.game?.isWon) return;
  session.move((handle) => handle.peek());
  new module.ComparisonDialog(session).open();
}

export const drawBackButton = (puzzle: OpenPuzzle) =>
  button(say("page.draw-back"), () => drawOneBack(puzzle).catch(showError));

/** What there is to do once a game is over: send the result, and go on. */
@customElement("after-game")
export class AfterGame extends PageElement {
  @property({ attribute: false }) puzzle!: OpenPuzzle;
  /** Called if the browser has neither a share sheet nor a clipboard. */
  @property({ attribute: false }) onCannotSend = () => {};

  /** Safari opens its share sheet only during the tap itself, so the text has to be ready by then. */
  #result = new Task(this, {
    args: () => [this.puzzle, say("page.send-result")] as const,
    task: async ([puzzle]) => ({ text: await resultText(puzzle), streak: (await dailyRecord()).streak }),
  });

  override connectedCallback() {
    super.connectedCallback();
    on("award", () => this.#result.run(), this.whileConnected);
  }

  override shouldUpdate() {
    return this.puzzle.session.isUsable;
  }

  async #send() {
    const { text } = this.#result.value ?? (await this.#result.taskComplete);
    try {
      if (typeof navigator.share === "function") return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      notify(say("page.result-copied"));
    } catch (error) {
      if (!isCanceled(error)) this.onCannotSend();
    }
  }

  override render() {
    const { puzzle } = this;
    const isDaily = !!puzzle.series?.date;
    const hasNext = !!(puzzle.series || puzzle.place);
    const streak = isDaily && this.#result.value?.streak;
    const next = () => goOn(puzzle).catch(showError);
    const { game } = puzzle.session.state;
    const isOverPar = game?.isWon && !game.isFinished && !puzzle.planSearch.isUnproven;
    const canCompare = isOverPar && game.moves <= MOST_MOVES_TO_COMPARE;
    return html`
      ${canCompare && button(say("compare.open"), () => compare(puzzle))}
      ${!!streak && html`<p class="streak">${say("series.streak", { count: streak })}</p>`}
      <div class="row even">
        ${!puzzle.isSetGame && button(say("page.send-result"), () => this.#send(), { class: isDaily || !hasNext ? "primary" : undefined })}
        ${hasNext && button(say(isDaily ? "series.another" : "page.next"), next, { class: isDaily ? undefined : "primary" })}
        ${!hasNext && drawBackButton(puzzle)}
      </div>
    `;
  }
}
