// Turns the mouse and fingers into strokes. A mouse paints as it drags. A finger pans as it drags,
// so it paints by tapping, or by holding first. Keys type a board as they type text.

import { LEFT, Press, RIGHT } from "../board/press.js";
import { COVERED, FLAG } from "./draft.js";

/**
 * @import { BoardView, Cell } from "../board/view.js"
 * @typedef {object} Stroke It grows, and is reported again, as the pointer moves.
 * @property {Cell[]} cells
 * @property {boolean} flagging Made with the right button.
 */

/** @type {Record<string, string>} */
const LETTERS = { f: FLAG, h: COVERED, "?": COVERED };

/**
 * @param {BoardView} view
 * @param {(stroke: Stroke) => void} onStroke
 */
export function listenToPainting(view, onStroke) {
  const { grid } = view;
  /** @type {Stroke | undefined} */
  let stroke;

  /** @param {MouseEvent} event */
  function begin({ target, button }) {
    const cell = view.cellAt(target);
    if (!cell || ![LEFT, RIGHT].includes(button)) return;
    stroke = { cells: [cell], flagging: button === RIGHT };
    onStroke(stroke);
  }

  /** @param {PointerEvent} event */
  function extend({ clientX, clientY }) {
    const cell = stroke && view.cellAt(document.elementFromPoint(clientX, clientY));
    if (!stroke || !cell) return;
    const crossed = cellsAfter(stroke.cells[stroke.cells.length - 1], cell);
    stroke.cells.push(...crossed);
    if (crossed.length > 0) onStroke(stroke);
  }

  /** @param {MouseEvent} event */
  function dab(event) {
    begin(event);
    end();
  }

  function end() {
    stroke = undefined;
  }

  const press = new Press(grid, { onTap: dab, onHold: begin });
  grid.addEventListener("pointerdown", (event) => {
    end();
    if (!press.byFinger) begin(event);
  });
  grid.addEventListener("pointermove", extend);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  grid.addEventListener("touchmove", (event) => stroke && event.preventDefault(), { passive: false });
}

/**
 * Each mark moves the focus on, and Backspace moves it back.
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

/**
 * The straight line between two cells, without the first. A quick pointer skips over them.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function cellsAfter([row, col], to) {
  const [down, right] = [to[0] - row, to[1] - col];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, step) => [
    row + Math.round((down * (step + 1)) / length),
    col + Math.round((right * (step + 1)) / length),
  ]);
}
