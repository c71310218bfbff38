const retryMs = 15000;

/** Fetches a co-driver's voice once the game is running and has chosen it. Until then it is silent. */
export class Voices {
  /** @param {(text: string) => void} tell */
  constructor(tell) {
    this.tell = tell;
    /** @type {Set<string>} */
    this.requested = new Set();
    this.hasFailed = false;
  }

  /**
   * @param {import("./engine.js").Game} game
   * @param {string} fileName
   */
  async request(game, fileName) {
    if (this.requested.has(fileName)) return;
    this.requested.add(fileName);
    try {
      const response = await fetch(fileName);
      if (!response.ok) throw new Error(fileName);
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (!game.isDeleted()) game.addVoice(fileName, bytes);
    } catch (error) {
      if (!this.hasFailed) this.tell("The co-driver's voice could not be fetched. The game will keep trying.");
      this.hasFailed = true;
      setTimeout(() => this.requested.delete(fileName), retryMs);
    }
  }
}
