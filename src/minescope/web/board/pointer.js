// Turns the mouse, a pen and fingers into gestures on cells.

/**
 * @import { BoardView, Cell } from "./view.js"
 * @typedef {"press" | "toggle-flag" | "chord"} Gesture
 * @typedef {(gesture: Gesture, cell: Cell) => void} OnGesture
 */

export const LONG_PRESS_MS = 400;
export const DRAG_PX = 10;
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT = 0b11;

/**
 * @param {BoardView} view
 * @param {OnGesture} onGesture
 */
export function listenToPointer(view, onGesture) {
  const { grid } = view;
  // The press in progress has done its work, or is a drag, so its click must do nothing.
  let spent = false;
  let touching = false;
  /** @type {PointerEvent | undefined} */
  let down;
  let longPress = 0;

  /**
   * @param {Gesture} gesture
   * @param {Event} event
   */
  function send(gesture, { target }) {
    const cell = view.cellAt(target);
    if (cell) onGesture(gesture, cell);
  }

  function spend() {
    spent = true;
    clearTimeout(longPress);
  }

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return spend(); // A second finger: this is a pinch.
    spent = false;
    down = event;
    touching = event.pointerType !== "mouse" && event.button === LEFT;
    if (!touching) return;
    longPress = setTimeout(() => {
      spend();
      send("toggle-flag", event);
    }, LONG_PRESS_MS);
  });
  grid.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!touching || !down) return;
    if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > DRAG_PX) spend();
  });
  grid.addEventListener("pointerup", () => clearTimeout(longPress));
  grid.addEventListener("pointercancel", spend);

  // A second button raises no pointer event, so the buttons are read from mouse events.
  grid.addEventListener("mousedown", (event) => {
    if (touching) return;
    if (event.button === MIDDLE || event.buttons === LEFT_AND_RIGHT) {
      event.preventDefault(); // The middle button would start scrolling.
      spend();
      send("chord", event);
    } else if (event.button === RIGHT || event.ctrlKey) {
      spend();
      send("toggle-flag", event);
    }
  });
  grid.addEventListener("click", (event) => {
    // A screen reader's click comes with no press before it, and counts none in `detail`.
    if (!spent || event.detail === 0) send("press", event);
  });
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Reports the cell that is pointed at, touched or focused, and null when there is none.
 * @param {BoardView} view
 * @param {(cell: Cell | null) => void} onPoint
 */
export function listenToPointing(view, onPoint) {
  for (const type of ["pointerover", "focusin"]) {
    view.grid.addEventListener(type, ({ target }) => onPoint(view.cellAt(target)));
  }
  view.grid.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") onPoint(null);
  });
}
