const largestDroppedMb = 16;

/** The files that go in and out of the page. */
export class Transfers {
  /**
   * @param {import("./engine.js").Engine} engine
   * @param {(text: string) => void} tell
   */
  constructor(engine, tell) {
    this.engine = engine;
    this.tell = tell;
    this.dropped = "";
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer && event.dataTransfer.files[0];
      if (file) this.accept(file).catch(() => tell(`${file.name} cannot be read.`));
    });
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

  /**
   * @param {string} path
   * @param {Uint8Array | null} bytes
   */
  download(path, bytes) {
    if (!bytes) {
      this.tell(`${path} is gone.`);
      return;
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60 * 1000);
  }
}
