// Reading a board from a picture, and what is kept of the picture beside that board.

import { Refusal, ask, attempt } from "../ask.js";
import { go } from "../router.js";
import { draftOf } from "./draft.js";
import { askForGrid } from "./grid-dialog.js";
import { decode, pixelsOf } from "./pixels.js";

/**
 * @import { Opened } from "./paste-and-drop.js"
 *
 * @typedef {[left: number, top: number, right: number, bottom: number]} Rectangle
 * @typedef {{box: Rectangle, rows: number, columns: number}} Grid Where the cells are.
 *
 * @typedef {object} Picture
 * @property {Blob} [file] A frame of a window has none.
 * @property {Grid} grid In the whole picture.
 * @property {ImageBitmap} crop The board, with a margin.
 * @property {[x: number, y: number, width: number, height: number]} board Its place in the crop.
 * @property {string} marks As they were read.
 * @property {number[]} groups A number for each cell, the same for cells that look alike.
 * @property {number | null} counter
 */

// In cells. Games show their counter above the board.
const [MARGIN, TOP_MARGIN] = [0.5, 3];

/**
 * @param {Blob} file
 * @returns {Promise<Opened | null>} Null when a later file took its place.
 */
export async function readPicture(file) {
  const canvas = await decode(file);
  const reading = await ask({ ask: "picture", ...pixelsOf(canvas) }, "reading").catch((fault) => {
    if (fault instanceof Refusal) fault.remedy = { label: "Mark the board", run: () => attempt(() => markBoard(file)) };
    throw fault;
  });
  return reading && withPicture(reading, canvas, file);
}

/**
 * Has the player show where the board is, and opens what is read there.
 * @param {Blob} file
 * @param {Grid} [grid] To begin with.
 */
export async function markBoard(file, grid) {
  const canvas = await decode(file);
  const reading = await askForGrid(canvas, grid);
  if (reading) await go("analyse", await withPicture(reading, canvas, file));
}

/**
 * @param {any} reading Python's.
 * @param {HTMLCanvasElement} canvas What it was read from.
 * @param {Blob} [file]
 * @returns {Promise<Opened & {picture: Picture}>}
 */
export async function withPicture({ box, groups, counter, ...opened }, canvas, file) {
  const { width: columns, height: rows, marks } = draftOf(opened);
  const [left, top, right, bottom] = box;
  const cellSize = (right - left) / columns;
  const x = Math.round(Math.max(left - MARGIN * cellSize, 0));
  const y = Math.round(Math.max(top - TOP_MARGIN * cellSize, 0));
  const across = Math.ceil(Math.min(right + MARGIN * cellSize, canvas.width) - x);
  const down = Math.ceil(Math.min(bottom + MARGIN * cellSize, canvas.height) - y);
  const crop = await createImageBitmap(canvas, x, y, across, down);
  const board = [left - x, top - y, right - left, bottom - top];
  const picture = { file, grid: { box, rows, columns }, crop, board, marks, groups, counter };
  return { ...opened, fromPicture: true, picture };
}
