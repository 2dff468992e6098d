// What the page says about itself, at the top of the panel: loading progress and faults.

import { find } from "./dom.js";

/**
 * @typedef {{fraction: number, label: string}} Progress The work is done when fraction is 1.
 * @typedef {{label: string, run: () => unknown}} Remedy
 */

// Quicker work would only make the signs of it flicker.
export const NOTICEABLE_MS = 300;

/** @type {Remedy} */
export const RELOAD = { label: "Reload", run: () => location.reload() };

export const notices = find(document, "#notices", HTMLElement);
const loading = find(notices, "#loading", HTMLElement);
const notice = find(notices, "#notice", HTMLElement);
const mend = find(notice, "[name=mend]", HTMLButtonElement);

/** @type {{fault: unknown, lasting: boolean} | null} */
let shown = null;

find(notice, "[name=dismiss]", HTMLButtonElement).onclick = dismiss;

/** @param {Progress} progress */
export function showProgress({ fraction, label }) {
  loading.hidden = fraction === 1;
  find(loading, "progress", HTMLProgressElement).value = fraction;
  find(loading, "span", HTMLElement).textContent = label;
}

/**
 * @param {unknown} fault An Error or a sentence.
 * @param {{remedy?: Remedy, lasting?: boolean}} [options] Most notices are about the last thing
 *   that the player did, and go with the next. A lasting one stays until it is retracted.
 */
export function warn(fault, { remedy, lasting = false } = {}) {
  shown = { fault, lasting };
  notice.hidden = false;
  find(notice, "p", HTMLElement).textContent = messageOf(fault);
  mend.hidden = !remedy;
  mend.textContent = remedy?.label ?? "";
  mend.onclick = () => {
    dismiss();
    remedy?.run();
  };
  // A dialog would hide it.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  notices.parentElement?.scrollTo(0, 0);
}

/** @param {(fault: unknown) => boolean} hasPassed */
export function retract(hasPassed) {
  if (shown && hasPassed(shown.fault)) dismiss();
}

/** The player has gone on to something else. */
export function moveOn() {
  if (shown && !shown.lasting) dismiss();
}

/** @param {unknown} fault */
export function messageOf(fault) {
  return fault instanceof Error ? fault.message : String(fault);
}

function dismiss() {
  shown = null;
  notice.hidden = true;
}
