// Turns the mouse, a pen and fingers into gestures on cells, and sinks the cells that are pressed.

import { LEFT, MIDDLE, Press, RIGHT } from "./press.js";

/**
 * @import { BoardView, Cell } from "./view.js"
 * @typedef {"press" | "toggle-flag" | "chord"} Gesture
 * @typedef {(gesture: Gesture, cell: Cell) => void} OnGesture
 */

const LEFT_AND_RIGHT = 0b11;
// A pointer that crosses a cell on its way to the panel must not count as pointing at it.
const DWELL_MS = 120;

/**
 * As in the classic game, a flag is planted on the press, and a cell opens on the release, wherever
 * the pointer has moved to by then.
 * @param {BoardView} view
 * @param {OnGesture} onGesture
 * @param {OnGesture} [onBegun] Told of a gesture that a release would make.
 */
export function listenToPointer(view, onGesture, onBegun = () => {}) {
  /** @type {Gesture | null} What releasing a mouse button would do. */
  let held = null;

  /**
   * @param {Gesture} gesture
   * @param {Event} event
   */
  function send(gesture, { target }) {
    const cell = view.cellAt(target);
    if (cell) onGesture(gesture, cell);
  }

  /**
   * @param {Gesture | null} gesture
   * @param {EventTarget | null} target
   */
  function sink(gesture, target) {
    const cell = gesture && view.cellAt(target);
    const chords = cell && (gesture === "chord" || /[1-8]/.test(view.markAt(cell)));
    view.highlight("pressed", !cell ? [] : chords ? around(cell, view) : [cell]);
    if (cell) onBegun(gesture, cell);
  }

  const press = new Press(view.grid, {
    onTap: (event) => send("press", event),
    onHold: (event) => send("toggle-flag", event),
    onRest: (target) => sink("press", target),
  });
  // A second button raises no pointer event, so the buttons are read from mouse events.
  view.grid.addEventListener("mousedown", (event) => {
    if (press.byFinger || event.detail === 0) return;
    if (event.button === MIDDLE) event.preventDefault(); // It would start scrolling.
    if (event.button === MIDDLE || event.buttons === LEFT_AND_RIGHT) held = "chord";
    else if (event.button === RIGHT || event.ctrlKey) send("toggle-flag", event);
    else if (event.button === LEFT) held = "press";
    sink(held, event.target);
  });
  addEventListener("mouseover", ({ target, buttons }) => {
    if (!held) return;
    if (buttons === 0) held = null; // It was released where the page could not see.
    sink(held, target);
  });
  addEventListener("mouseup", (event) => {
    if (!held) return;
    send(held, event);
    sink((held = null), null);
  });
}

/**
 * Reports the cell that the mouse rests on or the keyboard has reached, and null when the pointer
 * has gone elsewhere. The panel is not elsewhere, since it holds what is said of that cell.
 * @param {BoardView} view
 * @param {(cell: Cell | null) => void} onPoint
 */
export function listenToPointing(view, onPoint) {
  let dwell = 0;
  addEventListener("pointerover", ({ target, pointerType }) => {
    clearTimeout(dwell);
    if (pointerType === "touch" || /** @type {Element} */ (target).closest(".panel")) return;
    dwell = setTimeout(() => onPoint(view.cellAt(target)), DWELL_MS);
  });
  view.grid.addEventListener("focusin", ({ target }) => {
    if (/** @type {Element} */ (target).matches(":focus-visible")) onPoint(view.cellAt(target));
  });
}

/**
 * @param {Cell} cell
 * @param {BoardView} view
 * @returns {Cell[]} The cell and its neighbours.
 */
function around([row, col], { width, height }) {
  const rows = [row - 1, row, row + 1].filter((near) => near >= 0 && near < height);
  const cols = [col - 1, col, col + 1].filter((near) => near >= 0 && near < width);
  return rows.flatMap((near) => cols.map((across) => /** @type {Cell} */ ([near, across])));
}
