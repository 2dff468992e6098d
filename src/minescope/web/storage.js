// Versioned values that outlive the tab. docs/records.md lists them.

import { warn } from "./notices.js";

const VERSION = 1;

/** @typedef {"localStorage" | "sessionStorage"} Area */

let warnedOfFailure = false;

/**
 * @template T
 * @param {string} name
 * @param {(value: any) => boolean} isSound
 * @param {Area} [area]
 * @returns {T | null} Null when nothing usable is stored.
 */
export function load(name, isSound, area = "localStorage") {
  try {
    const text = window[area].getItem(`minescope.${name}`);
    if (text === null) return null;
    const { version, value } = JSON.parse(text);
    if (version === VERSION && isSound(value)) return value;
  } catch {
    // Forbidden storage, broken JSON and a value of the wrong shape all end the same way.
  }
  warn(`Your saved ${name} could not be read, so the page has started afresh.`);
  return null;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Area[]} [areas]
 */
export function save(name, value, areas = ["localStorage"]) {
  const text = JSON.stringify({ version: VERSION, value });
  for (const area of areas) {
    try {
      window[area].setItem(`minescope.${name}`, text);
    } catch {
      if (warnedOfFailure) continue;
      warnedOfFailure = true;
      warn("This browser’s storage is full or switched off. You can play on, but nothing is saved.");
    }
  }
}
