// The picture that a board was read from, and the cells in it that a person should check.

import { cellName } from "../board/words.js";
import { element, find } from "../dom.js";

/**
 * @import { BoardView, Cell } from "../board/view.js"
 * @import { Draft, OnEdit } from "./draft.js"
 *
 * @typedef {[left: number, top: number, right: number, bottom: number]} Rectangle
 *
 * @typedef {object} Picture
 * @property {ImageBitmap} crop The board, with a margin.
 * @property {[x: number, y: number]} corner Where the first cell lies in the crop.
 * @property {number} cellSize
 * @property {string} caption
 */

// In cells. Games show their counter above the board.
const [MARGIN, TOP_MARGIN] = [0.5, 3];

/**
 * @param {File} file
 * @param {Rectangle} box Where the cells are.
 * @param {Draft} draft As it was read.
 * @returns {Promise<Picture>}
 */
export async function cropPicture(file, [left, top, right, bottom], { width, height, mines }) {
  const whole = await createImageBitmap(file);
  const cellSize = (right - left) / width;
  const x = Math.round(Math.max(left - MARGIN * cellSize, 0));
  const y = Math.round(Math.max(top - TOP_MARGIN * cellSize, 0));
  const across = Math.min(right + MARGIN * cellSize, whole.width) - x;
  const down = Math.min(bottom + MARGIN * cellSize, whole.height) - y;
  const crop = await createImageBitmap(whole, x, y, across, down);
  whole.close();
  const counted = mines === null ? "" : `, with ${mines} mines by its counter and flags`;
  const caption = `Read as ${width}×${height}${counted}.`;
  return { crop, corner: [left - x, top - y], cellSize, caption };
}

export class PictureCard {
  #card;
  #view;
  /** @type {Draft | undefined} */
  #shown;

  /**
   * @param {HTMLElement} card
   * @param {BoardView} view
   * @param {OnEdit} onEdit
   */
  constructor(card, view, onEdit) {
    this.#card = card;
    this.#view = view;
    this.#part("[name=trust]").onclick = () => onEdit((draft) => ({ ...draft, doubtful: [] }));
  }

  /** @param {Draft} draft After a reload it still has its doubts, but no picture. */
  show(draft) {
    const { picture, doubtful } = draft;
    this.#view.highlight("doubtful", doubtful);
    if (this.#shown && picture === this.#shown.picture && `${doubtful}` === `${this.#shown.doubtful}`) return;
    this.#shown = draft;
    this.#card.hidden = !picture && doubtful.length === 0;
    this.#part(".crop").replaceChildren(picture ? this.#ringed(picture, doubtful) : "");
    this.#part(".aside").textContent = picture?.caption ?? "";
    this.#part(".doubts").hidden = doubtful.length === 0;
    const cells = doubtful.length === 1 ? "1 cell" : `${doubtful.length} cells`;
    this.#part(".doubts p").textContent =
      `${cells} could not be read for certain. Check what is ringed in pink, and paint over any mistake.`;
    this.#part("ul").replaceChildren(...doubtful.map((cell) => this.#listed(cell)));
  }

  /**
   * @param {Picture} picture
   * @param {Cell[]} doubtful
   */
  #ringed({ crop, corner: [x, y], cellSize }, doubtful) {
    const { width, height } = crop;
    const canvas = element("canvas", { width, height, role: "img", ariaLabel: "The board in your picture" });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.drawImage(crop, 0, 0);
    pen.strokeStyle = getComputedStyle(this.#card).getPropertyValue("--doubt");
    pen.lineWidth = cellSize / 7;
    for (const [row, col] of doubtful) {
      pen.strokeRect(x + col * cellSize, y + row * cellSize, cellSize, cellSize);
    }
    return canvas;
  }

  /** @param {Cell} cell */
  #listed(cell) {
    const onclick = () => this.#view.elementAt(cell).focus();
    return element("li", {}, element("button", { onclick }, cellName(cell)));
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#card, selector, HTMLElement);
  }
}
