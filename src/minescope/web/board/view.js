// Draws a board, and touches only the cells that changed. It knows no rules.

import { element } from "../dom.js";
import { shadeClasses } from "./shade.js";
import { HIGHLIGHTS, cellName, describeMark } from "./words.js";

/**
 * @import { Shade } from "./shade.js"
 * @typedef {[row: number, col: number]} Cell
 * @typedef {keyof typeof HIGHLIGHTS} Highlight
 * @typedef {{width: number, height: number, marks: string}} Board One mark a cell, row after row.
 * @typedef {{shades: Shade[], cells: (number | null)[]}} Overlay Per cell, an index into `shades`.
 */

// Past this many cells, the browser is told to skip the rows that are scrolled out of sight.
const LARGE_BOARD = 2500;

/**
 * Container units would do this in CSS, but they restyle every cell at each layout.
 * @param {HTMLElement} viewport
 */
function fitToParent(viewport) {
  const parent = /** @type {HTMLElement} */ (viewport.parentElement);
  const fit = () => viewport.style.setProperty("--room", `${parent.clientWidth}px`);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(parent);
  fit();
}

export class BoardView {
  grid = element("div", { className: "board", role: "grid" });
  width = 0;
  height = 0;
  #marks = "";
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {(Shade | undefined)[]} */
  #shades = [];
  /** @type {Map<Highlight, Set<number>>} */
  #highlights = new Map();
  #tabStop = 0;

  /**
   * @param {HTMLElement} viewport An empty element of the class `viewport`, which scrolls.
   * @param {string} label
   */
  constructor(viewport, label) {
    this.viewport = viewport;
    this.grid.ariaLabel = label;
    viewport.append(this.grid);
    fitToParent(viewport);
    this.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.cellAt(target);
      if (cell) this.#moveTabStop(this.#indexOf(cell));
    });
  }

  /** @param {Board} board */
  draw({ width, height, marks }) {
    if (width !== this.width || height !== this.height) this.#build(width, height);
    const before = this.#marks;
    this.#marks = marks;
    for (let index = 0; index < marks.length; index++) {
      if (marks[index] === before[index]) continue;
      this.#shades[index] = undefined;
      this.#paint(index);
    }
  }

  /** @param {Overlay | null} overlay */
  shade(overlay) {
    for (let index = 0; index < this.#cells.length; index++) {
      const shade = overlay?.shades[overlay.cells[index] ?? -1];
      if (shade?.spoken === this.#shades[index]?.spoken) continue;
      this.#shades[index] = shade;
      this.#paint(index);
    }
  }

  /**
   * Puts a highlight on these cells, and takes it off all others.
   * @param {Highlight} name
   * @param {Cell[]} cells
   */
  highlight(name, cells) {
    const before = this.#highlights.get(name) ?? new Set();
    const after = new Set(cells.map((cell) => this.#indexOf(cell)));
    this.#highlights.set(name, after);
    for (const index of [...before, ...after]) {
      if (before.has(index) !== after.has(index)) this.#paint(index);
    }
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | null}
   */
  cellAt(target) {
    const index = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
    return index < 0 ? null : this.#cellOf(index);
  }

  /** @param {Cell} cell */
  elementAt(cell) {
    return this.#cells[this.#indexOf(cell)];
  }

  /**
   * Pans the board, but never the page, until a cell is in sight.
   * @param {Cell} cell
   */
  panTo(cell) {
    const box = this.elementAt(cell).getBoundingClientRect();
    const frame = this.viewport.getBoundingClientRect();
    const offX = box.left < frame.left || box.right > frame.right;
    const offY = box.top < frame.top || box.bottom > frame.bottom;
    this.viewport.scrollBy(
      offX ? box.left - frame.left - frame.width / 2 : 0,
      offY ? box.top - frame.top - frame.height / 2 : 0,
    );
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #build(width, height) {
    this.width = width;
    this.height = height;
    this.#marks = "";
    this.#shades = Array(width * height);
    this.#highlights.clear();
    this.#cells = Array.from({ length: width * height }, () =>
      element("div", { role: "gridcell", tabIndex: -1 }, ""),
    );
    this.#tabStop = 0;
    this.#moveTabStop(0);
    const rows = Array.from({ length: height }, (_, row) =>
      element("div", { role: "row" }, ...this.#cells.slice(row * width, (row + 1) * width)),
    );
    this.viewport.style.setProperty("--cols", String(width));
    this.viewport.style.setProperty("--rows", String(height));
    this.grid.classList.toggle("large", width * height > LARGE_BOARD);
    this.grid.replaceChildren(...rows);
  }

  /** @param {number} index */
  #paint(index) {
    const cell = this.#cells[index];
    const mark = this.#marks[index];
    const shade = this.#shades[index];
    const { kind, spoken } = describeMark(mark);
    const digit = kind === "open" && mark !== "0" ? mark : "";
    /** @type {Highlight[]} */
    const lit = [];
    for (const [name, cells] of this.#highlights) if (cells.has(index)) lit.push(name);
    const classes = ["cell", kind, digit && `digit-${digit}`, ...lit, shade && shadeClasses(shade)];
    const phrases = [spoken, shade?.spoken, ...lit.map((name) => HIGHLIGHTS[name])];
    // Most moves change hundreds of interior labels by a point, which must not restyle those cells.
    const className = classes.filter(Boolean).join(" ");
    if (cell.className !== className) cell.className = className;
    cell.ariaLabel = `${cellName(this.#cellOf(index))}: ${phrases.filter(Boolean).join(", ")}`;
    /** @type {Text} */ (cell.firstChild).data = shade?.label ?? digit;
  }

  /** @param {number} index */
  #moveTabStop(index) {
    this.#cells[this.#tabStop].tabIndex = -1;
    this.#cells[index].tabIndex = 0;
    this.#tabStop = index;
  }

  /** @param {Cell} cell */
  #indexOf([row, col]) {
    return row * this.width + col;
  }

  /**
   * @param {number} index
   * @returns {Cell}
   */
  #cellOf(index) {
    return [Math.floor(index / this.width), index % this.width];
  }
}
