// Turns the mouse and fingers into strokes. A mouse paints as it drags. A finger pans as it drags,
// so it paints by tapping, or by holding first.

import { DRAG_PX, LONG_PRESS_MS } from "../board/pointer.js";

/**
 * @import { BoardView, Cell } from "../board/view.js"
 * @typedef {object} Stroke It grows, and is reported again, as the pointer moves.
 * @property {Cell[]} cells
 * @property {boolean} flagging Made with the right button.
 */

const [LEFT, RIGHT] = [0, 2];

/**
 * @param {BoardView} view
 * @param {(stroke: Stroke) => void} onStroke
 */
export function listenToPainting(view, onStroke) {
  const { grid } = view;
  /** @type {Stroke | undefined} */
  let stroke;
  /** @type {PointerEvent | undefined} A finger that may yet tap, hold or pan. */
  let resting;
  let longPress = 0;

  /** @param {MouseEvent} event */
  function begin({ target, button }) {
    end();
    const cell = view.cellAt(target);
    if (!cell || ![LEFT, RIGHT].includes(button)) return;
    stroke = { cells: [cell], flagging: button === RIGHT };
    onStroke(stroke);
  }

  /** @param {PointerEvent} event */
  function extend({ clientX, clientY }) {
    const cell = view.cellAt(document.elementFromPoint(clientX, clientY));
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
    clearTimeout(longPress);
    stroke = resting = undefined;
  }

  grid.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return begin(event);
    end();
    if (!event.isPrimary) return; // A second finger: this is a pinch.
    resting = event;
    longPress = setTimeout(() => begin(event), LONG_PRESS_MS);
  });
  grid.addEventListener("pointermove", (event) => {
    if (stroke) extend(event);
    if (resting && Math.hypot(event.x - resting.x, event.y - resting.y) > DRAG_PX) end();
  });
  addEventListener("pointerup", () => (resting ? dab(resting) : end()));
  addEventListener("pointercancel", end);
  // A screen reader's click comes with no press before it, and counts none in `detail`.
  grid.addEventListener("click", (event) => event.detail === 0 && dab(event));
  grid.addEventListener("touchmove", (event) => stroke && event.preventDefault(), { passive: false });
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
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
