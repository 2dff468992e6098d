// The game record, as docs/records.md describes it. The engine checks it; the page only keeps it.

import { ask } from "./ask.js";
import { download } from "./files.js";

/**
 * @typedef {[action: string, row: number, col: number, ms: number]} TimedMove
 * @typedef {{width: number, height: number, mines: number}} Level
 *
 * @typedef {object} GameRecord
 * @property {"minescope-game"} format
 * @property {1} version
 * @property {number} width
 * @property {number} height
 * @property {number} mines
 * @property {number} seed
 * @property {"classic" | "opening"} start
 * @property {string[]} [layout]
 * @property {string[]} [initial]
 * @property {import("./board/view.js").Cell} [first]
 * @property {string} [hardest]
 * @property {string} [date]
 * @property {string} [player]
 * @property {string} [source]
 * @property {{square: number, super_click?: boolean, events: string}} [mouse]
 * @property {boolean} assisted
 * @property {TimedMove[]} moves
 */

const SEEDS = 1e9;

/**
 * @param {Level} level
 * @param {GameRecord["start"]} start
 * @param {number} [seed]
 * @returns {GameRecord}
 */
export function newRecord({ width, height, mines }, start, seed = randomSeed()) {
  const format = "minescope-game";
  return { format, version: 1, width, height, mines, seed, start, assisted: false, moves: [] };
}

export function randomSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/** @param {GameRecord} record */
export function lastMoveMs({ moves }) {
  return moves.at(-1)?.[3] ?? 0;
}

/** @param {GameRecord} record */
export function downloadRecord(record) {
  download(`minescope-${record.width}x${record.height}.json`, JSON.stringify(record));
}

/** @param {GameRecord} record */
export async function downloadRawvf(record) {
  const { text } = await ask({ ask: "rawvf", record }, "moves");
  download(`minescope-${record.width}x${record.height}.rawvf`, text);
}
