// The puzzles that the core makes, and that an address only names: `#daily&date=…` and `#endless&grade=…&number=…`.

import type { Grade } from "#types";
import { run } from "../core/jobs.ts";
import { language, say } from "../page/page.ts";
import { optionsOf } from "./address.ts";
import { dayOf, FIRST, isDate, nameDate, shift, today } from "./calendar.ts";
import { isSame } from "./open-puzzle.ts";
import { awards } from "./store.ts";

/** One such puzzle. It has either a date or a number. */
export interface SeriesPuzzle {
  /** What follows `#`, in full, so that it means the same on any day. */
  address: string;
  grade: Grade;
  date?: string;
  /** Whether it was opened on its own day. Finishing it after midnight still counts then. */
  isOnTime?: boolean;
  number?: number;
}

export const GRADES: Grade[] = ["easy", "medium", "hard"];
const LAST_NUMBER = 999_999_999;

const quoted = (text: string) => (text.length > 32 ? `${text.slice(0, 32)}…` : text);

/** Whether an address names such a puzzle. */
export const isSeries = (address: string) => /^(daily|endless)(?![\w-])/i.test(address);

async function daily(wanted: string | null) {
  const date = wanted ?? today();
  if (!isDate(date)) throw { kind: "series.bad-date", found: quoted(date), example: FIRST };
  if (date < FIRST) throw { kind: "series.too-early", date, first: FIRST };
  if (date > today()) throw { kind: "series.too-late", date, today: today() };
  const { puzzle, grade } = await run("daily", [dayOf(date)]);
  return { puzzle, series: { address: `daily&date=${date}`, grade, date, isOnTime: date === today() } };
}

/**
 * The date of a daily puzzle of the last week, however it was opened.
 * @param picture A packed puzzle.
 */
export async function recentDateOf(picture: Uint8Array) {
  const week = Array.from({ length: 7 }, (_, days) => shift(today(), -days));
  for (const date of week.filter((date) => date >= FIRST)) if (isSame((await daily(date)).puzzle, picture)) return date;
  return undefined;
}

/** The number of the reader's own next puzzle of a grade. */
export const nextNumber = async (grade: Grade) => (((await awards("endless:"))[grade]?.number ?? 0) % LAST_NUMBER) + 1;

/** Without a number, it is the one after the reader's last. */
async function endless(name: string, wanted: string | null) {
  const grade = GRADES.find((grade) => grade === name.toLowerCase());
  if (!grade) throw { kind: "series.bad-grade", found: quoted(name) };
  const number = wanted === null ? await nextNumber(grade) : Number(wanted);
  if (!Number.isInteger(number) || number < 1 || number > LAST_NUMBER)
    throw { kind: "series.bad-number", found: quoted(`${wanted}`), limit: LAST_NUMBER };
  const { puzzle } = await run("endless", [grade, number]);
  return { puzzle, series: { address: `endless&grade=${grade}&number=${number}`, grade, number } };
}

/** Rejects with a message if the address is wrong. */
export function make(address: string): Promise<{ puzzle: Uint8Array; series: SeriesPuzzle }> {
  const options = optionsOf(address);
  return /^daily/i.test(address)
    ? daily(options.get("date"))
    : endless(options.get("grade") ?? "easy", options.get("number"));
}

/**
 * "Daily, Tue, Dec 29", or "Hard no. 12".
 * @param address That of an series.
 */
export function nameSeriesPuzzle(address: string) {
  const { date = "", grade, number } = Object.fromEntries(optionsOf(address));
  if (!isDate(date)) return say("series.numbered", { grade: say(`series.grade-${grade}`), number });
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return say("series.dated", {
    date: nameDate(date, language(), { weekday: "short", year, month: "short", day: "numeric" }),
  });
}

/** The address of the puzzle to go on with. */
export const after = ({ grade, number }: SeriesPuzzle) =>
  `endless&grade=${grade}${number ? `&number=${(number % LAST_NUMBER) + 1}` : ""}`;
