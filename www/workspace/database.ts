// The connection to IndexedDB.
//
// `read` and `write` never fail: storage that is full, damaged or forbidden reads as empty, and the page is told.

import { emit } from "../page/events.ts";
import { reportSaving, retrySaving } from "../page/saving.ts";

const VERSION = 1;
/** Milliseconds that the page waits for a database that neither opens nor refuses. It may still open later. */
const PATIENCE = 3000;

export type StoreName = "drafts" | "progress";

let connection: Promise<IDBDatabase> | undefined;
/** The latest write of each thing, while it is under way. An earlier one must not be tried again after it. */
const writing: Map<unknown, unknown> = new Map();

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
