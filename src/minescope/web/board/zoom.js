// Zooming by pinch, by Ctrl and the wheel, and by steps. Panning is the browser's own scrolling.

const [SMALLEST_CELL_PX, LARGEST_CELL_PX] = [10, 80];
const WHEEL_PX_PER_DOUBLING = 300;

export class Zoom {
  #view;
  /** @type {number | undefined} The cell size asked for, unrounded. Unset, the board fits itself. */
  #size;

  /** @param {import("./view.js").BoardView} view */
  constructor(view) {
    this.#view = view;
    this.#listenToWheel();
    this.#listenToPinch();
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [anchor] The point of the window that stays still.
   */
  by(factor, anchor = this.#centre()) {
    const { viewport, grid, width } = this.#view;
    const before = grid.getBoundingClientRect();
    const wanted = (this.#size ?? before.width / width) * factor;
    this.#size = Math.min(Math.max(wanted, SMALLEST_CELL_PX), LARGEST_CELL_PX);
    viewport.style.setProperty("--zoomed", `${Math.round(this.#size)}px`);
    viewport.style.marginBottom = "";
    const after = grid.getBoundingClientRect();
    const growth = after.width / before.width;
    viewport.scrollBy(
      after.left + (anchor.x - before.left) * growth - anchor.x,
      after.top + (anchor.y - before.top) * growth - anchor.y,
    );
  }

  /**
   * Keeps the button under the pointer as the board above it changes height, or else the next
   * press would land on a cell or on another button.
   * @param {number} factor
   * @param {MouseEvent} click
   */
  step(factor, click) {
    if (click.detail === 0) return this.by(factor); // A key was pressed.
    const button = /** @type {HTMLElement} */ (click.currentTarget);
    const { top } = button.getBoundingClientRect();
    const drift = () => button.getBoundingClientRect().top - top;
    this.by(factor);
    // The page scrolls with the button, and is made long enough to. At its top, a gap does instead.
    const scroll = Math.round(scrollY + drift());
    document.body.style.minHeight = `${scroll + innerHeight}px`;
    scrollTo(scrollX, scroll);
    if (scroll < 0) this.#view.viewport.style.marginBottom = `${-drift()}px`;
  }

  reset() {
    this.#size = undefined;
    this.#view.viewport.style.marginBottom = document.body.style.minHeight = "";
    this.#view.viewport.style.removeProperty("--zoomed");
  }

  #centre() {
    const { left, top, width, height } = this.#view.viewport.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  #listenToWheel() {
    this.#view.viewport.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.by(2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING), event);
    });
  }

  #listenToPinch() {
    let lastSpan = 0;
    /** @param {TouchEvent} event */
    const follow = (event) => {
      // A second finger that lands off the board is first heard of when this one moves.
      if (event.type === "touchstart") lastSpan = 0;
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [one, other] = event.touches;
      const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
      if (event.type === "touchmove" && lastSpan) this.by(span / lastSpan, middle);
      lastSpan = span;
    };
    this.#view.viewport.addEventListener("touchstart", follow, { passive: false });
    this.#view.viewport.addEventListener("touchmove", follow, { passive: false });
  }
}
