// The dialog in which a player shows where the board is: a rectangle, and its rows and columns.

import { ask } from "../ask.js";
import { element, faultIn, find } from "../dom.js";
import { furnishDialogs } from "../frame.js";
import { messageOf, showProgress } from "../notices.js";
import { pixelsOf } from "./pixels.js";

/** @import { Grid, Rectangle } from "./picture.js" */

const SMALLEST_PX = 9;
const LEAST_DRAG_PX = 8; // Less is a tap.
const SHIFT_STEP_PX = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Grid} [grid] To begin with.
 * @returns {Promise<any>} What Python reads in the grid, or null if the player gives up.
 */
export function askForGrid(canvas, grid) {
  return new Promise((resolve) => new GridDialog(canvas, grid, resolve));
}

class GridDialog {
  #canvas;
  /** @type {Rectangle} */
  #box;
  /** Once it is known, moving a corner adds and removes whole cells. */
  #cellSize = 0;
  /** Counts the changes, so that a slow reply cannot undo a later one. */
  #changes = 0;
  #outline = element("div", { className: "outline" });
  #rows = countField();
  #columns = countField();
  #status = element("p", { className: "aside", role: "status" });

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Grid | undefined} grid
   * @param {(reading: unknown) => void} onDone
   */
  constructor(canvas, grid, onDone) {
    const { width, height } = canvas;
    this.#canvas = canvas;
    canvas.role = "img";
    canvas.ariaLabel = "Your picture";
    this.#box = [width * 0.1, height * 0.1, width * 0.9, height * 0.9];
    this.#outline.append(this.#corner("Top left corner", 0), this.#corner("Bottom right corner", 2));
    const photo = element("div", { className: "photo" }, canvas, this.#outline);
    photo.style.setProperty("--shape", String(width / height));
    const stage = element("div", { className: "stage" }, photo);
    stage.onpointerdown = (event) => this.#drawRectangle(event);

    const help = element("p", {}, "Drag a rectangle over the cells, or move its corners");
    help.append(element("span", { className: "mouse-only" }, ", also with the arrow keys and Shift"), ".");
    const steppers = [this.#stepper("Rows", this.#rows), this.#stepper("Columns", this.#columns)];
    const submit = element("button", { className: "primary" }, "Read these cells");
    const form = element("form", { noValidate: true }, help, element("div", { className: "pair" }, ...steppers), submit, this.#status);
    const dialog = element("dialog", { id: "grid-dialog", ariaLabel: "Mark the board" }, stage, form);
    form.onsubmit = async (event) => {
      event.preventDefault();
      this.#status.textContent = faultIn(this.#rows) || faultIn(this.#columns);
      if (this.#status.textContent) return;
      const reading = await this.#read(this.#rows.valueAsNumber || null, this.#columns.valueAsNumber || null);
      if (!reading || !dialog.open) return;
      onDone(reading);
      dialog.close();
    };
    dialog.onclose = () => {
      dialog.remove();
      onDone(null);
    };
    furnishDialogs([dialog]);
    find(document, "main", HTMLElement).append(dialog);
    dialog.showModal();
    if (grid) this.#take(grid);
    else this.#draw();
  }

  /**
   * @param {string} name
   * @param {HTMLInputElement} input
   */
  #stepper(name, input) {
    input.oninput = () => {
      this.#cellSize = 0;
      this.#draw();
    };
    const [fewer, more] = [-1, 1].map((steps) => {
      const ariaLabel = `${steps < 0 ? "Fewer" : "More"} ${name.toLowerCase()}`;
      const onclick = () => {
        input.stepUp(steps);
        input.dispatchEvent(new Event("input"));
      };
      return element("button", { type: "button", ariaLabel, onclick }, steps < 0 ? "−" : "+");
    });
    return element("div", { className: "stepper" }, fewer, element("label", { className: "stacked" }, name, input), more);
  }

  /**
   * @param {string} ariaLabel
   * @param {number} at Where its x is in the box. Its y comes next.
   */
  #corner(ariaLabel, at) {
    const corner = element("button", { className: "corner", ariaLabel });
    corner.onpointerdown = (event) => {
      event.stopPropagation();
      const [x, y] = this.#box.slice(at);
      const start = this.#pointAt(event);
      this.#drag(event, (point) => this.#moveCorner(at, x + point[0] - start[0], y + point[1] - start[1]));
    };
    corner.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const [right, down] = ARROWS[event.key].map((step) => step * (event.shiftKey ? SHIFT_STEP_PX : 1));
      this.#moveCorner(at, this.#box[at] + right, this.#box[at + 1] + down);
    };
    return corner;
  }

  /**
   * @param {number} at
   * @param {number[]} point
   */
  #moveCorner(at, ...point) {
    const box = this.#box;
    [this.#canvas.width, this.#canvas.height].forEach((length, axis) => {
      const [least, most] = at === 0 ? [0, box[2 + axis] - SMALLEST_PX] : [box[axis] + SMALLEST_PX, length];
      box[at + axis] = clamp(point[axis], least, most);
      const cells = Math.round((box[2 + axis] - box[axis]) / this.#cellSize);
      if (this.#cellSize) [this.#columns, this.#rows][axis].value = String(Math.max(cells, 1));
    });
    this.#draw();
  }

  /** @param {PointerEvent} event */
  async #drawRectangle(event) {
    const [x, y] = this.#pointAt(event);
    let drawn = false;
    await this.#drag(event, ([toX, toY], { clientX, clientY }) => {
      drawn ||= Math.hypot(clientX - event.clientX, clientY - event.clientY) >= LEAST_DRAG_PX;
      if (!drawn) return;
      this.#box = [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)];
      this.#rows.value = this.#columns.value = "";
      this.#cellSize = 0;
      this.#draw();
    });
    // A finger draws only roughly, so the rectangle snaps to the lines that Python finds in it.
    const reading = drawn ? await this.#read(null, null) : null;
    if (!reading) return;
    const [columns, rows] = reading.position.split(/[x\n]/, 2).map(Number);
    if (reading.doubtful.length < (rows * columns) / 2) this.#take({ box: reading.box, rows, columns });
    else this.#status.textContent = "No clear grid was found there. Set its rows and columns.";
  }

  /**
   * Resolves when the pointer is lifted.
   * @param {PointerEvent} press
   * @param {(point: number[], event: PointerEvent) => void} onMove
   */
  #drag({ currentTarget, pointerId }, onMove) {
    const held = /** @type {HTMLElement} */ (currentTarget);
    held.setPointerCapture(pointerId);
    held.onpointermove = (event) => event.pointerId === pointerId && onMove(this.#pointAt(event), event);
    return new Promise((lifted) => (held.onpointerup = held.onpointercancel = lifted)).then(() => {
      held.onpointermove = null;
    });
  }

  /**
   * @param {PointerEvent} event
   * @returns In the picture's own pixels.
   */
  #pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [clamp((clientX - left) / width, 0, 1) * this.#canvas.width, clamp((clientY - top) / height, 0, 1) * this.#canvas.height];
  }

  /**
   * @param {number | null} rows
   * @param {number | null} columns
   * @returns {Promise<any>} Null if it fails, or the grid has been changed meanwhile.
   */
  async #read(rows, columns) {
    const changes = this.#changes;
    this.#status.textContent = "Reading the cells…";
    try {
      const reading = await ask({ ask: "picture", box: this.#box, rows, columns, ...pixelsOf(this.#canvas) }, "reading");
      if (reading) this.#status.textContent = "";
      return changes === this.#changes ? reading : null;
    } catch (fault) {
      this.#status.textContent = messageOf(fault);
      return null;
    } finally {
      showProgress({ fraction: 1, label: "" });
    }
  }

  /** @param {Grid} grid */
  #take({ box, rows, columns }) {
    this.#box = [...box];
    this.#rows.value = String(rows);
    this.#columns.value = String(columns);
    this.#cellSize = (box[2] - box[0]) / columns;
    this.#draw();
  }

  #draw() {
    this.#changes++;
    const { width, height } = this.#canvas;
    const [left, top, right, bottom] = this.#box;
    const { style } = this.#outline;
    const shares = [top / height, 1 - right / width, 1 - bottom / height, left / width];
    style.inset = shares.map((share) => `${100 * share}%`).join(" ");
    style.backgroundSize = [this.#columns, this.#rows].map((count) => `${100 / (count.valueAsNumber || 1)}%`).join(" ");
  }
}

function countField() {
  const input = document.createElement("input");
  Object.assign(input, { type: "number", min: "1", max: "200", placeholder: "auto" });
  return input;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
