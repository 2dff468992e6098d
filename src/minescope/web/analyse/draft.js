// The position being edited. A draft is never changed: each edit makes another.

import { isDrawable } from "../levels.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Opened } from "./paste-and-drop.js"
 *
 * @typedef {object} Draft
 * @property {number} width
 * @property {number} height
 * @property {string} marks One a cell, row after row.
 * @property {number | null} mines Null until somebody says.
 * @property {number | null} density When set, it stands in for `mines`.
 * @property {string[]} openEdges
 * @property {boolean} ignoreFlags
 * @property {Cell[]} doubtful Read from a picture, and not checked yet.
 * @property {import("./picture.js").Picture} [picture]
 *
 * @typedef {(draft: Draft) => Draft} Edit
 * @typedef {(edit: Edit, gesture?: object) => void} OnEdit
 */

export const COVERED = "H";
export const FLAG = "F";
export const USUAL_DENSITY = 0.2;

const EDGES = ["top", "bottom", "left", "right"];

/**
 * @param {Pick<Draft, "width" | "height" | "mines">} level
 * @returns {Draft}
 */
export function blank({ width, height, mines }) {
  const marks = COVERED.repeat(width * height);
  return { width, height, marks, mines, density: null, openEdges: [], ignoreFlags: false, doubtful: [] };
}

/**
 * @param {Opened} opened
 * @returns {Draft}
 */
export function draftOf({ position, density = null, openEdges = [], doubtful = [], picture }) {
  const [header, ...rows] = position.split("\n");
  const [width, height, mines = null] = header.split("x").map(Number);
  const draft = { ...blank({ width, height, mines }), marks: rows.join(""), density, doubtful, picture };
  return withOpenEdges(draft, openEdges);
}

/**
 * @param {Draft} draft
 * @returns {string} The canonical text.
 */
export function textOf(draft) {
  const total = totalOf(draft);
  const header = `${draft.width}x${draft.height}${total === null ? "" : `x${total}`}`;
  return [header, ...rowsOf(draft), ""].join("\n");
}

/**
 * @param {Draft} draft
 * @returns {import("../panel/position-requests.js").AskedPosition}
 */
export function askedPosition(draft) {
  const { density, openEdges, ignoreFlags } = draft;
  return { position: textOf(draft), density: density ?? undefined, openEdges, ignoreFlags };
}

/** @param {Draft} draft */
export function totalOf({ mines, density }) {
  return density === null ? mines : null;
}

/** @param {Draft} draft */
export function lacksTotal({ mines, density }) {
  return mines === null && density === null;
}

/** @param {Draft} draft */
export function countFlags({ marks }) {
  return marks.split(FLAG).length - 1;
}

/**
 * @param {Draft} draft
 * @param {Cell} cell
 */
export function markAt({ marks, width }, [row, col]) {
  return marks[row * width + col];
}

/**
 * @param {Draft} draft
 * @param {Cell[]} cells Painting a doubtful cell settles it.
 * @param {string} mark
 * @returns {Draft}
 */
export function painted(draft, cells, mark) {
  const at = new Set(cells.map(([row, col]) => row * draft.width + col));
  const marks = Array.from(draft.marks, (old, index) => (at.has(index) ? mark : old)).join("");
  const doubtful = draft.doubtful.filter(([row, col]) => !at.has(row * draft.width + col));
  return { ...draft, marks, doubtful };
}

/**
 * Keeps the top left corner. A total that no longer fits is asked for again.
 * @param {Draft} draft
 * @param {number} width
 * @param {number} height
 * @returns {Draft}
 */
export function resized(draft, width, height) {
  const rows = rowsOf(draft).map((row) => row.slice(0, width).padEnd(width, COVERED));
  const marks = rows.slice(0, height).join("").padEnd(width * height, COVERED);
  const mines = (draft.mines ?? 0) > marks.length ? null : draft.mines;
  const doubtful = draft.doubtful.filter(([row, col]) => row < height && col < width);
  return { ...draft, width, height, marks, mines, doubtful };
}

/**
 * Part of a board has no total, so an open edge brings a density with it.
 * @param {Draft} draft
 * @param {string[]} openEdges
 * @returns {Draft}
 */
export function withOpenEdges(draft, openEdges) {
  const density = draft.density ?? (openEdges.length > 0 ? USUAL_DENSITY : null);
  return { ...draft, openEdges, density };
}

/** @param {Draft} stored Anything at all, until this says otherwise. */
export function isSound({ width, height, marks, mines, density, openEdges, doubtful }) {
  return (
    isDrawable({ width, height, mines: mines === null ? 0 : mines }) &&
    marks.match(/^[0-8HF]+$/)?.[0].length === width * height &&
    (density === null || (density > 0 && density < 1)) &&
    openEdges.every((edge) => EDGES.includes(edge)) &&
    doubtful.every(([row, col]) => marks[row * width + col] !== undefined)
  );
}

/** @param {Draft} draft */
function rowsOf({ width, height, marks }) {
  return Array.from({ length: height }, (_, row) => marks.slice(row * width, (row + 1) * width));
}
