import { touchScreen } from "./touch.js";

/** The resolution is capped for each quality, because a phone has more pixels than its GPU can fill. */
const maxPixels = { low: 1280 * 720, medium: 1920 * 1080, high: 3840 * 2160 };

/** Sizes the canvas, draws the game on it, and recovers when the browser takes its context away. */
export class Picture {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./engine.js").Game} game
   * @param {(text: string) => void} showMessage
   */
  constructor(canvas, game, showMessage) {
    this.canvas = canvas;
    this.game = game;
    this.context = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
    this.isLost = false;
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this, the browser never restores the context.
      event.preventDefault();
      this.isLost = true;
      if (!game.isDeleted()) game.forgetGraphics();
      showMessage("The picture was lost. If it does not come back, reload the page.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      for (const name of this.context.getSupportedExtensions() || [])
        if (/^(EXT_(color|float|texture)|OES_texture|WEBGL_debug_renderer)/.test(name)) this.context.getExtension(name);
      this.isLost = false;
      showMessage("");
    });
  }

  /** @param {keyof typeof maxPixels} quality */
  fit(quality) {
    const { canvas } = this;
    const { clientWidth, clientHeight } = canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(maxPixels[quality] / (clientWidth * clientHeight)));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * scale), 16));
    // Assigning a width or height clears the canvas, even if the value is the same.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.game.resize(width, height, touchScreen.matches ? width / Math.max(clientWidth, 16) : 0);
  }

  /** @param {number} elapsedMs */
  draw(elapsedMs) {
    // The context is lost a little before its event comes.
    if (!this.isLost && !this.context.isContextLost()) this.game.draw(elapsedMs);
  }
}
