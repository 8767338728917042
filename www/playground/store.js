// Drafts and progress, in IndexedDB. Puzzles are stored as link codes. See docs/storage.md.
//
// No call here ever fails: storage that is full, corrupt or forbidden reads as empty and raises the page's `unsaved`.

import { page } from "./page.js";

const VERSION = 1;
/** Milliseconds to wait for a database that neither opens nor refuses. */
const PATIENCE = 3000;

/** @typedef {{ id: string, rules: string, code: string, updated: number }} Draft */
/** @typedef {{ id: string, code?: string }} Progress */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("peelback", VERSION);
    request.onupgradeneeded = () => {
      for (const name of ["drafts", "progress"]) request.result.createObjectStore(name, { keyPath: "id" });
    };
    request.onsuccess = () => {
      // A newer release in another tab may need to upgrade the database.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = reject;
    setTimeout(reject, PATIENCE);
  });
}

/**
 * @template T
 * @param {"drafts" | "progress"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T | undefined>} The request's result, once the transaction is safe.
 */
async function transact(name, mode, act) {
  try {
    database ??= open();
    const transaction = (await database).transaction(name, mode);
    const request = act(transaction.objectStore(name));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return request.result;
  } catch {
    page.dispatchEvent(new Event("unsaved"));
    return undefined;
  }
}

/** The newest first. @returns {Promise<Draft[]>} */
export async function drafts() {
  const all = (await transact("drafts", "readonly", (store) => store.getAll())) ?? [];
  return all.sort((a, b) => b.updated - a.updated);
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Saves a drawing over its earlier version. If another tab has changed that since, both are kept.
 * @param {{ id: string, saved?: string }} place The draft's id and the code last saved there. Both are updated.
 * @param {string} rules
 * @param {string} code
 */
export async function saveDraft(place, rules, code) {
  const done = await transact("drafts", "readwrite", (store) => {
    const request = store.get(place.id);
    request.onsuccess = () => {
      if (request.result && request.result.code !== place.saved) place.id = newId();
      store.put({ id: place.id, rules, code, updated: Date.now() });
    };
    return store.count();
  });
  if (done !== undefined) place.saved = code;
}

/** @param {string} id */
export const deleteDraft = (id) => transact("drafts", "readwrite", (store) => store.delete(id));

/** @param {string} id @returns {Promise<Progress | undefined>} */
export const progress = (id) => transact("progress", "readonly", (store) => store.get(id));

/** @param {Progress} record */
export const saveProgress = (record) => transact("progress", "readwrite", (store) => store.put(record));

export const progressIds = async () => (await transact("progress", "readonly", (store) => store.getAllKeys())) ?? [];
