// The puzzles in www/gallery, in the order of the path.

import entries from "#gallery";
import { runHere } from "../core/jobs.js";
import { isSame } from "./open-puzzle.js";

/**
 * @typedef {object} Entry
 * @property {string} id The name of its file, and of its title in the locales.
 * @property {import("#types").Rules} rules
 * @property {number | null} par The fewest moves, or null if it is impossible.
 * @property {string} idea What its stretch of the path is about, as the locales name that.
 * @property {"paint" | "peel" | "riddle"} game Painting or peeling in par, or finding out whether it is possible.
 * @property {boolean} [starter] Whether its rule set opens with it.
 * @property {string} text
 */

export { entries };

export const ruleSets = () => runHere("ruleSets", []);

/** The rule set of this name, or else the one for a first visit. @param {string | undefined} wanted */
export async function rulesNamed(wanted) {
  const all = await ruleSets();
  return (all.find(({ name }) => name === wanted) ?? all.find(({ isDefault }) => isDefault) ?? all[0]).name;
}

/** @param {Entry} entry */
export const puzzleOf = async ({ text, rules }) => (await runHere("parse", [text, rules, null]))[0];

/** The entry that has a session's puzzle, however that was opened. @param {import("../player/session.js").Session} session */
export const identify = async (session) => (session.isLarge ? undefined : entryWith(session.board.picture()));

/** @param {Uint8Array} picture A packed puzzle. @returns {Promise<Entry | undefined>} */
export async function entryWith(picture) {
  const puzzles = await Promise.all(entries.map(puzzleOf));
  return entries[puzzles.findIndex((puzzle) => isSame(puzzle, picture))];
}

/** The picture that a rule set opens with. @param {import("#types").Rules} rules */
export const starter = (rules) =>
  puzzleOf(/** @type {Entry} */ (entries.find((entry) => entry.starter && entry.rules === rules)));

const GAMES = { paint: "mode=play-paint", peel: "mode=play-peel", riddle: "mode=play-peel&exercise" };

/** The link that plays an entry. @param {Entry} entry */
export const linkOf = async (entry) => `${await runHere("encode", [await puzzleOf(entry)])}&${GAMES[entry.game]}`;
