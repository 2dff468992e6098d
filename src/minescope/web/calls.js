// The player's calls: having one judged, and the tally of them that is kept on the device.

import { ask } from "./ask.js";
import { load, passes, save } from "./storage.js";

/**
 * @typedef {object} Call
 * @property {import("./panel/remark.js").Remark | null} verdict Null for a routine move.
 * @property {{miss: string | null, invited: string[]} | null} score Null when it is not judged.
 *
 * @typedef {{calls: number, misses: number}} Count
 * @typedef {{all: Count, kinds: Record<string, Count>}} Tally
 */

/**
 * @param {string} position
 * @param {import("./board/view.js").Cell} cell
 * @param {boolean} [puzzle] Whether even a routine move gets a verdict.
 * @returns {Promise<Call>}
 */
export function judgeCall(position, cell, puzzle = false) {
  return ask({ ask: "call", position, cell, puzzle }, "moves");
}

/** @param {Call} call It counts for each kind of miss that it fell into or could have. */
export function countCall({ score }) {
  if (!score) return;
  const { miss, invited } = score;
  const { all, kinds } = loadTally();
  for (const kind of new Set(miss ? [...invited, miss] : invited)) {
    kinds[kind] = added(kinds[kind], kind === miss);
  }
  save("tally", { all: added(all, miss !== null), kinds });
}

/** @returns {Tally} */
export function loadTally() {
  return load("tally", isSound) ?? { all: { calls: 0, misses: 0 }, kinds: {} };
}

/** @param {Tally} theirs From another browser. Each count with more calls is taken, so a second merge adds nothing. */
export function mergeTally(theirs) {
  if (!passes(isSound, theirs)) return;
  const { all, kinds } = loadTally();
  for (const [kind, count] of Object.entries(theirs.kinds)) {
    if (!(kinds[kind]?.calls >= count.calls)) kinds[kind] = count;
  }
  save("tally", { all: theirs.all.calls > all.calls ? theirs.all : all, kinds });
}

/**
 * @param {Count} count
 * @returns {number} The share missed, with one right call added so that 1 of 1 ranks below 9 of 10.
 */
export function weakness({ calls, misses }) {
  return misses / (calls + 1);
}

/**
 * @param {Count | undefined} count
 * @param {boolean} missed
 */
function added(count, missed) {
  return { calls: (count?.calls ?? 0) + 1, misses: (count?.misses ?? 0) + Number(missed) };
}

/** @param {Tally} tally */
function isSound({ all, kinds }) {
  const counts = [all, ...Object.values(kinds)];
  return (
    kinds.constructor === Object &&
    counts.every(({ calls, misses }) => [calls, misses].every(Number.isInteger))
  );
}
