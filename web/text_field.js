/** Lays a real text field over the game's, for its cursor, clipboard, input methods and phone keyboard. */
export class TextField {
  /**
   * @param {HTMLFormElement} form
   * @param {HTMLCanvasElement} canvas
   * @param {import("./keyboard.js").Keyboard} keyboard
   */
  constructor(form, canvas, keyboard) {
    this.form = form;
    this.canvas = canvas;
    this.input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    this.isEdited = false;
    this.wasSent = false;
    /** This is the game's text as last seen. A gamepad or the grid of letters can also change it. */
    this.known = "";
    this.input.addEventListener("input", () => (this.isEdited = true));
    // The Enter that opened the page may still be held.
    this.input.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // An edit also moves the game's focus to OK.
      this.isEdited = true;
      keyboard.set("Enter", true);
      keyboard.set("Enter", false);
    });
    // After a click on the grid, typing goes on in the field.
    window.addEventListener("keydown", () => form.hidden || this.input.focus(), { capture: true });
  }

  /** @returns {string | null} The result is the whole text, if it has been edited since the last call. */
  takeEdit() {
    this.wasSent = this.isEdited;
    this.isEdited = false;
    return this.wasSent ? this.input.value : null;
  }

  /** @param {import("./engine.js").Field | null} field */
  show(field) {
    const { form, input, canvas } = this;
    const opens = field && (form.hidden || field.label !== input.getAttribute("aria-label"));
    form.hidden = !field;
    if (!field) {
      input.blur();
      return;
    }
    const [left, top, width, height] = field.box.map((pixels) => `${(pixels * canvas.clientWidth) / canvas.width}px`);
    Object.assign(input.style, { left, top, width, height });
    if (opens || (!this.wasSent && field.text !== this.known)) input.value = field.text;
    this.known = field.text;
    if (!opens) return;
    input.maxLength = field.maxLetters;
    input.setAttribute("aria-label", field.label);
    input.focus();
  }
}
