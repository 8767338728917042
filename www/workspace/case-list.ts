// The cases of a pasted input, and how they outlast a reload.

import { warnOnLeavingUntil } from "../page/saving.ts";
import type { RecordRef } from "./store.ts";
import { newId, saveCases, savedCases } from "./store.ts";

/** A case with a title has a draft of its own. */
export type Case = { puzzle: Uint8Array; input: number; draft?: RecordRef };

/** The cases, and which of them is on the board. */
export type CaseList = { cases: Case[]; index: number };

/** A list as a history entry holds it. A long list is in the database, under an id. */
export type StoredCaseList = { cases: Case[] | string; index: number };

/** More bytes of cases than this are not copied into the history entry at each step. */
const LARGEST_COPY = 100_000;

/** The lists that are in the database. */
const ids: WeakMap<Case[], string> = new WeakMap();

export function storeCaseList({ cases, index }: CaseList): StoredCaseList {
  if (!ids.has(cases) && cases.reduce((sum, { puzzle }) => sum + puzzle.length, 0) > LARGEST_COPY) {
    const id = `${Date.now()}:${newId()}`;
    ids.set(cases, id);
    warnOnLeavingUntil(saveCases(id, cases));
  }
  return { cases: ids.get(cases) ?? cases, index };
}

/** Nothing, if the database no longer has the list. */
export async function restoreCaseList({ cases: id, index }: StoredCaseList): Promise<CaseList | undefined> {
  if (typeof id !== "string") return { cases: id, index };
  const cases = await savedCases(id);
  if (cases) ids.set(cases, id);
  return cases && { cases, index };
}

/** Changes the case that is on the board. */
export function updateCase({ cases, index }: CaseList, changes: Partial<Case>) {
  Object.assign(cases[index], changes);
  const id = ids.get(cases);
  if (id) saveCases(id, cases);
}
