// Moves the focus round a board, and turns keys into gestures on the focused cell.

/**
 * @import { BoardView } from "./view.js"
 * @import { Gesture, OnGesture } from "./pointer.js"
 */

/** @type {Record<string, [down: number, right: number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/** @type {Record<string, Gesture>} */
const GESTURES = { enter: "press", " ": "press", f: "toggle-flag", c: "chord" };

/**
 * @param {BoardView} view
 * @param {OnGesture} onGesture
 */
export function listenToKeyboard(view, onGesture) {
  view.grid.addEventListener("keydown", (event) => {
    const cell = view.cellAt(event.target);
    const step = STEPS[event.key];
    const gesture = GESTURES[event.key.toLowerCase()];
    if (!cell || !(step || gesture) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (step) {
      const row = within(cell[0] + step[0], view.height);
      const col = within(cell[1] + step[1], view.width);
      view.elementAt([row, col]).focus();
    } else if (!event.repeat) {
      onGesture(gesture, cell);
    }
  });
}

/**
 * @param {number} place
 * @param {number} length
 */
function within(place, length) {
  return Math.min(Math.max(place, 0), length - 1);
}
