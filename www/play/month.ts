import { customElement, property, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { PageElement } from "../page/page-element.ts";
import { language, say } from "../page/settings.ts";
import { BACK, NEXT } from "../player/icons.ts";
import { iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { FIRST, monthOf, monthStart, nameDate, today, weekOf } from "../workspace/calendar.ts";
import type { Award } from "../workspace/store.ts";
import { badge } from "./badge.ts";

/** A month of daily puzzles, with a mark on each that is finished. */
@customElement("month-calendar")
export class MonthCalendar extends PageElement {
  @property({ attribute: false }) days: Record<string, Award | undefined> = {};
  /** The first day of the month that the user has turned to. */
  @state() private chosen: string | undefined;

  get #first() {
    return this.chosen ?? monthStart(today());
  }

  #arrow(key: string, icon: string, months: number) {
    const first = monthStart(this.#first, months);
    const isUnavailable = first < FIRST || first > today();
    const turn = () => (this.chosen = isUnavailable ? this.chosen : first);
    return iconButton(say(key), icon, turn, { isUnavailable });
  }

  #day = (date: string) => {
    const address = date === today() ? "#daily" : `#daily&date=${date}`;
    return html`
      <a
        class="button"
        href=${ifDefined(date <= today() ? address : undefined)}
        aria-current=${ifDefined(date === today() ? "date" : undefined)}
        .style=${`grid-column: ${weekOf(date).indexOf(date) + 1}`}
      >
        ${`${Number(date.slice(8))} `}${badge(this.days[date])}
      </a>
    `;
  };

  override render() {
    const name = nameDate(this.#first, language(), { year: "numeric", month: "long" });
    const weekday = (date: string) =>
      html`<small aria-hidden="true">${nameDate(date, language(), { weekday: "short" })}</small>`;
    return html`
      <div class="month" role="group" aria-label=${name}>
        <div class="month-name">
          ${this.#arrow("series.month-before", BACK, -1)}
          <strong aria-live="polite">${name}</strong>
          ${this.#arrow("series.month-after", NEXT, 1)}
        </div>
        ${weekOf(FIRST).map(weekday)}
        ${monthOf(this.#first).map(this.#day)}
      </div>
    `;
  }
}
