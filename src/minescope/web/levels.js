// The standard levels, and what any level is called.

import { element } from "./dom.js";

/** @import { Level } from "./record.js" */

const LONGEST_SIDE = 200;

/** @type {Record<string, Level>} */
export const LEVELS = {
  Easy: { width: 9, height: 9, mines: 10 },
  Medium: { width: 16, height: 16, mines: 40 },
  Expert: { width: 30, height: 16, mines: 99 },
};

/** @param {(level: Level) => void} onChoose */
export function levelButtons(onChoose) {
  return Object.entries(LEVELS).map(([name, level]) =>
    element("button", { title: sizeOf(level), onclick: () => onChoose(level) }, name),
  );
}

/** @param {Level} level */
export function sizeOf({ width, height, mines }) {
  return `${width}×${height}, ${mines} ${mines === 1 ? "mine" : "mines"}`;
}

/**
 * @param {Level} level
 * @returns {string | undefined} Undefined for a custom level.
 */
export function nameOf(level) {
  return Object.keys(LEVELS).find((name) => sizeOf(LEVELS[name]) === sizeOf(level));
}

/**
 * Whether stored numbers can be drawn as a board before the engine has checked them.
 * @param {Level} level
 */
export function isDrawable({ width, height, mines }) {
  const fits = [width, height].every((side) => side >= 1 && side <= LONGEST_SIDE);
  return fits && [width, height, mines].every(Number.isInteger);
}
