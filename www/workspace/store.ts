// Drafts, games and what those have earned, in IndexedDB. See docs/storage.md.
//
// No call here ever fails: storage that is full, damaged or forbidden reads as empty, and the page is told.

import { emit } from "../page/events.ts";
import { reportSaving, retrySaving } from "../page/saving.ts";
import type { Case } from "./case-list.ts";

const VERSION = 1;
/** Milliseconds that the page waits for a database that neither opens nor refuses. It may still open later. */
const PATIENCE = 3000;
/** Each is only for the history entries of one paste. */
const MOST_CASE_LISTS = 20;

export type StoreName = "drafts" | "progress";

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

let connection: Promise<IDBDatabase> | undefined;
/** The latest write of each thing, while it is under way. An earlier one must not be tried again after it. */
const writing: Map<unknown, unknown> = new Map();
let hasAskedToPersist = false;

/** A connection that fails or closes is made again at the next use. */
function connect(): Promise<IDBDatabase> {
  connection ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open("peelback", VERSION);
    request.onupgradeneeded = () => {
      for (const name of ["drafts", "progress"]) request.result.createObjectStore(name, { keyPath: "id" });
    };
    request.onsuccess = () => {
      // A newer release in another tab may need to upgrade the database.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
      reportSaving("connection", true);
      emit("connected");
      retrySaving();
    };
    request.onerror = reject;
  }).catch((error) => {
    connection = undefined;
    reportSaving("connection", false);
    throw error;
  });
  return connection;
}

async function begin(name: StoreName, mode: IDBTransactionMode) {
  const tried = connect();
  const database = await tried;
  try {
    return database.transaction(name, mode);
  } catch {
    if (connection === tried) connection = undefined;
    return (await connect()).transaction(name, mode);
  }
}

/** @returns The request's result, once the transaction is safe. */
async function transact<T>(
  name: StoreName,
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const transaction = await begin(name, mode);
  const request = act(transaction.objectStore(name));
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  return request.result;
}

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * The newest first.
 * @param prefix Of the ids.
 */
async function read(name: StoreName, prefix: string = ""): Promise<SavedRecord[]> {
  let timer = 0;
  const late = new Promise<void>((resolve) => {
    timer = window.setTimeout(() => resolve(reportSaving("connection", false)), PATIENCE);
  });
  await Promise.race([connect().catch(() => {}), late]).finally(() => clearTimeout(timer));
  const all = transact(name, "readonly", (store) => store.getAll(startingWith(prefix)));
  const records: SavedRecord[] = (await Promise.race([all.catch(() => []), late])) ?? [];
  return records.sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));
}

/** @param what Stands for the thing that is written. */
async function write(name: StoreName, what: unknown, act: (store: IDBObjectStore) => IDBRequest, done?: () => void) {
  writing.set(what, act);
  const isSaved = await transact(name, "readwrite", act).then(
    () => true,
    () => false,
  );
  if (isSaved) done?.();
  if (writing.get(what) !== act) return;
  writing.delete(what);
  reportSaving(what, isSaved, () => writing.has(what) || write(name, what, act, done));
}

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

export const savedCases = async (id: string) => (await read("progress", `cases:${id}`))[0]?.cases;

export const savedDrafts = () => read("drafts");

/** @param prefix `paint:` or `peel:`, and the code of a puzzle for its games alone. */
export const savedGames = (prefix: string) => read("progress", prefix);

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
  const records = await read("progress", prefix);
  return Object.fromEntries(records.map((record) => [record.id.slice(prefix.length), record as Award]));
}
