// The connection to IndexedDB.
//
// `read` and `write` never fail: storage that is full, damaged or forbidden reads as empty, and the page is told.
// A backup has to know of a failure, so `readAll` and `updateAll` reject.

import { emit } from "../page/events.ts";
import { reportSaving, retrySaving } from "../page/saving.ts";

const VERSION = 1;
/** Milliseconds that the page waits for a database that neither opens nor refuses. It may still open later. */
const PATIENCE = 3000;

export const STORES = ["drafts", "progress"] as const;
export type StoreName = (typeof STORES)[number];

let connection: Promise<IDBDatabase> | undefined;
/** The latest write of each thing, while it is under way. An earlier one must not be tried again after it. */
const writing: Map<unknown, unknown> = new Map();

/** A connection that fails or closes is made again at the next use. */
function connect(): Promise<IDBDatabase> {
  connection ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open("peelback", VERSION);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name, { keyPath: "id" });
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

async function begin(name: StoreName | StoreName[], mode: IDBTransactionMode) {
  const tried = connect();
  const database = await tried;
  try {
    return database.transaction(name, mode);
  } catch {
    if (connection === tried) connection = undefined;
    return (await connect()).transaction(name, mode);
  }
}

const completionOf = (transaction: IDBTransaction) =>
  new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));

/** @returns The request's result, once the transaction is safe. */
async function transact<T>(
  name: StoreName,
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const transaction = await begin(name, mode);
  const request = act(transaction.objectStore(name));
  await completionOf(transaction);
  return request.result;
}

export const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * The newest first.
 * @param prefix Of the ids.
 */
export async function read<Stored extends { updated?: number }>(name: StoreName, prefix = "") {
  let timer = 0;
  const late = new Promise<void>((resolve) => {
    timer = window.setTimeout(() => resolve(reportSaving("connection", false)), PATIENCE);
  });
  await Promise.race([connect().catch(() => {}), late]).finally(() => clearTimeout(timer));
  const all = transact(name, "readonly", (store) => store.getAll(startingWith(prefix)));
  const records: Stored[] = (await Promise.race([all.catch(() => []), late])) ?? [];
  return records.sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));
}

/** @param what Stands for the thing that is written. */
export async function write(
  name: StoreName,
  what: unknown,
  act: (store: IDBObjectStore) => IDBRequest,
  done?: () => void,
) {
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

export const readAll = <Stored>(name: StoreName) => transact<Stored[]>(name, "readonly", (store) => store.getAll());

/** Gives `update` all the records of each store, and saves those that it returns. Either all are saved or none. */
export async function updateAll<Stored>(update: (name: StoreName, records: Stored[]) => Stored[]) {
  const transaction = await begin([...STORES], "readwrite");
  for (const name of STORES) {
    const store = transaction.objectStore(name);
    const request = store.getAll();
    request.onsuccess = () => {
      for (const record of update(name, request.result)) store.put(record);
    };
  }
  await completionOf(transaction);
}
