import { takeCodeFromAddress } from "./links.js";

/** Each entry lists key codes with consecutive USB HID usage IDs, starting at the given ID. */
const runs = new Map([
  [4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" ")],
  [30, [..."1234567890"].map((digit) => `Digit${digit}`).join(" ")],
  [40, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"],
  [51, "Semicolon Quote Backquote Comma Period Slash CapsLock"],
  [68, "F11"],
  [73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"],
  [84, "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter"],
  [89, [..."1234567890"].map((digit) => `Numpad${digit}`).join(" ")],
  [99, "NumpadDecimal IntlBackslash"],
  [224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight"],
]);

/** @type {Map<string, number>} */
const usages = new Map();
for (const [first, codes] of runs) codes.split(" ").forEach((code, index) => usages.set(code, first + index));

export class Keyboard {
  constructor() {
    /** @type {Set<number>} */
    this.held = new Set();
    /** @type {number[]} */
    this.pressed = [];
    this.typed = "";
    this.pasted = "";
    this.focusLost = false;
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (clipboardData && !(target instanceof HTMLInputElement)) this.pasted = clipboardData.getData("text");
    });
    // A link that is opened in the game's own tab changes only the end of the address.
    window.addEventListener("hashchange", () => (this.pasted = takeCodeFromAddress()));
    window.addEventListener("keydown", (event) => {
      // The browser keeps its own shortcuts, apart from the stage editor's save, redo and undo.
      const isEditing = document.body.dataset.shows === "editor" && /^[syz]$/i.test(event.key);
      const shortcut = !isEditing && ((event.ctrlKey && !event.altKey && event.key !== "Control") || event.metaKey);
      // A text field keeps its keys too.
      const isTyping = event.target instanceof HTMLInputElement && (event.code !== "Escape" || event.isComposing);
      if (shortcut || isTyping || document.body.dataset.shows === "failure" || !usages.has(event.code)) return;
      event.preventDefault();
      if ([...event.key].length === 1) this.typed += event.key;
      this.set(event.code, true);
      if (event.metaKey) this.set(event.code, false);
    });
    // While the Command key is down, macOS sends no keyup event for any other key.
    window.addEventListener("keyup", ({ code, key }) => (key === "Meta" ? this.held.clear() : this.set(code, false)));
    const loseFocus = () => {
      this.held.clear();
      this.focusLost = true;
    };
    window.addEventListener("blur", loseFocus);
    document.addEventListener("visibilitychange", loseFocus);
    // The Escape that ends full screen never reaches the page, and was meant to pause.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || loseFocus());
  }

  /**
   * @param {string} code This is a KeyboardEvent's `code`.
   * @param {boolean} down
   */
  set(code, down) {
    const usage = usages.get(code);
    if (usage === undefined || down === this.held.has(usage)) return;
    if (down) {
      this.held.add(usage);
      this.pressed.push(usage);
    } else {
      this.held.delete(usage);
    }
  }

  /** Returns the input since the last call. */
  take() {
    const { pressed, typed, pasted, focusLost } = this;
    Object.assign(this, { pressed: [], typed: "", pasted: "", focusLost: false });
    return { keysHeld: [...this.held], keysPressed: pressed, typed, pasted, focusLost };
  }
}
