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
 * @property {boolean} fromCounter Whether `mines` is the game's counter plus the flags.
 * @property {string[]} skipped The lines of its text that were not read as cells.
 * @property {Cell[]} doubtful Read from a picture, and not checked yet.
 * @property {boolean} [fromPicture]
 * @property {"won" | "lost" | null} [ending] That of the game in the picture.
 * @property {Cell | null} [exploded]
 * @property {import("./picture.js").Picture} [picture] It alone is not stored.
 *
 * @typedef {(draft: Draft) => Draft} Edit
 * @typedef {(edit: Edit, gesture?: object) => void} OnEdit
 */

export const COVERED = "H";
export const FLAG = "F";
export const EDGES = ["top", "bottom", "left", "right"];

const USUAL_DENSITY = 0.2;

/**
 * @param {Pick<Draft, "width" | "height" | "mines">} level
 * @returns {Draft}
 */
export function blank({ width, height, mines }) {
  const marks = COVERED.repeat(width * height);
  const assumptions = { density: null, openEdges: [], ignoreFlags: false, fromCounter: false };
  return { width, height, marks, mines, ...assumptions, skipped: [], doubtful: [] };
}

/**
 * Every cell covered again, with the same size, total and assumptions.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function cleared(draft) {
  const { density, openEdges, ignoreFlags } = draft;
  return { ...blank(draft), density, openEdges, ignoreFlags };
}

/**
 * @param {Opened} opened
 * @returns {Draft}
 */
export function draftOf(opened) {
  const { position, density = null, openEdges = [], ignoreFlags = false, fromCounter = false } = opened;
  const { skipped = [], doubtful = [], fromPicture, ending, exploded, picture } = opened;
  const [header, ...rows] = position.split("\n");
  const [width, height, mines = null] = header.split("x").map(Number);
  const board = { width, height, mines, marks: rows.join("") };
  const read = { skipped, doubtful, fromPicture, ending, exploded, picture };
  const draft = withOpenEdges({ ...board, density, openEdges, ignoreFlags, fromCounter, ...read }, openEdges);
  // A crop's counter is no total, but is kept in case the player says that the board is whole.
  const counter = openEdges.length > 0 ? (picture?.counter ?? null) : null;
  return counter === null ? draft : withMarks({ ...draft, mines: counter + countFlags(draft), fromCounter: true }, draft.marks);
}

/**
 * @param {Draft} draft
 * @returns {import("../panel/position-requests.js").Question}
 */
export function questionOf(draft) {
  const { width, height, density, openEdges, ignoreFlags, fromPicture } = draft;
  const total = totalOf(draft);
  const position = [`${width}x${height}${total === null ? "" : `x${total}`}`, ...rowsOf(draft), ""].join("\n");
  return { position, density, openEdges, ignoreFlags, fromCounter: draft.fromCounter && total !== null, fromPicture };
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
export function isBlank(draft) {
  return !/[^H]/.test(draft.marks) && !draft.picture && !lacksTotal(draft);
}

/** @param {{marks: string}} draft */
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
 * @param {(index: number) => boolean} wanted
 * @returns {Cell[]}
 */
export function cellsWhere({ marks, width }, wanted) {
  return [...Array(marks.length).keys()].filter(wanted).map((index) => [Math.floor(index / width), index % width]);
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
  return { ...withMarks(draft, marks), doubtful };
}

/**
 * A wrong flag was really planted, so the total stays. One that was misread never counted towards it.
 * @param {Draft} draft
 * @param {Cell[]} flags
 */
export function withoutWrongFlags(draft, flags) {
  const misread = draft.doubtful.filter((cell) => flags.map(String).includes(String(cell)));
  return { ...painted(draft, flags, COVERED), mines: painted(draft, misread, COVERED).mines };
}

/**
 * Keeps the top left corner. At another size it is no longer the board of any picture.
 * @param {Draft} draft
 * @param {number} width
 * @param {number} height
 * @returns {Draft}
 */
export function resized(draft, width, height) {
  if (width === draft.width && height === draft.height) return draft;
  const rows = rowsOf(draft).map((row) => row.slice(0, width).padEnd(width, COVERED));
  const marks = rows.slice(0, height).join("").padEnd(width * height, COVERED);
  const doubtful = draft.doubtful.filter(([row, col]) => row < height && col < width);
  return { ...withMarks(draft, marks), width, height, doubtful, fromPicture: false, ending: null, exploded: null, picture: undefined };
}

/**
 * A total from the counter follows the flags. One that no longer fits is asked for again.
 * @param {Draft} draft
 * @param {string} marks
 * @returns {Draft}
 */
function withMarks(draft, marks) {
  if (draft.mines === null) return { ...draft, marks };
  const mines = draft.mines + (draft.fromCounter ? countFlags({ marks }) - countFlags(draft) : 0);
  return { ...draft, marks, mines: mines >= 0 && mines <= marks.length ? mines : null };
}

/**
 * A board with no total is nearly always part of a larger one. Until the player says which edges
 * are walls, all are open, since what is proven then holds whatever they turn out to be.
 * @param {Draft} draft
 */
export function withoutTotal(draft) {
  return withOpenEdges(draft, EDGES);
}

/**
 * @param {Draft} draft
 * @returns {Draft}
 */
export function asWholeBoard(draft) {
  return { ...draft, density: null, openEdges: [] };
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
export function isSound({ width, height, marks, mines, density, openEdges, doubtful, exploded, skipped = [] }) {
  return (
    skipped.every((line) => typeof line === "string") &&
    isDrawable({ width, height, mines: mines === null ? 0 : mines }) &&
    marks.match(/^[0-8HF]+$/)?.[0].length === width * height &&
    (density === null || (density > 0 && density < 1)) &&
    openEdges.every((edge) => EDGES.includes(edge)) &&
    doubtful.concat(exploded ? [exploded] : []).every(([row, col]) => marks[row * width + col] !== undefined)
  );
}

/** @param {Draft} draft */
function rowsOf({ width, height, marks }) {
  return Array.from({ length: height }, (_, row) => marks.slice(row * width, (row + 1) * width));
}
