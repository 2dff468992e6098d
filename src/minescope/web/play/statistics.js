// Games, wins, streaks and best times for each level, with assisted games apart.

import { element, find } from "../dom.js";
import { load, passes, save } from "../storage.js";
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

/**
 * @param {HTMLElement} root
 * @returns {boolean} Whether any game has been counted.
 */
export function showStatistics(root) {
  const statistics = loadStatistics();
  for (const theirs of Object.values(loadBrowsers().others)) addUp(statistics, theirs);
  const rows = KINDS.flatMap((kind) => Object.entries(statistics[kind]).map(([key, tally]) => rowOf(key, kind, tally)));
  find(root, "#totals tbody", HTMLElement).replaceChildren(...rows);
  return rows.length > 0;
}

/**
 * Each browser's figures stay apart, so that games count once however often exports go to and fro.
 * @returns {Record<string, Statistics>}
 */
export function statisticsByBrowser() {
  const browsers = loadBrowsers();
  save("browsers", browsers);
  return { ...browsers.others, [browsers.id]: loadStatistics() };
}

/** @param {Record<string, Statistics>} byBrowser */
export function mergeStatistics(byBrowser) {
  const { id, others } = loadBrowsers();
  for (const [browser, theirs] of Object.entries(byBrowser ?? {})) {
    if (!passes(isSound, theirs)) continue;
    const known = browser === id ? loadStatistics() : others[browser];
    if (passes(isSound, known) && gamesIn(known) >= gamesIn(theirs)) continue;
    if (browser === id) save("statistics", theirs);
    else others[browser] = theirs;
  }
  save("browsers", { id, others });
}

/** @returns {{id: string, others: Record<string, Statistics>}} */
function loadBrowsers() {
  const stored = load("browsers", ({ id, others }) => typeof id === "string" && Object.values(others).every(isSound));
  return stored ?? { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), others: {} };
}

/**
 * @param {Statistics} sum It keeps its own streaks.
 * @param {Statistics} more
 */
function addUp(sum, more) {
  for (const kind of KINDS) {
    for (const [key, { games, wins, streak, bestMs }] of Object.entries(more[kind])) {
      const tally = (sum[kind][key] ??= { games: 0, wins: 0, streak, bestMs });
      tally.games += games;
      tally.wins += wins;
      if (bestMs !== null) tally.bestMs = Math.min(tally.bestMs ?? Infinity, bestMs);
    }
  }
}

/** @param {Statistics} statistics */
function gamesIn(statistics) {
  return KINDS.flatMap((kind) => Object.values(statistics[kind])).reduce((sum, { games }) => sum + games, 0);
}

/**
 * @param {string} key
 * @param {(typeof KINDS)[number]} kind
 * @param {Tally} tally
 */
function rowOf(key, kind, { games, wins, streak, bestMs }) {
  const [size, ...notes] = key.split(":");
  const [width, height, mines] = size.split("x").map(Number);
  const level = { width, height, mines };
  const name = [nameOf(level) ?? sizeOf(level), ...notes].join(", ") + (kind === "assisted" ? " · Assisted" : "");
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
