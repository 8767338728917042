// The puzzles that the core makes, and that an address only names: `#daily&date=…` and `#endless&grade=…&number=…`.

import { run } from "../core/jobs.js";
import { language, say } from "../page/page.js";
import { optionsOf } from "./address.js";
import { dayOf, FIRST, isDate, nameDate, shift, today } from "./calendar.js";
import { isSame } from "./open-puzzle.js";
import { awards } from "./store.js";

/** @typedef {import("#types").Grade} Grade */

/**
 * One such puzzle. It has either a date or a number.
 * @typedef {object} Issue
 * @property {string} address What follows `#`, in full, so that it means the same on any day.
 * @property {Grade} grade
 * @property {string} [date]
 * @property {boolean} [isOnTime] Whether it was opened on its own day. Finishing it after midnight still counts then.
 * @property {number} [number]
 */

/** @type {Grade[]} */
export const GRADES = ["easy", "medium", "hard"];
const LAST_NUMBER = 999_999_999;

/** @param {string} text */
const quoted = (text) => (text.length > 32 ? `${text.slice(0, 32)}…` : text);

/** Whether an address names such a puzzle. @param {string} address */
export const isSeries = (address) => /^(daily|endless)(?![\w-])/i.test(address);

/** @param {string | null} wanted */
async function daily(wanted) {
  const date = wanted ?? today();
  if (!isDate(date)) throw { kind: "series.bad-date", found: quoted(date), example: FIRST };
  if (date < FIRST) throw { kind: "series.too-early", date, first: FIRST };
  if (date > today()) throw { kind: "series.too-late", date, today: today() };
  const { puzzle, grade } = await run("daily", [dayOf(date)]);
  return { puzzle, issue: { address: `daily&date=${date}`, grade, date, isOnTime: date === today() } };
}

/** The date of a daily puzzle of the last week, however it was opened. @param {Uint8Array} picture A packed puzzle. */
export async function recentDateOf(picture) {
  const week = Array.from({ length: 7 }, (_, days) => shift(today(), -days));
  for (const date of week.filter((date) => date >= FIRST)) if (isSame((await daily(date)).puzzle, picture)) return date;
  return undefined;
}

/** The number of the reader's own next puzzle of a grade. @param {Grade} grade */
export const nextNumber = async (grade) => (((await awards("endless:"))[grade]?.number ?? 0) % LAST_NUMBER) + 1;

/** Without a number, it is the one after the reader's last. @param {string} name @param {string | null} wanted */
async function endless(name, wanted) {
  const grade = GRADES.find((grade) => grade === name.toLowerCase());
  if (!grade) throw { kind: "series.bad-grade", found: quoted(name) };
  const number = wanted === null ? await nextNumber(grade) : Number(wanted);
  if (!Number.isInteger(number) || number < 1 || number > LAST_NUMBER)
    throw { kind: "series.bad-number", found: quoted(`${wanted}`), limit: LAST_NUMBER };
  const { puzzle } = await run("endless", [grade, number]);
  return { puzzle, issue: { address: `endless&grade=${grade}&number=${number}`, grade, number } };
}

/** Rejects with a message if the address is wrong. @param {string} address @returns {Promise<{ puzzle: Uint8Array, issue: Issue }>} */
export function make(address) {
  const options = optionsOf(address);
  return /^daily/i.test(address)
    ? daily(options.get("date"))
    : endless(options.get("grade") ?? "easy", options.get("number"));
}

/** "Daily, Tue, Dec 29", or "Hard no. 12". @param {string} address That of an issue. */
export function nameIssue(address) {
  const { date = "", grade, number } = Object.fromEntries(optionsOf(address));
  if (!isDate(date)) return say("series.numbered", { grade: say(`series.grade-${grade}`), number });
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return say("series.dated", {
    date: nameDate(date, language(), { weekday: "short", year, month: "short", day: "numeric" }),
  });
}

/** The address of the puzzle to go on with. @param {Issue} issue */
export const after = ({ grade, number }) =>
  `endless&grade=${grade}${number ? `&number=${(number % LAST_NUMBER) + 1}` : ""}`;
