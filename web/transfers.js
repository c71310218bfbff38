const maxFiles = 20000;

/** @typedef {import("./mounts.js").Entry} Entry */

/**
 * Adds the files in a dropped file or folder to `entries`, until there are too many.
 * @param {FileSystemEntry} dropped
 * @param {Entry[]} entries
 */
async function collect(dropped, entries) {
  if (entries.length > maxFiles) return;
  if (dropped.isFile) {
    const entry = /** @type {FileSystemFileEntry} */ (dropped);
    entries.push({ path: entry.fullPath.slice(1), file: await new Promise((done, fail) => entry.file(done, fail)) });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (dropped).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, entries);
  }
}

/** @param {File} file */
const entryOf = (file) => ({ path: file.webkitRelativePath || file.name.replace(/\//g, "-"), file });

/** @param {DataTransfer} transfer */
async function entriesIn(transfer) {
  // The items can be read only until the event's handler first waits.
  const items = Array.from(transfer.items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Entry[]} */
  const entries = [];
  for (const { entry, file } of items) {
    if (entry && entry.isDirectory) await collect(entry, entries);
    else if (file) entries.push(entryOf(file));
  }
  return entries;
}

/** Receives files and folders, by drag and drop or from a picker, and offers files as downloads. */
export class Transfers {
  /**
   * @param {import("./mounts.js").Mounts} mounts
   * @param {(text: string) => void} showMessage
   */
  constructor(mounts, showMessage) {
    this.mounts = mounts;
    this.showMessage = showMessage;
    /** @type {string[]} */
    this.dropped = [];
    this.pickers = ["pick-files", "pick-folder"].map(
      (id) => /** @type {HTMLInputElement} */ (document.getElementById(id)),
    );
    for (const picker of this.pickers) {
      picker.addEventListener("change", () => {
        this.accept(Array.from(picker.files || [], entryOf));
        // Otherwise choosing the same file again would be no change.
        picker.value = "";
      });
    }
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      if (!event.dataTransfer || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      entriesIn(event.dataTransfer)
        .then((entries) => this.accept(entries))
        .catch(() => showMessage("That could not be read."));
    });
  }

  /** @param {Entry[]} entries */
  accept(entries) {
    if (entries.length === 0) this.showMessage("There are no files in that.");
    else if (entries.length > maxFiles) this.showMessage(`That has over ${maxFiles} files. Choose a smaller folder.`);
    else this.dropped = this.mounts.add(entries);
  }

  /** @param {boolean} wantsFolder */
  pick(wantsFolder) {
    // A gamepad's button may not count as the gesture that a picker needs.
    if (navigator.userActivation && !navigator.userActivation.isActive)
      this.showMessage("To choose a file, click or tap that row.");
    else this.pickers[Number(wantsFolder)].click();
  }

  /** @returns {string[]} The result has the paths of what has arrived since the last call. */
  takeDropped() {
    return this.dropped.splice(0);
  }

  /**
   * @param {string} fileName
   * @param {Uint8Array} bytes
   */
  download(fileName, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = fileName;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60 * 1000);
  }
}
