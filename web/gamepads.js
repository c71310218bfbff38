/** These are the standard gamepad mapping's indices for the buttons of src/input/device_state.h. */
const padButtons = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const triggers = [6, 7];
/** Each rumble effect is short, so that the pad stops vibrating if the page hangs. */
const rumbleMs = 120;

/** @typedef {{playEffect?(kind: string, effect: object): Promise<string>}} Actuator */

/** @returns {Map<string, Gamepad>} The keys stay the same when a pad is plugged in again. */
function connected() {
  const pads = new Map();
  // A browser may offer the Gamepad API only in a secure context.
  for (const pad of navigator.getGamepads ? navigator.getGamepads() : []) {
    if (pad) pads.set(pads.has(pad.id) ? `${pad.id} ${pad.index}` : pad.id, pad);
  }
  return pads;
}

export class Gamepads {
  constructor() {
    /** @type {import("./engine.js").Controller[]} */
    this.last = [];
  }

  take() {
    this.last = Array.from(connected(), ([id, { mapping, buttons, axes }]) => {
      const isPad = mapping === "standard";
      const held = isPad
        ? padButtons.map((index) => index < buttons.length && buttons[index].pressed)
        : buttons.map(({ pressed }) => pressed);
      const before = this.last.find((controller) => controller.id === id);
      return {
        id,
        name: id.split(" (")[0],
        isPad,
        axes: isPad ? [...axes.slice(0, 4), ...triggers.map((index) => buttons[index].value)] : [...axes],
        held,
        pressed: held.map((down, index) => down && !(before && before.held[index])),
      };
    });
    return this.last;
  }

  /** @param {import("./engine.js").Rumble[]} rumbles */
  rumble(rumbles) {
    for (const { id, heavy, light } of rumbles) {
      const pad = /** @type {{vibrationActuator?: Actuator} | undefined} */ (connected().get(id));
      const actuator = pad && pad.vibrationActuator;
      if (!actuator || !actuator.playEffect || heavy + light === 0) continue;
      const effect = { duration: rumbleMs, strongMagnitude: heavy, weakMagnitude: light };
      actuator.playEffect("dual-rumble", effect).catch(console.info);
    }
  }
}
