// Days on the reader's own calendar, written `YYYY-MM-DD`, so that they sort as text.
//
// Only `today` knows of time zones. All else counts in UTC, where no day is an hour short.

/** The day of the first daily puzzle. */
export const FIRST = "2026-01-01";
const DAY = 24 * 60 * 60 * 1000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} date @param {number} days */
export const shift = (date, days) => dateAt(Date.parse(date) + days * DAY);

/** How many days after the first puzzle a date is. @param {string} date */
export const dayOf = (date) => (Date.parse(date) - Date.parse(FIRST)) / DAY;

/** Some browsers read 30 February as a day in March. @param {string} text */
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayOf(text)) && shift(text, 0) === text;

/** The week of a date, from Monday to Sunday. @param {string} date */
export function weekOf(date) {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, weekday) => shift(date, weekday - sinceMonday));
}

/** @param {string} date @param {string} language @param {Intl.DateTimeFormatOptions} parts */
export const nameDate = (date, language, parts) =>
  new Date(date).toLocaleDateString(language, { ...parts, timeZone: "UTC" });

/** How many days in a row are among `dates`, up to today. Until today is over, it breaks nothing. @param {string[]} dates */
export function streak(dates, now = today()) {
  const played = new Set(dates);
  const last = played.has(now) ? now : shift(now, -1);
  let days = 0;
  while (played.has(shift(last, -days))) days++;
  return days;
}

/**
 * Calls back whenever the date changes. A timer set for midnight would miss a sleep, a flight and a change of the clock.
 * @param {() => void} onNewDay
 */
export function watchDate(onNewDay) {
  let known = today();
  setInterval(() => {
    if (known === today()) return;
    known = today();
    onNewDay();
  }, 1000);
}
