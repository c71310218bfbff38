import { mountOf } from "./mounts.js";
import { resultOf } from "./storage.js";

const storeName = "discs";

/** Stores the discs that the game's settings name in IndexedDB, and mounts them on the next visit. */
export class RememberedDiscs {
  /**
   * @param {import("./mounts.js").Mounts} mounts
   * @param {(text: string) => void} showMessage
   */
  constructor(mounts, showMessage) {
    this.mounts = mounts;
    this.showMessage = showMessage;
    /** @type {IDBDatabase | undefined} */
    this.database = undefined;
    /** @type {Set<string>} These are the mounted folders that were in use when last told. */
    this.used = new Set();
  }

  async load() {
    const opening = indexedDB.open("hairpin-discs", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
    this.database = await resultOf(opening);
    const store = this.database.transaction(storeName).objectStore(storeName);
    const [folders, discs] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    folders.forEach((folder, index) => this.mounts.add(discs[index], String(folder)));
    this.used = new Set(folders.map(String));
  }

  /** @param {string[]} paths These are the discs in the game's settings. */
  follow(paths) {
    const before = this.used;
    this.used = new Set(paths.map(mountOf));
    for (const folder of before) {
      if (!this.used.has(folder)) this.change((store) => store.delete(folder)).catch(console.info);
    }
    for (const folder of this.used) {
      const entries = this.mounts.folders.get(folder);
      if (before.has(folder) || !entries) continue;
      this.change((store) => store.put(entries, folder)).then(
        () => this.showMessage("This browser will remember your disc."),
        () => this.showMessage("This browser cannot store your disc, so choose it again on your next visit."),
      );
    }
  }

  /** @param {(store: IDBObjectStore) => void} edit */
  async change(edit) {
    if (!this.database) throw new Error("there is no database");
    const transaction = this.database.transaction(storeName, "readwrite");
    edit(transaction.objectStore(storeName));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
