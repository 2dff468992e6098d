// The answer drawn over the player's own picture, with its words below, as a picture to keep.

import { element } from "../dom.js";
import { FLAG, cellsWhere, markAt } from "./draft.js";
import { penOf } from "./pixels.js";

/**
 * @import { Cell, Overlay } from "../board/view.js"
 * @import { Shade } from "../board/words.js"
 * @import { Draft } from "./draft.js"
 * @typedef {{overlay: Overlay | null, note: import("../panel/remark.js").Remark, assumes?: string}} Answer
 */

const [CELL_PX, NARROWEST_PX, LONGEST_PX] = [44, 480, 3600];
const [INK, BEST, DOUBT] = ["#1b2230", "#ffb300", "#e0218a"];
/** @type {Record<Shade["tone"], {paper: string, ink: string}>} */
const TONES = {
  safe: { paper: "#14803c", ink: "white" },
  mine: { paper: "#c21f2b", ink: "white" },
  "if-safe": { paper: "white", ink: "#0e6b30" },
  "if-mine": { paper: "white", ink: "#b01823" },
  risk: { paper: "#b9c8fa", ink: INK },
  interior: { paper: "#e4e7eecc", ink: "#4f586a" },
};

/**
 * @param {import("./picture.js").Picture} picture
 * @param {Draft} draft
 * @param {Answer} answer
 * @param {string} loss What is said of a lost game.
 */
export function drawAnswer({ crop, board, marks }, draft, answer, loss) {
  const wanted = Math.max((CELL_PX * draft.width) / board[2], NARROWEST_PX / crop.width, 1);
  const scale = Math.min(wanted, LONGEST_PX / Math.max(crop.width, crop.height));
  const [width, height] = [crop.width, crop.height].map((side) => Math.round(side * scale));
  const corrected = cellsWhere(draft, (at) => draft.marks[at] !== marks[at]);
  const canvas = element("canvas");
  const pen = penOf(canvas);
  const em = Math.max(width / 60, 16);
  const font = `${em}px system-ui, sans-serif`;
  pen.font = font;
  const words = [loss, answer.note.lines[0], answer.note.lines[1], answer.assumes, keyTo(answer, draft, corrected)];
  const lines = words.flatMap((text) => (text ? wrapped(pen, text, width - 2 * em) : []));

  Object.assign(canvas, { width, height: height + (lines.length + 1) * 1.4 * em });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(crop, 0, 0, width, height);
  Object.assign(pen, { font, fillStyle: INK });
  lines.forEach((line, at) => pen.fillText(line, em, height + (at + 1.2) * 1.4 * em));

  pen.translate(board[0] * scale, board[1] * scale);
  pen.scale((board[2] * scale) / draft.width / CELL_PX, (board[3] * scale) / draft.height / CELL_PX);
  drawCells(pen, draft, answer, corrected);
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen Scaled so that a cell is CELL_PX wide.
 * @param {Draft} draft
 * @param {Answer} answer
 * @param {Cell[]} corrected
 */
function drawCells(pen, draft, { overlay, note }, corrected) {
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  /** @type {(cell: Cell, label: string, tone: {paper: string, ink: string}) => void} */
  const label = ([row, col], text, { paper, ink }) => {
    pen.fillStyle = paper;
    pen.fillRect(col * CELL_PX + 2, row * CELL_PX + 2, CELL_PX - 4, CELL_PX - 4);
    Object.assign(pen, { fillStyle: ink, font: `600 ${CELL_PX * 0.38}px system-ui, sans-serif` });
    pen.fillText(text, (col + 0.5) * CELL_PX, (row + 0.53) * CELL_PX, CELL_PX - 10);
  };
  /** @type {(cell: Cell, colour: string, dashed: boolean) => void} */
  const ring = ([row, col], strokeStyle, dashed) => {
    Object.assign(pen, { strokeStyle, lineWidth: dashed ? 3 : 5 }).setLineDash(dashed ? [6, 4] : []);
    pen.strokeRect(col * CELL_PX + 2, row * CELL_PX + 2, CELL_PX - 4, CELL_PX - 4);
  };
  for (const cell of corrected) label(cell, markAt(draft, cell).replace("H", ""), { paper: "white", ink: INK });
  for (const cell of cellsWhere(draft, () => true)) {
    const shade = overlay?.shades[overlay.cells[cell[0] * draft.width + cell[1]] ?? -1];
    if (!shade || (shade.tone === "mine" && markAt(draft, cell) === FLAG)) continue;
    label(cell, shade.label, TONES[shade.tone]);
    if (shade.tone.startsWith("if-")) ring(cell, TONES[shade.tone].ink, true);
  }
  const { best = [], safest = [], suspect = [] } = note.highlights;
  for (const cell of [...best, ...suspect]) ring(cell, BEST, false);
  for (const cell of safest) ring(cell, BEST, true);
  for (const cell of draft.doubtful) ring(cell, DOUBT, true);
}

/**
 * The picture travels without the page, so it explains the signs that it uses.
 * @param {Answer} answer
 * @param {Draft} draft
 * @param {Cell[]} corrected
 */
function keyTo({ overlay, note }, { doubtful }, corrected) {
  const shades = overlay?.cells.flatMap((at) => (at === null ? [] : [overlay.shades[at]])) ?? [];
  return [
    overlay && "Each figure is the chance of a mine.",
    shades.some(({ tone }) => tone === "safe" || tone === "mine") && "Green and red are proven.",
    note.highlights.best?.length && "The best move is ringed in amber.",
    shades.some(({ label }) => label.endsWith("?")) && "A figure with ? holds only if a flag is right.",
    shades.some(({ label }) => label.startsWith("~")) && "A figure with ~ is an estimate.",
    doubtful.length > 0 && "Cells ringed in pink could not be read for certain.",
    corrected.length > 0 && "Some cells were corrected by hand.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width
 */
function wrapped(pen, text, width) {
  const [first, ...rest] = text.split(" ");
  const lines = [first];
  for (const word of rest) {
    const longer = `${lines.at(-1)} ${word}`;
    if (pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
