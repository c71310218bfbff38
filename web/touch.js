import { TiltSteering } from "./tilt.js";

/** It matches on a phone or a tablet, and not on a laptop that also has a touch screen. */
export const touchScreen = matchMedia("(pointer: coarse)");

/**
 * Reads the buttons in `panel`. A driving button is one of the game's actions, so no binding affects
 * it. The replay viewer's buttons press its standard keys. A thumb can slide between them.
 */
export class TouchControls {
  /**
   * @param {HTMLElement} panel
   * @param {import("./keyboard.js").Keyboard} keyboard
   * @param {(text: string) => void} showMessage
   */
  constructor(panel, keyboard, showMessage) {
    this.keyboard = keyboard;
    this.buttons = Array.from(panel.querySelectorAll("button")).filter(({ id }) => id !== "tilt");
    this.tilt = new TiltSteering(panel, showMessage);
    /** @type {string[]} */
    this.pressed = [];
    this.touched = touchScreen.matches;
    this.setShown(this.touched);
    for (const kind of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
      window.addEventListener(kind, (event) => this.follow(event));
    // Otherwise a long press would select text, and a tap would also click the menu that it opens.
    for (const button of this.buttons)
      button.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault());
    panel.addEventListener("contextmenu", (event) => event.preventDefault());
    window.addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || this.setShown(false));
  }

  /** @param {boolean} shown */
  setShown(shown) {
    this.isShown = shown;
    document.body.classList.toggle("touched", shown);
  }

  /** @param {TouchEvent} event */
  follow({ touches }) {
    this.touched = true;
    this.setShown(true);
    const under = Array.from(touches, ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY));
    for (const button of this.buttons) {
      const down = under.includes(button);
      if (down === button.classList.contains("held")) continue;
      button.classList.toggle("held", down);
      const { action, key } = button.dataset;
      if (key) this.keyboard.set(key, down);
      if (action && down) this.pressed.push(action);
    }
  }

  /** Returns the input since the last call. */
  take() {
    const { touched } = this;
    this.touched = false;
    const held = this.buttons.filter((button) => button.classList.contains("held"));
    return {
      held: held.map(({ dataset }) => dataset.action || ""),
      pressed: this.pressed.splice(0),
      tilt: this.isShown ? this.tilt.steering : 0,
      touched,
    };
  }
}
