// The cases of a pasted input, and how they outlast a reload.

import { holdUntil } from "../page/page.js";
import { newId, saveCases, savedCases } from "./store.js";

/** A case with a title has a draft of its own. @typedef {{ puzzle: Uint8Array, input: number, draft?: import("./store.js").Place }} Case */
/** The cases, and which of them is on the board. @typedef {{ cases: Case[], index: number }} Batch */
/** A batch as a history entry holds it. A long list is in the database, under an id. @typedef {{ cases: Case[] | string, index: number }} StoredBatch */

/** More bytes of cases than this are not copied into the history entry at each step. */
const LARGEST_COPY = 100_000;

/** The lists that are in the database. @type {WeakMap<Case[], string>} */
const ids = new WeakMap();

/** @param {Batch} batch @returns {StoredBatch} */
export function storeBatch({ cases, index }) {
  if (!ids.has(cases) && cases.reduce((sum, { puzzle }) => sum + puzzle.length, 0) > LARGEST_COPY) {
    const id = `${Date.now()}:${newId()}`;
    ids.set(cases, id);
    holdUntil(saveCases(id, cases));
  }
  return { cases: ids.get(cases) ?? cases, index };
}

/** Nothing, if the database no longer has the list. @param {StoredBatch} stored @returns {Promise<Batch | undefined>} */
export async function restoreBatch({ cases: id, index }) {
  if (typeof id !== "string") return { cases: id, index };
  const cases = await savedCases(id);
  if (cases) ids.set(cases, id);
  return cases && { cases, index };
}

/** Changes the case that is on the board. @param {Batch} batch @param {Partial<Case>} changes */
export function updateCase({ cases, index }, changes) {
  Object.assign(cases[index], changes);
  const id = ids.get(cases);
  if (id) saveCases(id, cases);
}
