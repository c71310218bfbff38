/**
 * Makes the buttons in `panel` press their keys. A thumb can slide from one to the next.
 * @param {HTMLElement} panel
 * @param {import("./keyboard.js").Keyboard} keyboard
 */
export function followTouches(panel, keyboard) {
  const buttons = Array.from(panel.querySelectorAll("button"));
  /** @param {TouchEvent} event */
  function follow({ touches }) {
    document.body.classList.add("touched");
    const touched = Array.from(touches, ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY));
    for (const button of buttons) {
      const down = touched.includes(button);
      button.classList.toggle("held", down);
      keyboard.set(button.dataset.key || "", down);
    }
  }
  for (const kind of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
    window.addEventListener(kind, follow);
  window.addEventListener("keydown", () => document.body.classList.remove("touched"));
  panel.addEventListener("contextmenu", (event) => event.preventDefault());
}
