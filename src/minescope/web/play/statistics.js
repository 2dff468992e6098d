// Games, wins, streaks and best times for each level, with assisted games apart.

import { element, find } from "../dom.js";
import { load, save } from "../storage.js";
import { nameOf, sizeOf } from "../levels.js";
import { lastMoveMs } from "../record.js";

/**
 * @typedef {{games: number, wins: number, streak: number, bestMs: number | null}} Tally
 * @typedef {Record<string, Tally>} Tallies By `WxHxM`, with `:no-guess` after it for such boards.
 * @typedef {{unassisted: Tallies, assisted: Tallies, counted: string[]}} Statistics
 */

const KINDS = /** @type {const} */ (["unassisted", "assisted"]);
// A game can end again after a reload, in a second tab or after an undo. Its first ending counts.
const GAMES_REMEMBERED = 50;

/** @param {import("./session.js").Game} game A game that is over. */
export function countGame({ id, record, scene }) {
  const statistics = loadStatistics();
  const kind = record.assisted ? "assisted" : "unassisted";
  if (record.initial || statistics.counted.includes(id)) return;
  statistics.counted = [...statistics.counted, id].slice(-GAMES_REMEMBERED);
  const key = `${record.width}x${record.height}x${record.mines}${record.hardest ? ":no-guess" : ""}`;
  const tally = (statistics[kind][key] ??= { games: 0, wins: 0, streak: 0, bestMs: null });
  tally.games += 1;
  if (scene.status === "won") {
    tally.wins += 1;
    tally.streak += 1;
    tally.bestMs = Math.min(tally.bestMs ?? Infinity, lastMoveMs(record));
  } else {
    tally.streak = 0;
  }
  save("statistics", statistics);
}

/** @param {HTMLDialogElement} dialog */
export function showStatistics(dialog) {
  const statistics = loadStatistics();
  for (const kind of KINDS) {
    const rows = Object.entries(statistics[kind]).map(([key, tally]) => rowOf(key, tally));
    const none = element("tr", {}, element("td", { colSpan: 5 }, "No games yet"));
    find(dialog, `#${kind}`, HTMLElement).replaceChildren(...(rows.length > 0 ? rows : [none]));
  }
  dialog.showModal();
}

/**
 * @param {string} key
 * @param {Tally} tally
 */
function rowOf(key, { games, wins, streak, bestMs }) {
  const [size, ...notes] = key.split(":");
  const [width, height, mines] = size.split("x").map(Number);
  const level = { width, height, mines };
  const name = [nameOf(level) ?? sizeOf(level), ...notes].join(", ");
  const best = bestMs === null ? "–" : `${(bestMs / 1000).toFixed(2)} s`;
  const figures = [games, wins, streak, best].map((figure) => element("td", {}, String(figure)));
  return element("tr", {}, element("th", { scope: "row" }, name), ...figures);
}

/** @returns {Statistics} */
function loadStatistics() {
  return load("statistics", isSound) ?? { unassisted: {}, assisted: {}, counted: [] };
}

/** @param {Statistics} statistics */
function isSound(statistics) {
  const tallies = KINDS.flatMap((kind) => Object.values(statistics[kind]));
  return (
    Array.isArray(statistics.counted) &&
    KINDS.every((kind) => statistics[kind].constructor === Object) &&
    tallies.every(({ games, wins, streak, bestMs }) =>
      [games, wins, streak, bestMs ?? 0].every(Number.isInteger),
    )
  );
}
