// The row of brushes. The first has no mark: it leaves cells as they are, to have them explained.

export class Brushes {
  mark = "";
  #buttons;

  /** @param {HTMLElement} toolbar */
  constructor(toolbar) {
    this.#buttons = toolbar.querySelectorAll("button");
    for (const button of this.#buttons) button.onclick = () => this.#choose(button.value);
    this.putDown();
  }

  putDown() {
    this.#choose("");
  }

  /** @param {string} mark */
  #choose(mark) {
    this.mark = mark;
    for (const button of this.#buttons) button.ariaPressed = String(button.value === mark);
  }
}
