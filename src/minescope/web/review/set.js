// The choice among the games of a file that holds several.

import { element } from "../dom.js";
import { lastMoveMs } from "../record.js";

/** @import { GameRecord } from "../record.js" */

/**
 * @param {HTMLSelectElement} list
 * @param {GameRecord[]} set Empty for a single game, which needs no list.
 * @param {GameRecord} shown
 * @param {(record: GameRecord) => void} onChosen
 */
export function offerSet(list, set, shown, onChosen) {
  const options = set.map((record, at) => {
    const facts = `${record.width}×${record.height}, ${(lastMoveMs(record) / 1000).toFixed(2)} s`;
    return element("option", { selected: record === shown }, `Game ${at + 1} of ${set.length}: ${facts}`);
  });
  list.replaceChildren(...options);
  list.hidden = set.length === 0;
  list.onchange = () => onChosen(set[list.selectedIndex]);
}
