const maxDroppedMb = 16;

/** Receives files by drag and drop, and offers files as downloads. */
export class Transfers {
  /**
   * @param {import("./engine.js").Engine} engine
   * @param {(text: string) => void} showMessage
   */
  constructor(engine, showMessage) {
    this.engine = engine;
    this.showMessage = showMessage;
    this.dropped = "";
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer && event.dataTransfer.files[0];
      if (file) this.accept(file).catch(() => showMessage(`${file.name} cannot be read.`));
    });
  }

  /** @param {File} file */
  async accept(file) {
    if (file.size > maxDroppedMb * 2 ** 20) {
      this.showMessage(`${file.name} is larger than ${maxDroppedMb} MB.`);
      return;
    }
    const path = `/tmp/${file.name.replace(/\//g, "-")}`;
    this.engine.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    this.dropped = path;
  }

  /** @returns {string} The result is the path of a file dropped since the last call, or empty. */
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
      this.showMessage(`${path} is gone.`);
      return;
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60 * 1000);
  }
}
