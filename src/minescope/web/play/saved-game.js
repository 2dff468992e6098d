// The game in progress and its clock, kept through a reload or a closed tab.

import { EACH_TAB, load, save } from "../storage.js";
import { isDrawable } from "../levels.js";

/** @import { Game } from "./session.js" */

/** @param {Game} game */
export function saveGame(game) {
  save("game", game, EACH_TAB);
}

/**
 * Apart from the game, so that closing an old tab never overwrites a newer tab's moves.
 * @param {Game} game
 * @param {number} ms
 */
export function saveClock({ id }, ms) {
  save("clock", { id, ms });
}

/** @returns {{game: Game, ms: number} | null} */
export function loadGame() {
  /** @type {Game | null} */
  const game = load("game", isSound, EACH_TAB);
  if (!game) return null;
  /** @type {{id: string, ms: number} | null} */
  const clock = load("clock", ({ ms }) => Number.isSafeInteger(ms));
  return { game, ms: clock?.id === game.id ? clock.ms : 0 };
}

/**
 * Enough to draw the board. The engine checks the record itself.
 * @param {Game} game
 */
function isSound({ id, record, undone, scene, call }) {
  return (
    (!call || (Array.isArray(call.verdict.lines) && Object.values(call.verdict.highlights).every(Array.isArray))) &&
    typeof id === "string" &&
    isDrawable(record) &&
    [...record.moves, ...undone].every(Array.isArray) &&
    [record.moves, undone, record.first ?? []].every(Array.isArray) &&
    typeof scene.marks === "string" &&
    scene.marks.length === record.width * record.height
  );
}
