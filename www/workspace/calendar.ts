// Days on the reader's own calendar, written `YYYY-MM-DD`, so that they sort as text.
//
// Only `today` knows of time zones. All else counts in UTC, where no day is an hour short.

/** The day of the first daily puzzle. */
export const FIRST = "2026-01-01";
const DAY = 24 * 60 * 60 * 1000;

const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const shift = (date: string, days: number) => dateAt(Date.parse(date) + days * DAY);

/** How many days after the first puzzle a date is. */
export const dayOf = (date: string) => (Date.parse(date) - Date.parse(FIRST)) / DAY;

/** Some browsers read 30 February as a day in March. */
export const isDate = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayOf(text)) && shift(text, 0) === text;

/** The week of a date, from Monday to Sunday. */
export function weekOf(date: string) {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, weekday) => shift(date, weekday - sinceMonday));
}

/** The first day of the month that is so many `months` after a date's. */
export function monthStart(date: string, months = 0) {
  const day = new Date(date);
  return dateAt(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months, 1));
}

/** Every day in the month of a date. */
export function monthOf(date: string) {
  const first = monthStart(date);
  return Array.from({ length: dayOf(monthStart(date, 1)) - dayOf(first) }, (_, days) => shift(first, days));
}

export const nameDate = (date: string, language: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/** How many days in a row are among `dates`, up to today. Until today is over, it breaks nothing. */
export function streak(dates: string[], now = today()) {
  const played = new Set(dates);
  const last = played.has(now) ? now : shift(now, -1);
  let days = 0;
  while (played.has(shift(last, -days))) days++;
  return days;
}

/** The most days in a row among `dates`. */
export function longestStreak(dates: string[]) {
  const endingOn = new Map<string, number>();
  for (const date of dates.filter(isDate).sort()) endingOn.set(date, (endingOn.get(shift(date, -1)) ?? 0) + 1);
  return Math.max(0, ...endingOn.values());
}

/** Calls back whenever the date changes. A timer set for midnight would miss a sleep, a flight and a change of the clock. */
export function watchDate(onNewDay: () => void) {
  let known = today();
  setInterval(() => {
    if (known === today()) return;
    known = today();
    onNewDay();
  }, 1000);
}
