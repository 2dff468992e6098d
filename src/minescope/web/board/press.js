// Tells a finger that taps from one that holds, pans or pinches.

export const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

const HOLD_MS = 400;
const DRAG_PX = 10;

export class Press {
  /** Whether the latest press was by a finger or the tip of a pen. */
  byFinger = false;
  /** @type {PointerEvent | undefined} A finger's press, for as long as it may be a tap. */
  #down;
  #hold = 0;
  #onRest;

  /**
   * @param {HTMLElement} grid
   * @param {object} listeners
   * @param {(event: MouseEvent) => void} listeners.onTap Also for a screen reader's click.
   * @param {(event: MouseEvent) => void} listeners.onHold
   * @param {(target: EventTarget | null) => void} [listeners.onRest] Where a finger rests, or null.
   */
  constructor(grid, { onTap, onHold, onRest = () => {} }) {
    this.#onRest = onRest;
    // Any new press ends the last, even off the board, where a pinch's second finger may land.
    addEventListener("pointerdown", () => this.#spend(), true);
    grid.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return; // A second finger: this is a pinch.
      this.byFinger = event.pointerType !== "mouse" && event.button === LEFT;
      if (!this.byFinger) return;
      this.#down = event;
      onRest(event.target);
      this.#hold = setTimeout(() => {
        this.#spend();
        onHold(event);
      }, HOLD_MS);
    });
    grid.addEventListener("pointermove", ({ x, y }) => {
      if (this.#down && Math.hypot(x - this.#down.x, y - this.#down.y) > DRAG_PX) this.#spend();
    });
    grid.addEventListener("pointerup", () => {
      const tap = this.#down;
      this.#spend();
      if (tap) onTap(tap);
    });
    grid.addEventListener("pointercancel", () => this.#spend());
    // A screen reader's click counts no press in `detail`.
    grid.addEventListener("click", (event) => event.detail === 0 && onTap(event));
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** The press in progress must become neither a hold nor a tap. */
  #spend() {
    if (this.#down) this.#onRest(null);
    this.#down = undefined;
    clearTimeout(this.#hold);
  }
}
