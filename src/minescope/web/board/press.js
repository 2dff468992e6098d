// Tells a click or a tap from a finger that holds, pans or pinches.

export const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

const HOLD_MS = 400;
const DRAG_PX = 10;

export class Press {
  /** Whether the latest press was by a finger or the tip of a pen. */
  byFinger = false;
  /** @type {PointerEvent | undefined} The latest press, for as long as it may be a click. */
  #down;
  #hold = 0;

  /**
   * @param {HTMLElement} grid
   * @param {Record<"onClick" | "onHold", (event: MouseEvent) => void>} listeners
   */
  constructor(grid, { onClick, onHold }) {
    // Any new press ends the last, even off the board, where a pinch's second finger may land.
    addEventListener("pointerdown", () => this.spend(), true);
    grid.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return; // A second finger: this is a pinch.
      this.#down = event;
      this.byFinger = event.pointerType !== "mouse" && event.button === LEFT;
      if (!this.byFinger) return;
      this.#hold = setTimeout(() => {
        this.spend();
        onHold(event);
      }, HOLD_MS);
    });
    grid.addEventListener("pointermove", ({ x, y }) => {
      if (!this.byFinger || !this.#down) return;
      if (Math.hypot(x - this.#down.x, y - this.#down.y) > DRAG_PX) this.spend();
    });
    grid.addEventListener("pointerup", () => clearTimeout(this.#hold));
    grid.addEventListener("pointercancel", () => this.spend());
    grid.addEventListener("click", (event) => {
      // A screen reader's click comes with no press before it, and counts none in `detail`.
      if (this.#down || event.detail === 0) onClick(event);
    });
    grid.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** The press in progress has done its work, so it must become neither a hold nor a click. */
  spend() {
    this.#down = undefined;
    clearTimeout(this.#hold);
  }
}
