const sampleRate = 44100;

/** Plays the game's samples, each piece from the very sample at which the last one ends. */
export class Speaker {
  constructor() {
    /** @type {AudioContext | undefined} */
    this.context = undefined;
    this.queuedFrames = 0;
    // A browser allows sound only after the player has done something.
    const wake = () => {
      if (!navigator.userActivation || navigator.userActivation.hasBeenActive) {
        this.context = this.context || new AudioContext({ sampleRate });
        this.context.resume();
      }
    };
    for (const kind of ["keydown", "pointerup", "gamepadconnected"]) window.addEventListener(kind, wake);
  }

  /**
   * @param {import("./engine.js").Game} game
   * @param {number} frameSeconds How long the last frame took.
   */
  fill(game, frameSeconds) {
    const { context } = this;
    if (!context || context.state !== "running") return;
    // Enough to outlast a slow frame, and no more, because all of it is delay.
    const aheadSeconds = Math.min(0.05 + 2 * frameSeconds, 0.3);
    const first = Math.max(this.queuedFrames, Math.ceil(context.currentTime * sampleRate));
    const count = Math.ceil((context.currentTime + aheadSeconds) * sampleRate) - first;
    if (count <= 0) return;

    const samples = game.sound(count);
    const buffer = context.createBuffer(2, count, sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let index = 0; index < count; ++index) channel[index] = samples[2 * index + side] / 32768;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(first / sampleRate);
    this.queuedFrames = first + count;
  }
}
