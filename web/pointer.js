/** A finger that moves this far scrolls a menu, and does not click. */
const slopCssPixels = 10;
const notchCssPixels = 60;
/** A list that is flung loses its speed with this time constant. */
const glideMs = 325;
const minGlideCssPixelsPerMs = 0.05;
/** A finger that has rested for this long before it lifts flings nothing. */
const restMs = 80;

const still = { moved: false, clicked: false, rightClicked: false, scrolled: 0, dragged: 0, pressedAt: null, pinch: 1 };

/** Collects mouse and touch input for the menus. */
export class PointerInput {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onClick It is called within the gesture, which pickers and keyboards need.
   */
  constructor(canvas, onClick) {
    this.canvas = canvas;
    /** @type {import("./engine.js").Pointer} */
    this.state = { x: 0, y: 0, held: false, ...still };
    /** This is the distance between two fingers on the screen, or 0. */
    this.spread = 0;
    this.finger = { y: 0, timeMs: 0, isDown: false, drags: false };
    /** It is in CSS pixels a millisecond, upwards. */
    this.speed = 0;
    /** @type {string | undefined} This is what the page showed at the press, if that may still click. */
    this.pressedOn = undefined;
    this.turned = 0;
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.release(event));
    canvas.addEventListener("pointercancel", (event) => this.release(event));
    for (const kind of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
      canvas.addEventListener(kind, (event) => this.pinch(event), { passive: true });
    canvas.addEventListener("click", (event) => {
      // The press that ends a film must not also choose from the menu behind it.
      if (this.pressedOn !== document.body.dataset.shows) return;
      this.pressedOn = undefined;
      this.place(event);
      this.state.clicked = true;
      onClick();
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.turn(event.deltaY), { passive: true });
  }

  get scale() {
    return this.canvas.width / this.canvas.clientWidth;
  }

  /** @param {MouseEvent} event */
  place({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    Object.assign(this.state, { x: (clientX - left) * this.scale, y: (clientY - top) * this.scale, moved: true });
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (!event.isPrimary) return;
    // A finger that stops a gliding list does not choose from it.
    const stopsGlide = Math.abs(this.speed) > 4 * minGlideCssPixelsPerMs;
    this.pressedOn = stopsGlide ? undefined : document.body.dataset.shows;
    this.speed = 0;
    this.finger = { y: event.clientY, timeMs: event.timeStamp, isDown: event.pointerType === "touch", drags: false };
    this.place(event);
    if (event.button !== 0) return;
    Object.assign(this.state, { held: true, pressedAt: { x: this.state.x, y: this.state.y } });
  }

  /** @param {TouchEvent} event */
  pinch({ targetTouches }) {
    const [a, b] = Array.from(targetTouches);
    const spread = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (spread > 0 && this.spread > 0) this.state.pinch *= spread / this.spread;
    this.spread = spread;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { finger } = this;
    const { moved } = this.state;
    if (event.isPrimary) this.place(event);
    // A finger that scrolls a menu must not move its focus.
    if (event.pointerType === "touch") this.state.moved = moved;
    // A button may have been released outside the canvas.
    else if (event.buttons === 0) this.state.held = false;
    const pulled = finger.y - event.clientY;
    if (!finger.isDown || !event.isPrimary || (!finger.drags && Math.abs(pulled) < slopCssPixels)) return;
    this.pressedOn = undefined;
    this.state.dragged += pulled * this.scale;
    this.speed = (this.speed + pulled / Math.max(event.timeStamp - finger.timeMs, 4)) / 2;
    Object.assign(finger, { y: event.clientY, timeMs: event.timeStamp, drags: true });
  }

  /** @param {PointerEvent} event */
  release({ isPrimary, timeStamp, button }) {
    if (!isPrimary) return;
    this.finger.isDown = this.state.held = false;
    if (timeStamp - this.finger.timeMs > restMs) this.speed = 0;
    if (button === 2) this.state.rightClicked = true;
  }

  /** @param {number} cssPixels A touchpad sends small deltas, so they are accumulated. */
  turn(cssPixels) {
    this.turned += cssPixels;
    if (Math.abs(this.turned) < notchCssPixels) return;
    this.state.scrolled += Math.sign(this.turned);
    this.turned = 0;
  }

  /** @param {number} elapsedMs The result is the input since the last call, which was this long ago. */
  take(elapsedMs) {
    const { state } = this;
    if (!this.finger.isDown) {
      const kept = Math.exp(-elapsedMs / glideMs);
      state.dragged += this.speed * glideMs * (1 - kept) * this.scale;
      this.speed = Math.abs(this.speed * kept) < minGlideCssPixelsPerMs ? 0 : this.speed * kept;
    }
    this.state = { ...state, ...still };
    return state;
  }
}
