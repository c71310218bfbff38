// The player's files are stored in IndexedDB, behind a write-ahead log in localStorage. The game must
// know at once whether a save is safe, but IndexedDB is asynchronous and a reload can abort its
// transactions. localStorage is synchronous, but holds only about 5 MB.
//
// Top-level files (the settings and saves) also stay in the log after they are copied. Every tab
// reads them from there before it changes them, so no tab undoes another's change.

const logPrefix = "hairpin:";
// Files in folders may take this much of the log at once. The rest skip it, such as a car's model or
// most of an import of saves, so that there is always room for the top-level files.
const maxLoggedBytes = 2 * 2 ** 20;
// The layout is that of Emscripten's IDBFS, in which version 0.1.0 kept its files.
const databaseName = "/hairpin";
const databaseVersion = 21;
const storeName = "FILE_DATA";
const keyPrefix = "/hairpin/";

/**
 * A revision is one version of a file, and the last write wins. One with no bytes is a tombstone.
 * @typedef {{timeMs: number, bytes: Uint8Array | null}} Revision
 */

/** @param {Revision} revision */
function encode({ timeMs, bytes }) {
  return bytes ? `${timeMs} ${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}` : `${timeMs}`;
}

/**
 * @param {string} entry
 * @returns {Revision}
 */
function decode(entry) {
  const start = entry.indexOf(" ") + 1;
  const bytes = start > 0 ? Uint8Array.from(entry.slice(start), (letter) => letter.charCodeAt(0)) : null;
  return { timeMs: parseInt(entry, 10), bytes };
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class PageStorage {
  /** @param {(text: string) => void} showMessage It reports a write that fails after it has returned. */
  constructor(showMessage) {
    this.showMessage = showMessage;
    /** @type {Map<string, Revision>} */
    this.files = new Map();
    /** @type {Storage | undefined} */
    this.log = undefined;
    /** @type {IDBDatabase | undefined} */
    this.database = undefined;
    /** This counts the files in folders that are in the log and on their way to the database. */
    this.loggedBytes = 0;
  }

  /** Without the database's files, a save could replace progress that this tab has not seen. */
  get canSave() {
    return Boolean(this.log && this.database);
  }

  async load() {
    window.addEventListener("storage", ({ key, newValue }) => this.takeEntry(key, newValue));
    // The log is read first, because another tab may move an entry to the database meanwhile.
    const logged = await this.openLog().catch(console.info);
    await this.openDatabase().catch(console.info);
    if (!this.canSave) return;
    for (const name of logged || []) this.checkpoint(name).catch(console.info);
    // Otherwise a browser may clear the site's storage when it is short of space or long unused.
    if (navigator.storage && navigator.storage.persist) navigator.storage.persist().catch(console.info);
  }

  /** @returns {Promise<string[]>} It resolves to the names of the files in the log. */
  async openLog() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(logPrefix));
    for (const key of keys) this.takeEntry(key, localStorage.getItem(key));
    this.log = localStorage;
    return keys.map((key) => key.slice(logPrefix.length));
  }

  async openDatabase() {
    const opening = indexedDB.open(databaseName, databaseVersion);
    opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    const store = database.transaction(storeName).objectStore(storeName);
    const [keys, records] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    records.forEach(({ timestamp, contents }, index) => {
      const name = String(keys[index]).slice(keyPrefix.length);
      // IDBFS also stored a record for each folder, which has no contents.
      if (contents) this.takeRevision(name, { timeMs: Number(timestamp), bytes: new Uint8Array(contents) });
    });
    this.database = database;
  }

  /**
   * @param {string} name
   * @returns {Uint8Array | null}
   */
  read(name) {
    if (this.log) this.takeEntry(logPrefix + name, this.log.getItem(logPrefix + name));
    const revision = this.files.get(name);
    return revision ? revision.bytes : null;
  }

  /** @returns {string[]} */
  names() {
    return [...this.files].filter(([, { bytes }]) => bytes).map(([name]) => name);
  }

  /**
   * @param {string} name
   * @param {Uint8Array | null} bytes Null removes the file.
   * @returns {string} The result is the reason for a failure, or empty on success.
   */
  write(name, bytes) {
    if (!this.read(name) && !bytes) return "";
    // Timestamps must increase even if the system clock has been put back.
    const revision = { timeMs: Math.max(Date.now(), this.timeOf(name) + 1), bytes: bytes && bytes.slice() };
    if (!this.log || !this.canSave) {
      // A replay or a dropped stage can still be used until the page closes.
      if (name.includes("/")) this.files.set(name, revision);
      return "this browser does not let the game store anything";
    }
    const size = name.includes("/") && bytes ? bytes.length : 0;
    const skipsLog = this.loggedBytes + size > maxLoggedBytes;
    try {
      if (!skipsLog) this.log.setItem(logPrefix + name, encode(revision));
    } catch (error) {
      return "this browser has no room for it";
    }
    this.files.set(name, revision);
    const loggedSize = skipsLog ? 0 : size;
    this.loggedBytes += loggedSize;
    this.checkpoint(name)
      .catch((error) => {
        console.info(error);
        if (skipsLog)
          this.showMessage(`${name.split("/").pop()} could not be saved, and will be gone when this page closes.`);
      })
      .finally(() => (this.loggedBytes -= loggedSize));
    return "";
  }

  /** @param {string} name */
  timeOf(name) {
    const revision = this.files.get(name);
    return revision ? revision.timeMs : -Infinity;
  }

  /**
   * @param {string} name
   * @param {Revision} revision
   */
  takeRevision(name, revision) {
    if (revision.timeMs > this.timeOf(name)) this.files.set(name, revision);
  }

  /**
   * @param {string | null} key This localStorage key may belong to another page of the same origin.
   * @param {string | null} entry
   */
  takeEntry(key, entry) {
    if (!key || !entry || !key.startsWith(logPrefix)) return;
    const name = key.slice(logPrefix.length);
    if (parseInt(entry, 10) > this.timeOf(name)) this.files.set(name, decode(entry));
  }

  /**
   * Copies a file to the database. If that fails it stays in the log, for the next visit to copy.
   * @param {string} name
   */
  async checkpoint(name) {
    const { database, log } = this;
    const revision = this.files.get(name);
    if (!database || !log || !revision) return;
    const { timeMs, bytes } = revision;
    const transaction = database.transaction(storeName, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(storeName);
    const stored = store.get(keyPrefix + name);
    stored.onsuccess = () => {
      if (stored.result && Number(stored.result.timestamp) >= timeMs) return;
      if (bytes) store.put({ timestamp: new Date(timeMs), contents: bytes }, keyPrefix + name);
      else store.delete(keyPrefix + name);
    };
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const loggedMs = parseInt(log.getItem(logPrefix + name) || "", 10);
    if (name.includes("/") && loggedMs <= timeMs) log.removeItem(logPrefix + name);
  }
}
