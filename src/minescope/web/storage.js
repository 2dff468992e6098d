// Versioned values that outlive the tab. docs/records.md lists them.

import { warn } from "./notices.js";

const VERSION = 1;

/** @typedef {("localStorage" | "sessionStorage")[]} Areas Where a value is kept. */

/** @type {Areas} */
const ALL_TABS = ["localStorage"];
/** @type {Areas} */
export const THIS_TAB = ["sessionStorage"];
/** @type {Areas} Each tab keeps its own value, and a new tab takes up the one saved last. */
export const EACH_TAB = [...THIS_TAB, ...ALL_TABS];

let warnedOfFailure = false;
let outdated = false;

/**
 * Back can restore this page as it was left, though a later page has played on. It must then save
 * nothing, and load again. Otherwise it stays, with all that it holds and does not store.
 */
export function reloadWhenOutdated() {
  let left = "";
  // Browsers differ on which of these comes last, and the clock is saved at the second.
  addEventListener("pagehide", () => (left = everything()));
  addEventListener("visibilitychange", () => document.hidden && (left = everything()));
  addEventListener("pageshow", ({ persisted }) => {
    outdated = persisted && everything() !== left;
    if (outdated) location.reload();
  });
}

function everything() {
  try {
    return JSON.stringify(EACH_TAB.map((area) => Object.entries(window[area]).sort()));
  } catch {
    return ""; // Storage is forbidden.
  }
}

/**
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} isSound
 * @param {Areas} [areas]
 * @returns {T | null} Null when nothing usable is stored.
 */
export function load(name, isSound, areas = ALL_TABS) {
  for (const area of areas) {
    try {
      const text = window[area].getItem(`minescope.${name}`);
      if (text === null) continue;
      const { version, value } = JSON.parse(text);
      if (version === VERSION && isSound(value)) return value;
    } catch {
      // Forbidden storage, broken JSON and a value of the wrong shape all end the same way.
    }
    warn(`Your saved ${name} could not be read, so the page has started afresh.`, { lasting: true });
  }
  return null;
}

/**
 * @param {(value: any) => boolean} isSound It may throw at a value of the wrong shape.
 * @param {unknown} value
 */
export function passes(isSound, value) {
  try {
    return isSound(value);
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Areas} [areas]
 */
export function save(name, value, areas = ALL_TABS) {
  if (outdated) return;
  const text = JSON.stringify({ version: VERSION, value });
  for (const area of areas) {
    try {
      window[area].setItem(`minescope.${name}`, text);
    } catch {
      if (warnedOfFailure) continue;
      warnedOfFailure = true;
      warn("This browser’s storage is full or switched off. You can play on, but nothing is saved.", { lasting: true });
    }
  }
}
