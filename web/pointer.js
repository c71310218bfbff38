/** A finger that moves this far scrolls a menu by one item, and does not click. */
const strideCssPixels = 28;
const notchCssPixels = 60;

const still = { moved: false, clicked: false, rightClicked: false, scrolled: 0 };

/** Collects mouse and touch input for the menus. */
export class PointerInput {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    /** @type {import("./engine.js").Pointer} */
    this.state = { x: 0, y: 0, ...still };
    this.fingerY = 0;
    this.swiped = false;
    this.turned = 0;
    canvas.addEventListener("pointerdown", (event) => {
      this.fingerY = event.clientY;
      this.swiped = false;
    });
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => {
      this.place(event);
      this.state.clicked = event.button === 0 && !this.swiped;
      this.state.rightClicked = event.button === 2;
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.turn(event.deltaY), { passive: true });
  }

  /** @param {PointerEvent} event */
  place({ clientX, clientY }) {
    const scale = this.canvas.width / this.canvas.clientWidth;
    Object.assign(this.state, { x: clientX * scale, y: clientY * scale, moved: true });
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (event.pointerType !== "touch") {
      this.place(event);
      return;
    }
    const strides = Math.trunc((this.fingerY - event.clientY) / strideCssPixels);
    this.fingerY -= strides * strideCssPixels;
    this.state.scrolled += strides;
    if (strides !== 0) this.swiped = true;
  }

  /** @param {number} cssPixels A touchpad sends small deltas, so they are accumulated. */
  turn(cssPixels) {
    this.turned += cssPixels;
    if (Math.abs(this.turned) < notchCssPixels) return;
    this.state.scrolled += Math.sign(this.turned);
    this.turned = 0;
  }

  /** Returns the input since the last call. */
  take() {
    const { state } = this;
    this.state = { ...state, ...still };
    return state;
  }
}
