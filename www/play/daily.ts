import "./month.ts";
import { customElement } from "lit/decorators.js";
import { on } from "../page/events.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { language, say } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { html } from "../ui/html.ts";
import { nameDate, today } from "../workspace/calendar.ts";
import { dailyRecord } from "../workspace/rewards.ts";
import { daily } from "../workspace/series.ts";

const figure = ([name, count]: [string, number]) =>
  html`<div><dt>${say(`series.count-${name}`)}</dt><dd>${count}</dd></div>`;

/** Today's puzzle, the user's record, and the calendar of earlier days. */
@customElement("daily-puzzles")
export class DailyPuzzles extends PageElement {
  #record = new PageTask(this, { args: () => [], task: dailyRecord });
  #today = new PageTask(this, { args: () => [today()] as const, task: ([date]) => daily(date) });

  override connectedCallback() {
    super.connectedCallback();
    const [reload, signal] = [() => this.#record.run(), this.whileConnected];
    for (const type of ["award", "day", "connected"] as const) on(type, reload, signal);
    // Another tab may have finished a puzzle meanwhile.
    document.addEventListener("visibilitychange", reload, { signal });
    addEventListener("focus", reload, { signal });
  }

  override render() {
    const { days = {}, streak = 0, longest = 0 } = this.#record.value ?? {};
    const finished = Object.values(days);
    const counts = { played: finished.length, par: finished.filter((day) => day?.isPerfect).length, streak, longest };
    const made = this.#today.value;
    const date = nameDate(today(), language(), { weekday: "short", month: "short", day: "numeric" });
    return html`
      <section class="stack">
        <div class="today">
          <div class="picture">${made && thumbnail(made.puzzle, 112)}</div>
          <div class="stack">
            <div>
              <h2>${say("series.daily")}</h2>
              <p class="muted">${say("list", { first: date, rest: made ? say(`series.grade-${made.series.grade}`) : "" })}</p>
            </div>
            <a class="button primary" href="#daily">${say("series.play-today")}</a>
          </div>
        </div>
        <dl class="daily-record">${Object.entries(counts).map(figure)}</dl>
        <month-calendar .days=${days}></month-calendar>
      </section>
    `;
  }
}
