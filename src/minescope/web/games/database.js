// The browser's database of games and drills. docs/records.md describes what it holds.

const NAME = "minescope";
const VERSION = 1;
const STORES = /** @type {const} */ (["entries", "records", "drills", "deleted"]);

const FULL = "This browser’s storage is full, so no more games can be kept. Those already kept are safe. Export them, and delete some to make room.";
const NEWER = "Your games were stored by a newer minescope. Reload the page to see them.";
const UNUSABLE = "This browser’s storage is switched off or damaged, so games cannot be kept. You can play on.";

/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

/** Its message is fit to show. */
export class StorageFault extends Error {}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * Does all of the work or, after any fault or crash, none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work It may wait only for `result`.
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const begun = (transaction = (await (opened ??= open())).transaction(STORES, mode));
    const stores = /** @type {Stores} */ (Object.fromEntries(STORES.map((name) => [name, begun.objectStore(name)])));
    const ended = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const [outcome] = await Promise.all([(async () => work(stores))(), ended]);
    return outcome;
  } catch (cause) {
    if (!transaction) opened = undefined;
    try {
      transaction?.abort();
    } catch {
      // It has been aborted already.
    }
    const { name } = transaction?.error ?? Object(cause);
    throw new StorageFault(name === "QuotaExceededError" ? FULL : name === "VersionError" ? NEWER : UNUSABLE, { cause });
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    const [entries, , drills] = STORES.map((name) => request.result.createObjectStore(name, { keyPath: "id" }));
    entries.createIndex("ms", "ms");
    drills.createIndex("due", "due");
    drills.createIndex("game", "game");
  };
  const database = await result(request);
  // An open connection would keep a newer release, in another tab, from upgrading.
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = undefined;
  };
  return database;
}
