const sampleRate = 44100;

/** Plays the game's sound through Web Audio. Each buffer starts exactly where the last one ends. */
export class AudioOutput {
  constructor() {
    /** @type {AudioContext | undefined} */
    this.context = undefined;
    this.queuedFrames = 0;
    // Otherwise an iPhone's ring switch would mute the game.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    // The browser's autoplay policy allows sound only after a user gesture.
    const wake = () => {
      if (!navigator.userActivation || navigator.userActivation.hasBeenActive) {
        this.context = this.context || new AudioContext({ sampleRate });
        this.context.resume();
      }
    };
    for (const kind of ["keydown", "pointerup", "touchend", "gamepadconnected"]) window.addEventListener(kind, wake);
  }

  /**
   * @param {import("./engine.js").Game} game
   * @param {number} frameSeconds This is the duration of the last frame.
   */
  fill(game, frameSeconds) {
    const { context } = this;
    if (!context || context.state !== "running") return;
    // The queue must outlast a slow frame, but any more than that only adds latency.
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
