const storageKey = "hairpin-tilt";
const fullLockDeg = 30;
const deadZoneDeg = 1.5;
const radiansPerDegree = Math.PI / 180;

/** Steers by how far the screen is turned from level, like a wheel. A button switches it on. */
export class TiltSteering {
  /**
   * @param {HTMLElement} panel
   * @param {(text: string) => void} showMessage
   */
  constructor(panel, showMessage) {
    this.panel = panel;
    this.button = /** @type {HTMLElement} */ (panel.querySelector("#tilt"));
    this.isWanted = false;
    /** @type {number | undefined} It is undefined until the sensor has reported. */
    this.rollDeg = undefined;
    try {
      this.isWanted = localStorage.getItem(storageKey) === "on";
    } catch (error) {
      console.info(error);
    }
    window.addEventListener("deviceorientation", (event) => this.measure(event));
    this.button.addEventListener("click", async () => {
      this.isWanted = !this.isOn;
      this.show();
      setTimeout(() => this.isWanted && !this.isOn && showMessage("This device does not report its tilt."), 3000);
      try {
        // An iPhone reports nothing until its owner has agreed, on each visit.
        const sensor = /** @type {{requestPermission?(): Promise<string>}} */ (window.DeviceOrientationEvent || {});
        if (this.isWanted && sensor.requestPermission) await sensor.requestPermission();
        localStorage.setItem(storageKey, this.isWanted ? "on" : "off");
      } catch (error) {
        console.info(error);
      }
    });
  }

  /** The steering buttons stay until there is a sensor to take their place. */
  get isOn() {
    return this.isWanted && this.rollDeg !== undefined;
  }

  /** It is from -1 for full left lock to 1 for full right lock. */
  get steering() {
    const rollDeg = this.isOn ? this.rollDeg || 0 : 0;
    return Math.sign(rollDeg) * Math.min(Math.max(Math.abs(rollDeg) - deadZoneDeg, 0) / fullLockDeg, 1);
  }

  /** @param {DeviceOrientationEvent} event */
  measure({ beta, gamma }) {
    if (beta === null || gamma === null) return;
    // Gravity's part along the screen's own horizontal is the same however far the phone leans back.
    const screenDeg = screen.orientation ? screen.orientation.angle : window.orientation || 0;
    const [pitch, roll, turn] = [beta, gamma, screenDeg].map((degrees) => degrees * radiansPerDegree);
    const rightward = Math.cos(pitch) * Math.sin(roll) * Math.cos(turn) + Math.sin(pitch) * Math.sin(turn);
    const isFirst = this.rollDeg === undefined;
    this.rollDeg = Math.asin(Math.max(-1, Math.min(rightward, 1))) / radiansPerDegree;
    if (isFirst) this.show();
  }

  show() {
    this.panel.classList.toggle("tilts", this.isOn);
    this.button.setAttribute("aria-pressed", String(this.isOn));
  }
}
