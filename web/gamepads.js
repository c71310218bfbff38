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

/** @typedef {{axes: number[], held: boolean[], firstHat: number}} Reading */

/**
 * @param {Gamepad} pad
 * @returns {Reading}
 */
function readStandard({ axes, buttons }) {
  return {
    axes: [...axes.slice(0, 4), ...triggers.map((index) => buttons[index].value)],
    held: padButtons.map((index) => index < buttons.length && buttons[index].pressed),
    firstHat: -1,
  };
}

/**
 * Firefox on Linux gives many gamepads in the order of the kernel's Xbox or PlayStation driver.
 * @param {Gamepad} pad
 * @returns {number[] | undefined} The result has the indices of its buttons, before the d-pad.
 */
function linuxPadButtons({ id, axes, buttons }) {
  const isNamedAsPad = /x-?box|pad|controller|dualshock|dualsense/i.test(id) && !/wheel|racing|pedal/i.test(id);
  if (!isNamedAsPad || axes.length !== 8) return undefined;
  if (buttons.length === 13) return [0, 1, 3, 2, 8, 10, 9, 11, 12, 4, 5];
  return buttons.length === 11 ? [0, 1, 2, 3, 6, 8, 7, 9, 10, 4, 5] : undefined;
}

/**
 * @param {Gamepad} pad
 * @param {number[]} order
 * @param {number[]} axes An axis that has not been reported is NaN.
 * @returns {Reading}
 */
function readLinuxPad({ buttons }, order, axes) {
  const [leftX, leftY, leftTrigger, rightX, rightY, rightTrigger, hatX, hatY] = axes;
  return {
    axes: [leftX, leftY, rightX, rightY, (leftTrigger + 1) / 2, (rightTrigger + 1) / 2].map((value) => value || 0),
    held: [...order.map((index) => buttons[index].pressed), hatY < -0.5, hatY > 0.5, hatX < -0.5, hatX > 0.5],
    firstHat: -1,
  };
}

/**
 * A hat switch is one axis, which goes clockwise from up in eight steps from -1 to 1, and rests above 1.
 * @param {Gamepad} pad
 * @param {number[]} axes
 * @param {Set<number>} hats These are the indices of the axes that are hat switches.
 * @returns {Reading}
 */
function readJoystick({ buttons }, axes, hats) {
  const held = buttons.map(({ pressed }) => pressed);
  for (const index of hats) {
    const eighth = Math.round((axes[index] + 1) * 3.5);
    for (const direction of [0, 2, 4, 6]) held.push(eighth < 8 && [7, 0, 1].includes((eighth - direction + 8) % 8));
  }
  return {
    axes: axes.map((value, index) => (hats.has(index) ? NaN : value)),
    held,
    firstHat: hats.size > 0 ? buttons.length : -1,
  };
}

export class Gamepads {
  constructor() {
    /** @type {Map<string, {held: boolean[], reported: Set<number>, hats: Set<number>}>} */
    this.history = new Map();
  }

  /** @returns {import("./engine.js").Controller[]} */
  take() {
    const pads = connected();
    for (const id of this.history.keys()) if (!pads.has(id)) this.history.delete(id);
    return Array.from(pads, ([id, pad]) => {
      const before = this.history.get(id) || { held: [], reported: new Set(), hats: new Set() };
      // A browser reports 0 for an axis that it knows nothing of yet, which would be half a pedal.
      const axes = pad.axes.map((value, index) => {
        if (value !== 0) before.reported.add(index);
        if (value > 1.1) before.hats.add(index);
        return before.reported.has(index) ? value : NaN;
      });
      const order = linuxPadButtons(pad);
      let reading;
      if (pad.mapping === "standard") reading = readStandard(pad);
      else reading = order ? readLinuxPad(pad, order, axes) : readJoystick(pad, axes, before.hats);
      this.history.set(id, { ...before, held: reading.held });
      return {
        ...reading,
        id,
        name: id.split(" (")[0],
        isPad: pad.mapping === "standard" || Boolean(order),
        pressed: reading.held.map((down, index) => down && !before.held[index]),
      };
    });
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
