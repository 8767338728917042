// The daily and the endless puzzles. The core makes them, so an address only has to name one.

import type { Grade } from "#types";
import { run } from "../core/jobs.ts";
import { language, say } from "../page/settings.ts";
import { areEqual } from "../ui/equal.ts";
import { dayOf, FIRST, isDate, nameDate, shift, today } from "./calendar.ts";
import { routeOf, type SeriesRoute } from "./route.ts";
import { awards } from "./store.ts";

/** Which daily or endless puzzle one is. It has either a date or a number. */
export interface SeriesPuzzle {
  /** What follows `#`, in full, so that it means the same on any day. */
  address: string;
  grade: Grade;
  date?: string;
  /** Whether it was opened on its own day. Finishing it after midnight still counts then. */
  isOnTime?: boolean;
  number?: number;
}

type Made = { puzzle: Uint8Array; series: SeriesPuzzle };

export const GRADES: Grade[] = ["easy", "medium", "hard"];
const LAST_NUMBER = 999_999_999;

const shortened = (text: string) => (text.length > 32 ? `${text.slice(0, 32)}…` : text);

export async function daily(date = today()): Promise<Made> {
  if (!isDate(date)) throw { kind: "series.bad-date", found: shortened(date), example: FIRST };
  if (date < FIRST) throw { kind: "series.too-early", date, first: FIRST };
  if (date > today()) throw { kind: "series.too-late", date, today: today() };
  const { puzzle, grade } = await run("daily", [dayOf(date)]);
  return { puzzle, series: { address: `daily&date=${date}`, grade, date, isOnTime: date === today() } };
}

/** The date of a packed puzzle, if it is a daily of the last week. */
export async function recentDateOf(picture: Uint8Array) {
  const week = Array.from({ length: 7 }, (_, days) => shift(today(), -days));
  for (const date of week.filter((date) => date >= FIRST)) {
    if (areEqual((await daily(date)).puzzle, picture)) return date;
  }
  return undefined;
}

/** The number of the user's own next puzzle of a grade. */
export const nextNumber = async (grade: Grade) => (((await awards("endless:"))[grade]?.number ?? 0) % LAST_NUMBER) + 1;

/** Without a number, it is the one after the user's last. */
async function endless(typedGrade = "easy", typedNumber?: string): Promise<Made> {
  const grade = GRADES.find((grade) => grade === typedGrade.toLowerCase());
  if (!grade) throw { kind: "series.bad-grade", found: shortened(typedGrade) };
  const number = typedNumber === undefined ? await nextNumber(grade) : Number(typedNumber);
  if (!Number.isInteger(number) || number < 1 || number > LAST_NUMBER) {
    throw { kind: "series.bad-number", found: shortened(`${typedNumber}`), limit: LAST_NUMBER };
  }
  const { puzzle } = await run("endless", [grade, number]);
  return { puzzle, series: { address: `endless&grade=${grade}&number=${number}`, grade, number } };
}

/** Rejects with a message if the route names no puzzle. */
export const makeSeriesPuzzle = (route: SeriesRoute) =>
  route.name === "daily" ? daily(route.date) : endless(route.grade, route.number);

/** Such as "Daily, Tue, Dec 29" or "Hard no. 12", from the address of a `SeriesPuzzle`. */
export function nameSeriesPuzzle(address: string) {
  const route = routeOf(address);
  if (route.name === "endless") {
    return say("series.numbered", { grade: say(`series.grade-${route.grade}`), number: route.number });
  }
  if (route.name !== "daily" || !route.date || !isDate(route.date)) return "";
  const year = route.date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const date = nameDate(route.date, language(), { weekday: "short", year, month: "short", day: "numeric" });
  return say("series.dated", { date });
}

/** The address of the puzzle to go on with. */
export const addressAfter = ({ grade, number }: SeriesPuzzle) =>
  `endless&grade=${grade}${number ? `&number=${(number % LAST_NUMBER) + 1}` : ""}`;
