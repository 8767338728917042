// Drafts, games, sets and what has been earned, in IndexedDB. See docs/storage.md.

import { emit } from "../page/events.ts";
import { retrySaving } from "../page/saving.ts";
import { read, type StoreName, startingWith, write } from "./database.ts";

export type SavedRecord = {
  id: string;
  code: string;
  rules?: string;
  address?: string;
  updated?: number;
};

export type Award = {
  isPerfect?: boolean;
  isOnTime?: boolean;
  number?: number;
  /** The player's shortest finish of a puzzle in a set. It is what gets handed in. */
  best?: { code: string; moves: number };
};

/** Where a drawing or a game is saved, and the code that this tab last saw there. */
export type RecordRef = { id: string; saved?: string };

let hasAskedToPersist = false;
/** Awards that storage has not taken yet. They count meanwhile, so that a set can be handed in without storage. */
const unsavedAwards = new Map<string, Award>();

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

/** Saves records that never change, such as hand-ins, in one write. */
export async function addRecords(records: SavedRecord[]) {
  function put(store: IDBObjectStore) {
    for (const record of records) store.put(record);
    return store.count();
  }
  await write("progress", records, put);
}

export const remove = (name: StoreName, id: string) => write(name, id, (store) => store.delete(id)).then(retrySaving);

/** Deletes the records whose ids start with `prefix`, apart from the `kept` that sort last. */
export function removeAll(prefix: string, kept = 0) {
  function prune(store: IDBObjectStore) {
    const request = store.getAllKeys(startingWith(prefix));
    request.onsuccess = () => {
      for (const id of request.result.reverse().slice(kept)) store.delete(id);
    };
    return request;
  }
  return write("progress", prefix, prune);
}

export const savedDrafts = () => read<SavedRecord>("drafts");

/** The games, sets or hand-ins whose ids start with `prefix`. */
export const savedProgress = (prefix: string) => read<SavedRecord>("progress", prefix);

/** Each field only ever improves, so neither another tab nor a backup can undo what has been earned. */
export function mergeAwards(own: Award | undefined, { best, ...earned }: Award): Award {
  const higher = Object.entries(earned).filter(([name, value]) => value > (own?.[name as keyof typeof earned] ?? 0));
  const isShorter = best && best.moves < (own?.best?.moves ?? Infinity);
  return { ...own, ...Object.fromEntries(higher), ...(isShorter && { best }) };
}

/** Notes that a puzzle has been finished. */
export function award(id: string, earned: Award) {
  const unsaved = mergeAwards(unsavedAwards.get(id), earned);
  unsavedAwards.set(id, unsaved);
  function put(store: IDBObjectStore) {
    const request = store.get(id);
    request.onsuccess = () => store.put({ ...mergeAwards(request.result, unsaved), id });
    return request;
  }
  function done() {
    if (unsavedAwards.get(id) === unsaved) unsavedAwards.delete(id);
    emit("award");
  }
  return write("progress", earned, put, done);
}

/** @returns By what follows it in their ids. */
export async function awards(prefix: string): Promise<Record<string, Award | undefined>> {
  const unsaved = [...unsavedAwards].filter(([id]) => id.startsWith(prefix));
  const all = new Map(
    (await read<Award & SavedRecord>("progress", prefix)).map((record): [string, Award] => [record.id, record]),
  );
  for (const [id, earned] of unsaved) all.set(id, mergeAwards(all.get(id), earned));
  return Object.fromEntries([...all].map(([id, earned]) => [id.slice(prefix.length), earned]));
}
