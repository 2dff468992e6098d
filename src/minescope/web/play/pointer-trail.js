// Where the mouse, a pen or a finger has been over the board since the last click.

/**
 * @import { BoardView } from "../board/view.js"
 *
 * @typedef {object} Sample
 * @property {number} at On the browser's clock.
 * @property {number} x From the board's top left corner, where a cell is SQUARE wide at any zoom.
 * @property {number} y
 * @property {"press" | "button" | "move"} kind A first press, any later press or release, or neither.
 */

/** The classic game's cell, which other programs' players expect. */
export const SQUARE = 16;
const MOST_SAMPLES = 4000;

export class PointerTrail {
  #view;
  /** @type {Sample[]} */
  #samples = [];

  /**
   * @param {BoardView} view
   * @param {() => void} onMiss Called when a left press on the board is released beside it.
   */
  constructor(view, onMiss) {
    this.#view = view;
    let pressedOnBoard = false;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      addEventListener(type, (event) => this.#note(event), { capture: true, passive: true });
    }
    addEventListener("mousedown", ({ target, buttons }) => (pressedOnBoard = buttons === 1 && Boolean(view.cellAt(target))));
    addEventListener("mouseup", ({ target }) => {
      if (pressedOnBoard && !view.cellAt(target)) onMiss();
      pressedOnBoard = false;
    });
  }

  /** @returns {Sample[]} Those since it was last called, with `at` counted from now. */
  take() {
    const now = performance.now();
    return this.#samples.splice(0).map((sample) => ({ ...sample, at: sample.at - now }));
  }

  /** @param {PointerEvent} event */
  #note({ type, button, pointerType, clientX, clientY, timeStamp }) {
    const kind = type === "pointerdown" ? "press" : button < 0 ? "move" : "button";
    // A finger that moves is panning the board.
    if (kind === "move" && pointerType === "touch") return;
    const { left, top, width } = this.#view.grid.getBoundingClientRect();
    if (width === 0) return; // Another screen is on show.
    const scale = (SQUARE * this.#view.width) / width;
    const [x, y] = [clientX - left, clientY - top].map((pixels) => Math.floor(pixels * scale));
    if (this.#samples.length === MOST_SAMPLES) this.#samples = this.#samples.filter((_, at) => at % 2);
    this.#samples.push({ at: timeStamp, x, y, kind });
  }
}
