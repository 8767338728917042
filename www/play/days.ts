// The ways to a puzzle of the core's: a week of dailies with the streak, any earlier day, and the three grades.

import { showError } from "../page/notices.ts";
import { language, page, say } from "../page/page.ts";
import { fill, labeled } from "../page/widgets.ts";
import { h, set, write } from "../ui/dom.ts";
import { FIRST, isDate, nameDate, today, weekOf } from "../workspace/calendar.ts";
import { GRADES } from "../workspace/series.ts";
import type { Award } from "../workspace/store.ts";
import { badge, standing } from "./rewards.ts";

const addressOf = (date: string) => (date === today() ? "#daily" : `#daily&date=${date}`);

/** @param shown The date of the puzzle on the board. Its week is the one that is listed. */
export function days(shown: () => string | undefined) {
  const run = h("span.streak");
  const week = h("div.week", { role: "group", "data-label": "series.week" });
  const other = h("input", { type: "date", min: FIRST, required: true });
  const form = h(
    "form.other-day",
    { onsubmit },
    labeled("series.other-day", other),
    h("button", { "data-text": "series.go" }),
  );
  const grades = GRADES.map((grade) =>
    h("a.button", { href: `#endless&grade=${grade}`, "data-text": `series.grade-${grade}` }),
  );
  const element = h(
    "div.stack.days",
    {},
    h("div.line", {}, h("h2", { "data-text": "series.daily" }), run),
    week,
    form,
    h("h2", { "data-text": "series.endless" }),
    h("div.row.even", {}, ...grades),
  );

  function onsubmit(event: Event) {
    event.preventDefault();
    if (isDate(other.value)) location.hash = addressOf(other.value);
  }

  function day(date: string, won?: Award) {
    const name = (parts: Intl.DateTimeFormatOptions) => nameDate(date, language(), parts);
    const isOut = date >= FIRST && date <= today();
    return h(
      "a.button",
      { href: isOut ? addressOf(date) : undefined, "aria-current": date === (shown() ?? today()) ? "date" : undefined },
      h("small", {}, name({ weekday: "short" })),
      ` ${Number(date.slice(8))} `,
      badge(won),
    );
  }

  async function update() {
    const { days, streak } = await standing();
    const focused = [...week.children].indexOf(document.activeElement as Element);
    write(run, streak > 0 ? say("series.streak", { count: streak }) : "");
    fill(week, ...weekOf(shown() ?? today()).map((date) => day(date, days[date])));
    (week.children[focused] as HTMLElement | undefined)?.focus({ preventScroll: true });
    set(other, { max: today(), value: shown() ?? today() });
  }

  const refresh = () => element.isConnected && update().catch(showError);
  for (const type of ["award", "day", "settings", "connected"]) page.addEventListener(type, refresh);
  // Another tab may have finished a puzzle meanwhile.
  document.addEventListener("visibilitychange", refresh);
  addEventListener("focus", refresh);
  return { element, update };
}
