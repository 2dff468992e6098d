// Draws a board and its rulers, and touches only the cells that changed. It knows no rules.

import { drawn, element } from "../dom.js";
import { HIGHLIGHTS, MEANT, cellName, describeMark, shadeClasses } from "./words.js";

/**
 * @import { Shade } from "./words.js"
 * @typedef {[row: number, col: number]} Cell
 * @typedef {keyof typeof HIGHLIGHTS} Highlight
 * @typedef {{width: number, height: number, marks: string}} Board One mark a cell, row after row.
 * @typedef {{shades: Shade[], cells: (number | null)[]}} Overlay Per cell, an index into `shades`.
 */

// Past this many cells, the browser is told to skip the rows that are scrolled out of sight.
const LARGE_BOARD = 2500;

export class BoardView {
  grid = element("div", { className: "board", role: "grid" });
  /** The board with its rulers, which pans as one. */
  sheet = element("div", { className: "sheet" });
  width = 0;
  height = 0;
  /** Called when the board has taken another size. */
  onBuilt = () => {};
  #marks = "";
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {(Shade | undefined)[]} */
  #shades = [];
  /** @type {Map<Highlight, Set<number>>} */
  #highlights = new Map();
  /** @type {Map<number, string>} The classes of the cells in the step of a proof that is drawn. */
  #roles = new Map();
  #rulers = ["row", "column"].map((kind) => element("div", { className: `${kind}-ruler`, ariaHidden: "true" }));
  /** @type {Element[]} */
  #litNumbers = [];
  #tabStop = 0;

  /**
   * @param {HTMLElement} viewport An empty element, which scrolls if the board is too large.
   * @param {string} label
   */
  constructor(viewport, label) {
    this.viewport = viewport;
    this.grid.ariaLabel = label;
    this.sheet.append(this.grid, ...this.#rulers);
    viewport.append(this.sheet);
    this.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.cellAt(target);
      if (cell) this.#moveTabStop(this.#indexOf(cell));
    });
  }

  /** @param {Board} board */
  draw({ width, height, marks }) {
    const resized = width !== this.width || height !== this.height;
    if (resized) this.#build(width, height);
    const before = this.#marks;
    this.#marks = marks;
    for (let index = 0; index < marks.length; index++) {
      if (marks[index] === before[index]) continue;
      this.#shades[index] = undefined;
      this.#paint(index);
    }
    if (resized) this.onBuilt();
  }

  /**
   * @param {Overlay | null} overlay
   * @param {boolean} [hurried] A move is waiting to be seen. Then the interior's hundreds of labels
   *   follow a frame later, since they take longer to draw than all the rest.
   */
  shade(overlay, hurried = false) {
    const cells = this.#cells;
    /** @type {number[]} */
    const later = [];
    for (let index = 0; index < this.#cells.length; index++) {
      const [old, shade] = [this.#shades[index], overlay?.shades[overlay.cells[index] ?? -1]];
      if (shade?.spoken === old?.spoken && shade?.tone === old?.tone) continue;
      this.#shades[index] = shade;
      if (hurried && old?.tone === "interior" && shade?.tone === "interior") later.push(index);
      else this.#paint(index);
    }
    if (later.length > 0) drawn().then(() => cells === this.#cells && later.forEach((index) => this.#paint(index)));
  }

  /**
   * Puts a highlight on these cells, and takes it off all others.
   * @param {Highlight} name
   * @param {Cell[]} cells
   */
  highlight(name, cells) {
    const before = this.#highlights.get(name) ?? new Set();
    const after = new Set(cells.map((cell) => this.#indexOf(cell)));
    if (after.size > 0) this.#highlights.set(name, after);
    else this.#highlights.delete(name);
    for (const index of [...before, ...after]) {
      if (before.has(index) !== after.has(index)) this.#paint(index);
    }
    if (MEANT.includes(name)) this.#lightRulers();
  }

  /**
   * Draws one step of a proof, and dims the rest of the board.
   * @param {Record<string, Cell[]> | null} roles
   */
  sketch(roles) {
    const before = this.#roles;
    this.#roles = new Map();
    for (const [role, cells] of Object.entries(roles ?? {})) {
      for (const index of cells.map((cell) => this.#indexOf(cell))) {
        this.#roles.set(index, `${this.#roles.get(index) ?? "in-proof"} as-${role}`);
      }
    }
    this.grid.classList.toggle("sketched", roles !== null);
    for (const index of new Set([...before.keys(), ...this.#roles.keys()])) this.#paint(index);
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

  /** @param {Cell} cell */
  markAt(cell) {
    return this.#marks[this.#indexOf(cell)];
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
    this.#roles.clear();
    this.#cells = Array.from({ length: width * height }, () =>
      element("div", { role: "gridcell", tabIndex: -1 }, ""),
    );
    this.#tabStop = 0;
    this.#moveTabStop(0);
    const rows = Array.from({ length: height }, (_, row) =>
      element("div", { role: "row" }, ...this.#cells.slice(row * width, (row + 1) * width)),
    );
    this.viewport.style.setProperty("--cols", String(width));
    this.grid.className = width * height > LARGE_BOARD ? "board large" : "board";
    this.grid.replaceChildren(...rows);
    [height, width].forEach((length, at) => {
      const numbers = Array.from({ length }, (_, place) => element("span", {}, String(place + 1)));
      this.#rulers[at].replaceChildren(...numbers);
    });
  }

  /** @param {number} index */
  #paint(index) {
    const cell = this.#cells[index];
    const [mark, shade] = [this.#marks[index], this.#shades[index]];
    const { classes, spoken, digit } = describeMark(mark);
    // A sign says more than a chance: that of a cell in a proof, or the flag on a proven mine.
    const shown = this.#roles.has(index) || (mark === "F" && shade?.tone === "mine") ? undefined : shade;
    let className = shown ? `${classes} ${shadeClasses(shown)}` : classes;
    let label = `${cellName(this.#cellOf(index))}: ${spoken}${shade ? `, ${shade.spoken}` : ""}`;
    for (const [name, cells] of this.#highlights) {
      if (!cells.has(index)) continue;
      className += ` ${name}`;
      if (HIGHLIGHTS[name]) label += `, ${HIGHLIGHTS[name]}`;
    }
    if (this.#roles.has(index)) className += ` ${this.#roles.get(index)}`;
    // Most moves change hundreds of interior labels by a point, which must not restyle those cells.
    if (cell.className !== className) cell.className = className;
    cell.ariaLabel = label;
    const text = /** @type {Text} */ (cell.firstChild);
    if (text.data !== (shown?.label ?? digit)) text.data = shown?.label ?? digit;
  }

  #lightRulers() {
    const [index] = MEANT.map((name) => this.#highlights.get(name)).find(Boolean) ?? [];
    for (const number of this.#litNumbers) number.className = "";
    const places = index === undefined ? [] : this.#cellOf(index);
    this.#litNumbers = places.map((place, at) => this.#rulers[at].children[place]);
    for (const number of this.#litNumbers) number.className = "lit";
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
