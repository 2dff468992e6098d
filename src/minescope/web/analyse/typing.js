// Typing a board as one types text: each mark moves the focus on, and Backspace moves it back.

import { COVERED, FLAG } from "./draft.js";

/** @import { BoardView, Cell } from "../board/view.js" */

/** @type {Record<string, string>} */
const LETTERS = { f: FLAG, h: COVERED, "?": COVERED };

/**
 * @param {BoardView} view
 * @param {(cell: Cell, mark: string) => void} onMark
 */
export function listenToTyping(view, onMark) {
  /**
   * @param {Cell} cell
   * @param {number} steps In reading order.
   */
  function focusFrom([row, col], steps) {
    // Past either end of a row, `elementAt` runs into the next; past the board, it finds nothing.
    const next = view.elementAt([row, col + steps]);
    next?.focus();
    return view.cellAt(next) ?? /** @type {Cell} */ ([row, col]);
  }

  view.grid.addEventListener("keydown", (event) => {
    const cell = view.cellAt(event.target);
    if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
    const mark = /^[0-8]$/.test(event.key) ? event.key : LETTERS[event.key.toLowerCase()];
    if (mark) {
      onMark(cell, mark);
      focusFrom(cell, 1);
    } else if (event.key === "Backspace") {
      onMark(focusFrom(cell, -1), COVERED);
    } else if (event.key === "Delete") {
      onMark(cell, COVERED);
    } else {
      return;
    }
    event.preventDefault();
  });
}
