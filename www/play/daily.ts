import { customElement, property } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { on } from "../page/events.ts";
import { labeled } from "../page/fields.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { language, say } from "../page/settings.ts";
import { html } from "../ui/html.ts";
import { FIRST, isDate, nameDate, today, weekOf } from "../workspace/calendar.ts";
import { dailyRecord } from "../workspace/rewards.ts";
import { GRADES } from "../workspace/series.ts";
import { badge } from "./badge.ts";

const addressOf = (date: string) => (date === today() ? "#daily" : `#daily&date=${date}`);

function goToDate(event: SubmitEvent) {
  event.preventDefault();
  const date = `${new FormData(event.target as HTMLFormElement).get("date")}`;
  if (isDate(date)) location.hash = addressOf(date);
}

/** The ways to a puzzle of the core's: a week of dailies with the streak, any earlier day, and the three grades. */
@customElement("daily-week")
export class DailyWeek extends PageElement {
  /** The date of the puzzle on the board. Its week is the one that is listed. */
  @property({ attribute: false }) date: string | undefined;
  #record = new PageTask(this, { args: () => [], task: dailyRecord });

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
    const shown = this.date ?? today();
    const day = (date: string) => html`
      <a
        class="button"
        href=${ifDefined(date >= FIRST && date <= today() ? addressOf(date) : undefined)}
        aria-current=${ifDefined(date === shown ? "date" : undefined)}
      >
        <small>${nameDate(date, language(), { weekday: "short" })}</small>
        ${` ${Number(date.slice(8))} `}
        ${badge(days[date])}
      </a>
    `;
    const grade = (name: string) =>
      html`<a class="button" href="#endless&grade=${name}">${say(`series.grade-${name}`)}</a>`;
    return html`
      <div class="stack days">
        <div class="line">
          <h2>${say("series.daily")}</h2>
          <span class="streak">${streak > 0 && say("series.streak", { count: streak })}</span>
        </div>
        <div class="week" role="group" aria-label=${say("series.week")}>${weekOf(shown).map(day)}</div>
        <form class="other-day" @submit=${goToDate}>
          ${labeled(say("series.other-day"), html`<input name="date" type="date" required min=${FIRST} max=${today()} value=${shown}>`)}
          <button>${say("series.go")}</button>
        </form>
        <h2>${say("series.endless")}</h2>
        <div class="row even">${GRADES.map(grade)}</div>
      </div>
    `;
  }
}
