// Dates and streaks, with no browser.

import { expect, test } from "@playwright/test";
import {
  dayOf,
  isDate,
  longestStreak,
  monthOf,
  monthStart,
  shift,
  streak,
  weekOf,
} from "../../www/workspace/calendar.ts";

test("days are counted one by one through summer time, a new year and a leap day", () => {
  const dates = Array.from({ length: 800 }, (_, day) => shift("2026-01-01", day));
  expect(dates.map(dayOf)).toEqual([...dates.keys()]);
  expect([dates[87], dates[365], dates[789]]).toEqual(["2026-03-29", "2027-01-01", "2028-02-29"]);
});

test("only a day of the calendar is a date", () => {
  const wrong = ["", "2026-02-29", "2026-04-31", "2026-13-01", "2026-00-10", "2026-1-5", "20260105", "2026-01-05T12"];
  expect([...wrong, "2028-02-29"].filter(isDate)).toEqual(["2028-02-29"]);
});

test("a week runs from Monday to Sunday", () => {
  for (const date of ["2026-12-28", "2027-01-01", "2027-01-03"])
    expect([weekOf(date)[0], weekOf(date)[6]]).toEqual(["2026-12-28", "2027-01-03"]);
});

test("a streak lasts until a whole day has been missed", () => {
  const played = ["2026-03-26", "2026-03-28", "2026-03-29", "2026-03-30"];
  expect(["29", "30", "31"].map((day) => streak(played, `2026-03-${day}`))).toEqual([2, 3, 3]);
  expect(streak(played, "2026-04-01")).toBe(0);
});

test("the longest streak may lie anywhere, and the dates come in any order", () => {
  expect(longestStreak([])).toBe(0);
  expect(longestStreak(["2027-01-01", "2027-01-05", "2026-12-30", "2026-12-31", "2027-01-04"])).toBe(3);
});

test("a month has its own days, and a neighbor across a new year", () => {
  expect(["2026-02-14", "2028-02-01", "2026-12-31"].map((date) => monthOf(date).length)).toEqual([28, 29, 31]);
  expect([monthStart("2026-12-31", 1), monthStart("2027-01-31", -1)]).toEqual(["2027-01-01", "2026-12-01"]);
});
