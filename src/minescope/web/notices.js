// What the page says about itself, on every screen: loading progress and faults.

import { find } from "./dom.js";

/** @typedef {{fraction: number, label: string}} Progress The work is done when fraction is 1. */

// Quicker work would only make the signs of it flicker.
export const NOTICEABLE_MS = 300;

const loading = find(document, "#loading", HTMLElement);
const notice = find(document, "#notice", HTMLElement);

find(notice, "button", HTMLButtonElement).onclick = dismiss;

/** @param {Progress} progress */
export function showProgress({ fraction, label }) {
  loading.hidden = fraction === 1;
  find(loading, "progress", HTMLProgressElement).value = fraction;
  find(loading, "span", HTMLElement).textContent = label;
}

/** @param {unknown} fault An Error or a sentence. */
export function warn(fault) {
  notice.hidden = false;
  find(notice, "p", HTMLElement).textContent = messageOf(fault);
}

/** @param {unknown} fault One that has passed. */
export function retract(fault) {
  if (find(notice, "p", HTMLElement).textContent === messageOf(fault)) dismiss();
}

export function dismiss() {
  notice.hidden = true;
}

/** @param {unknown} fault */
export function messageOf(fault) {
  return fault instanceof Error ? fault.message : String(fault);
}
