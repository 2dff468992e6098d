// The boards that have been played on this device. A second game on one of them is assisted.

import { load, save } from "../storage.js";

/** @import { GameRecord } from "../record.js" */

// About 300 kB of storage. Random seeds hardly ever recur, so only the oldest are forgotten.
const REMEMBERED = 20_000;

/** @param {GameRecord} record */
export function wasPlayed(record) {
  const played = loadPlayed();
  return keysOf(record).some((key) => played.includes(key));
}

/** @param {GameRecord} record */
export function notePlayed(record) {
  mergePlayed(keysOf(record));
}

/** @param {unknown} keys */
export function mergePlayed(keys) {
  if (Array.isArray(keys)) save("boards", [...new Set([...loadPlayed(), ...keys])].slice(-REMEMBERED));
}

/** @returns {string[]} */
export function loadPlayed() {
  return load("boards", Array.isArray) ?? [];
}

/**
 * A seed puts a board's cells in one order, whatever the mine total, the start and the first click.
 * @param {GameRecord} record
 */
function keysOf({ width, height, seed, layout }) {
  const keys = layout ? [`#${hash(layout.join())}`] : [];
  // A board that was brought in has mines that no seed dealt.
  return !layout || seed > 0 ? [...keys, `${width * height}:${seed}`] : keys;
}

/** @param {string} text */
function hash(text) {
  return [...text].reduce((sum, letter) => (Math.imul(sum, 16777619) ^ letter.charCodeAt(0)) >>> 0, 1).toString(36);
}
