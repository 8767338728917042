// The puzzles in www/gallery.

import entries from "#gallery";
import { run } from "../core/jobs.js";

/**
 * @typedef {object} Entry
 * @property {string} id The name of its file, and of its title in the locales.
 * @property {import("#types").Rules} rules
 * @property {number | null} par The fewest moves, or null if it is impossible.
 * @property {string} text
 */

export { entries };

const STARTERS = { bichrome: "heart", bigbrush: "mushroom", stamp: "sailboat", triminoes: "weave" };

/** @param {Entry} entry */
export const puzzleOf = async ({ text, rules }) => (await run("parse", [text, rules, null]))[0];

/** The picture that a rule set opens with. @param {import("#types").Rules} rules */
export const starter = (rules) => puzzleOf(/** @type {Entry} */ (entries.find(({ id }) => id === STARTERS[rules])));

/**
 * The link that plays an entry. Painting a long plan forward is too hard to be fun, and painting an impossible
 * picture teaches nothing, so those are peeled.
 * @param {Entry} entry
 */
export async function fragmentOf(entry) {
  const mode = entry.par === null || entry.par > 12 ? "play-peel" : "play-paint";
  return `${await run("encode", [await puzzleOf(entry), null])}&mode=${mode}&gallery=${entry.id}${entry.par === null ? "&exercise" : ""}`;
}
