// Turns the mouse, a pen and fingers into gestures on cells.

import { MIDDLE, Press, RIGHT } from "./press.js";

/**
 * @import { BoardView, Cell } from "./view.js"
 * @typedef {"press" | "toggle-flag" | "chord"} Gesture
 * @typedef {(gesture: Gesture, cell: Cell) => void} OnGesture
 */

const LEFT_AND_RIGHT = 0b11;

/**
 * @param {BoardView} view
 * @param {OnGesture} onGesture
 */
export function listenToPointer(view, onGesture) {
  /**
   * @param {Gesture} gesture
   * @param {Event} event
   */
  function send(gesture, { target }) {
    const cell = view.cellAt(target);
    if (cell) onGesture(gesture, cell);
  }

  const press = new Press(view.grid, {
    onClick: (event) => send("press", event),
    onHold: (event) => send("toggle-flag", event),
  });
  // A second button raises no pointer event, so the buttons are read from mouse events.
  view.grid.addEventListener("mousedown", (event) => {
    if (press.byFinger) return;
    if (event.button === MIDDLE || event.buttons === LEFT_AND_RIGHT) {
      event.preventDefault(); // The middle button would start scrolling.
      press.spend();
      send("chord", event);
    } else if (event.button === RIGHT || event.ctrlKey) {
      press.spend();
      send("toggle-flag", event);
    }
  });
}

/**
 * Reports the cell that is pointed at, tapped or reached by keyboard, and null when there is none.
 * A finger that has only landed points at nothing: it may be about to pan, hold or play.
 * @param {BoardView} view
 * @param {(cell: Cell | null) => void} onPoint
 * @param {() => boolean} tapPoints Whether a tap points, rather than change the board.
 */
export function listenToPointing(view, onPoint, tapPoints) {
  let byFinger = false;
  view.grid.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "touch") onPoint(view.cellAt(target));
  });
  view.grid.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") onPoint(null);
  });
  view.grid.addEventListener("focusin", ({ target }) => {
    if (!byFinger) onPoint(view.cellAt(target));
  });
  addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"), true);
  addEventListener("keydown", () => (byFinger = false), true);
  // A tap anywhere off the board points at no cell, which puts the reason away.
  addEventListener("click", ({ target }) => byFinger && onPoint(tapPoints() ? view.cellAt(target) : null), true);
}
