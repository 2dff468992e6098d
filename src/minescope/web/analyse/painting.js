// Turns the mouse and fingers into strokes. A mouse paints as it drags. A finger pans as it drags,
// so it paints by tapping, or by holding first.

import { LEFT, Press, RIGHT } from "../board/press.js";

/**
 * @import { BoardView, Cell } from "../board/view.js"
 * @typedef {object} Stroke It grows, and is reported again, as the pointer moves.
 * @property {Cell[]} cells
 * @property {boolean} flagging Made with the right button.
 */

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

  const press = new Press(grid, { onClick: dab, onHold: begin });
  grid.addEventListener("pointerdown", (event) => {
    end();
    if (press.byFinger) return;
    press.spend();
    begin(event);
  });
  grid.addEventListener("pointermove", extend);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  grid.addEventListener("touchmove", (event) => stroke && event.preventDefault(), { passive: false });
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
