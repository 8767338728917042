import { customElement } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { on } from "../page/events.ts";
import { labeled } from "../page/fields.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { language, say } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { html } from "../ui/html.ts";
import { FIRST, isDate, nameDate, today, weekOf } from "../workspace/calendar.ts";
import { dailyRecord } from "../workspace/rewards.ts";
import { daily } from "../workspace/series.ts";
import type { Award } from "../workspace/store.ts";
import { badge } from "./badge.ts";

const addressOf = (date: string) => (date === today() ? "#daily" : `#daily&date=${date}`);

function goToDate(event: SubmitEvent) {
  event.preventDefault();
  const date = `${new FormData(event.target as HTMLFormElement).get("date")}`;
  if (isDate(date)) location.hash = addressOf(date);
}

const day = (date: string, award: Award | undefined) => html`
  <a
    class="button"
    href=${ifDefined(date >= FIRST && date <= today() ? addressOf(date) : undefined)}
    aria-current=${ifDefined(date === today() ? "date" : undefined)}
  >
    <small>${nameDate(date, language(), { weekday: "short" })}</small>
    ${` ${Number(date.slice(8))} `}
    ${badge(award)}
  </a>
`;

const otherDay = () => html`
  <details>
    <summary>${say("series.earlier")}</summary>
    <form class="other-day" @submit=${goToDate}>
      ${labeled(say("series.other-day"), html`<input name="date" type="date" required min=${FIRST} max=${today()} value=${today()}>`)}
      <button>${say("series.go")}</button>
    </form>
  </details>
`;

/** Today's puzzle, the streak, this week's puzzles, and the way to any earlier day. */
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
    const { days = {}, streak = 0 } = this.#record.value ?? {};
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
              <p class="streak">${streak > 0 && say("series.streak", { count: streak })}</p>
            </div>
            <a class="button primary" href="#daily">${say("series.play-today")}</a>
          </div>
        </div>
        <div class="week" role="group" aria-label=${say("series.week")}>
          ${weekOf(today()).map((date) => day(date, days[date]))}
        </div>
        ${otherDay()}
      </section>
    `;
  }
}
