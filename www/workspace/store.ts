// Drafts, games and what those have earned, in IndexedDB. See docs/storage.md.

import { emit } from "../page/events.ts";
import { retrySaving } from "../page/saving.ts";
import type { Case } from "./case-list.ts";
import { read, type StoreName, startingWith, write } from "./database.ts";

/** Each is only for the history entries of one paste. */
const MOST_CASE_LISTS = 20;

export type SavedRecord = {
  id: string;
  code: string;
  rules?: string;
  address?: string;
  cases?: Case[];
  updated?: number;
};

export type Award = { isPerfect?: boolean; isOnTime?: boolean; number?: number };

/** Where a drawing or a game is saved, and the code that this tab last saw there. */
export type RecordRef = { id: string; saved?: string };

let hasAskedToPersist = false;

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Saves over an earlier version. If what is there is not what this tab last saw, both are kept.
 * @param ref It follows the record.
 * @param otherId An id to move to in that case.
 */
export function save(name: StoreName, ref: RecordRef, otherId: string, record: Omit<SavedRecord, "id">) {
  // Without this, the browser may evict the site's data when it needs room. It may ask the reader first.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
  function put(store: IDBObjectStore) {
    const request = store.get(ref.id);
    request.onsuccess = () => {
      if (request.result && request.result.code !== ref.saved) ref.id = otherId;
      store.put({ ...record, id: ref.id, updated: Date.now() });
    };
    return request;
  }
  return write(name, ref, put, () => (ref.saved = record.code));
}

export const remove = (name: StoreName, id: string) => write(name, id, (store) => store.delete(id)).then(retrySaving);

/**
 * Keeps the cases of a pasted input, and forgets the oldest such lists.
 * @param id It starts with the time, so that the lists sort by age.
 */
export function saveCases(id: string, cases: Case[]) {
  function put(store: IDBObjectStore) {
    const request = store.getAllKeys(startingWith("cases:"));
    request.onsuccess = () => {
      for (const old of request.result.slice(0, 1 - MOST_CASE_LISTS)) store.delete(old);
      store.put({ id: `cases:${id}`, cases });
    };
    return request;
  }
  return write("progress", cases, put);
}

export const savedCases = async (id: string) => (await read<SavedRecord>("progress", `cases:${id}`))[0]?.cases;

export const savedDrafts = () => read<SavedRecord>("drafts");

/** @param prefix `paint:` or `peel:`, and the code of a puzzle for its games alone. */
export const savedGames = (prefix: string) => read<SavedRecord>("progress", prefix);

/** Notes that a puzzle has been finished. Each field only ever rises, so tabs cannot undo each other's work. */
export function award(id: string, earned: Award) {
  function put(store: IDBObjectStore) {
    const request = store.get(id);
    request.onsuccess = () => {
      const better = Object.entries(earned).filter(([name, value]) => value > (request.result?.[name] ?? 0));
      store.put({ ...request.result, ...Object.fromEntries(better), id });
    };
    return request;
  }
  return write("progress", earned, put, () => emit("award"));
}

/** @returns By what follows it in their ids. */
export async function awards(prefix: string): Promise<Record<string, Award | undefined>> {
  const records = await read<SavedRecord>("progress", prefix);
  return Object.fromEntries(records.map((record) => [record.id.slice(prefix.length), record as Award]));
}
