export const home = "/hairpin";

const largestDroppedMb = 16;

/** @returns {Promise<boolean>} Whether this is the only tab with the game, until it closes. */
function claimFolder() {
  // Pages that are not served securely have no locks.
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((settle) => {
    // A page that is reloaded can start before its old self has let go.
    const patience = new AbortController();
    setTimeout(() => patience.abort(), 1000);
    navigator.locks
      .request(home, { signal: patience.signal }, () => new Promise(() => settle(true)))
      .catch(() => settle(false));
  });
}

/** The player's folder, kept in IndexedDB, and the files that go in and out of the page. */
export class Folder {
  /**
   * @param {import("./engine.js").Engine} engine
   * @param {(text: string) => void} tell
   */
  constructor(engine, tell) {
    this.engine = engine;
    this.tell = tell;
    this.dropped = "";
    this.saves = false;
    this.waiting = false;
    this.saving = Promise.resolve();
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer && event.dataTransfer.files[0];
      if (file) this.accept(file).catch(() => tell(`${file.name} cannot be read.`));
    });
  }

  async load() {
    const { FS, IDBFS } = this.engine;
    FS.mkdirTree(home);
    FS.mount(IDBFS, {}, home);
    // Each tab writes its whole folder, so a second would undo the first.
    const alone = await claimFolder();
    if (!alone) this.tell("Hairpin is open in another tab, so this one saves nothing.");
    this.saves = (await this.synchronise(true)) && alone;
  }

  /** All that a frame changes is written together, after it. */
  save() {
    if (!this.saves || this.waiting) return;
    this.waiting = true;
    this.saving = this.saving.then(async () => {
      this.waiting = false;
      await this.synchronise(false);
    });
  }

  /**
   * @param {boolean} load
   * @returns {Promise<boolean>} Whether it worked.
   */
  synchronise(load) {
    return new Promise((settle) =>
      this.engine.FS.syncfs(load, (error) => {
        if (error) this.tell(`This browser does not let the game save: ${error.message}`);
        settle(!error);
      }),
    );
  }

  /** @param {File} file */
  async accept(file) {
    if (file.size > largestDroppedMb * 2 ** 20) {
      this.tell(`${file.name} is larger than ${largestDroppedMb} MB.`);
      return;
    }
    const path = `/tmp/${file.name.replace(/\//g, "-")}`;
    this.engine.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    this.dropped = path;
  }

  /** @returns {string} The path of a file that was dropped since the last call, or nothing. */
  takeDropped() {
    const { dropped } = this;
    this.dropped = "";
    return dropped;
  }

  /** @param {string} path */
  download(path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.engine.FS.readFile(path)]));
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60 * 1000);
  }
}
