// How much of a board is in sight: fitting it to its room, zooming, and panning to what is meant.
// A finger or a wheel pans by the browser's own scrolling.

/** @import { BoardView, Cell } from "./view.js" */

const [TINIEST_PX, LARGEST_FITTED_PX, LARGEST_PX] = [3, 52, 80];
// A board pans rather than have cells too small to hit, or their labels too small to read.
const SMALLEST_FITTED_PX = matchMedia("(pointer: coarse)").matches ? 30 : 24;
const SMALLEST_READABLE_PX = 20;
const WHEEL_PX_PER_DOUBLING = 300;
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1.25, "=": 1.25, "-": 0.8 };

export class Camera {
  onChange = () => {};
  #view;
  #size = 0;
  /** @type {number | "whole" | null} The size of a cell that was asked for, if any. */
  #chosen = null;

  /** @param {BoardView} view */
  constructor(view) {
    this.#view = view;
    view.onBuilt = () => this.reset();
    new ResizeObserver(() => this.fit()).observe(view.viewport, { box: "border-box" });
    this.#listenToWheelAndKeys();
    this.#listenToPinch();
  }

  get showsWhole() {
    return this.#chosen === "whole";
  }

  get pans() {
    return this.#view.viewport.classList.contains("pans");
  }

  reset() {
    this.#chosen = null;
    this.fit();
  }

  /** @param {number} [most] A limit on the size of a cell. */
  fit(most = Infinity) {
    const { viewport, width, height } = this.#view;
    if (!viewport.offsetWidth || !width) return;
    const whole = Math.min(this.#sizeFor(width, height), LARGEST_FITTED_PX);
    const wanted = this.#chosen === "whole" ? whole : (this.#chosen ?? Math.max(whole, SMALLEST_FITTED_PX));
    // Whole pixels keep every line crisp.
    this.#size = Math.max(Math.floor(Math.min(wanted, most)), 1);
    viewport.style.setProperty("--cell", `${this.#size}px`);
    viewport.classList.toggle("pans", this.#size > whole || whole < SMALLEST_FITTED_PX);
    viewport.classList.toggle("tiny", this.#size < SMALLEST_READABLE_PX);
    this.onChange();
  }

  toggleWhole() {
    this.#keepStill(this.#centre(), () => (this.#chosen = this.showsWhole ? null : "whole"));
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [anchor] The point of the window that stays still.
   */
  zoom(factor, anchor = this.#centre()) {
    const size = typeof this.#chosen === "number" ? this.#chosen : this.#size;
    const smallest = Math.max(Math.min(this.#sizeFor(this.#view.width, this.#view.height), 10), TINIEST_PX);
    this.#keepStill(anchor, () => (this.#chosen = Math.min(Math.max(size * factor, smallest), LARGEST_PX)));
  }

  /**
   * Brings cells into sight, and draws back if they need the room. The first matter most.
   * @param {Cell[]} cells
   * @returns {void}
   */
  reveal(cells) {
    if (cells.length === 0 || !this.pans) return;
    const [near, far] = corners(cells);
    const fitting = this.#sizeFor(far[1] - near[1] + 1, far[0] - near[0] + 1);
    if (fitting < SMALLEST_READABLE_PX && cells.length > 1) {
      return this.reveal(cells.slice(0, Math.ceil(cells.length / 2)));
    }
    if (fitting < this.#size) this.fit(fitting);
    const { viewport } = this.#view;
    const [first, last] = [near, far].map((cell) => this.#view.elementAt(cell).getBoundingClientRect());
    const { right, bottom, ...frame } = viewport.getBoundingClientRect().toJSON();
    const [across, down] = this.#margins();
    const [left, top] = [frame.left + across, frame.top + down];
    viewport.scrollBy(
      first.left < left || last.right > right ? (first.left + last.right - left - right) / 2 : 0,
      first.top < top || last.bottom > bottom ? (first.top + last.bottom - top - bottom) / 2 : 0,
    );
  }

  /**
   * The size of a cell at which this many fill the viewport.
   * @param {number} columns
   * @param {number} rows
   */
  #sizeFor(columns, rows) {
    const { offsetWidth, offsetHeight } = this.#view.viewport;
    const [across, down] = this.#margins();
    return Math.min((offsetWidth - across) / columns, (offsetHeight - down) / rows);
  }

  /** What the rulers and any edges take. */
  #margins() {
    const { sheet, grid } = this.#view;
    return [sheet.offsetWidth - grid.offsetWidth + 1, sheet.offsetHeight - grid.offsetHeight + 1];
  }

  /**
   * @param {{x: number, y: number}} anchor
   * @param {() => unknown} choose
   */
  #keepStill(anchor, choose) {
    const { viewport, grid } = this.#view;
    const before = grid.getBoundingClientRect();
    choose();
    this.fit();
    const after = grid.getBoundingClientRect();
    const growth = after.width / before.width;
    viewport.scrollBy(
      after.left + (anchor.x - before.left) * growth - anchor.x,
      after.top + (anchor.y - before.top) * growth - anchor.y,
    );
  }

  #centre() {
    const { left, top, width, height } = this.#view.viewport.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  #listenToWheelAndKeys() {
    this.#view.viewport.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING), event);
    });
    this.#view.viewport.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (ZOOM_KEYS[key] && !ctrlKey && !metaKey) this.zoom(ZOOM_KEYS[key]);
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
      if (event.type === "touchmove" && lastSpan) this.zoom(span / lastSpan, middle);
      lastSpan = span;
    };
    this.#view.viewport.addEventListener("touchstart", follow, { passive: false });
    this.#view.viewport.addEventListener("touchmove", follow, { passive: false });
  }
}

/**
 * @param {Cell[]} cells
 * @returns {Cell[]} The top left and the bottom right of the rectangle that holds them.
 */
function corners(cells) {
  return [Math.min, Math.max].map((pick) =>
    cells.reduce(([row, col], cell) => [pick(row, cell[0]), pick(col, cell[1])]),
  );
}
