// The games that are kept: a small entry for each, to list it by, and its record apart.

import { isDrawable } from "../levels.js";
import { lastMoveMs } from "../record.js";
import { result, transact } from "./database.js";

/**
 * @import { GameRecord } from "../record.js"
 * @import { Stores } from "./database.js"
 * @import { Drill } from "./drills.js"
 *
 * @typedef {object} Digest The engine's judgement. The page reads only this much of it.
 * @property {string | null} loss
 * @property {{habit: string, move: number, cost: number | null}[]} mistakes
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} at When it was played or, if it is not `dated`, when it was kept.
 * @property {boolean} dated
 * @property {number} width
 * @property {number} height
 * @property {number} mines
 * @property {boolean} noGuess
 * @property {boolean} partial Whether it began in the middle of a board.
 * @property {"playing" | "won" | "lost"} status
 * @property {number} ms
 * @property {number} moves
 * @property {"here" | "ai" | "imported"} source
 * @property {boolean} assisted
 * @property {string} [player]
 * @property {string} [fingerprint]
 * @property {Digest} [digest]
 *
 * @typedef {{id: string, record: GameRecord, ms?: number, noGuess?: string | null, writer?: string}} Stored
 * @typedef {{entry: Entry, stored: Stored, drills: Drill[]}} Whole All that is kept of a game.
 */

// File formats round a game's time differently.
const SAME_TIME_MS = 20;
let askedToPersist = false;

/**
 * @param {string} id
 * @param {GameRecord} record
 * @param {Entry["status"]} status
 * @param {Entry["source"]} source
 * @returns {Entry}
 */
export function entryFor(id, record, status, source) {
  const { width, height, mines, player, assisted } = record;
  const played = Date.parse(record.date ?? "");
  const when = { at: played || Date.now(), dated: Boolean(played), ms: lastMoveMs(record) };
  const board = { width, height, mines, noGuess: Boolean(record.hardest), partial: Boolean(record.initial) };
  return { id, ...when, ...board, status, moves: record.moves.length, source, assisted, player };
}

/** @returns {Promise<{entries: Entry[], damaged: number}>} Newest first. */
export async function listGames() {
  const all = await transact("readonly", ({ entries }) => result(entries.getAll()));
  const entries = all.filter(isSoundEntry).sort((one, other) => other.at - one.at);
  return { entries, damaged: all.length - entries.length };
}

/**
 * @param {string} id
 * @returns {Promise<Stored | null>} Null when it is damaged or gone.
 */
export async function loadStored(id) {
  const stored = await transact("readonly", ({ records }) => result(records.get(id)));
  return isSoundStored(stored) ? stored : null;
}

/**
 * @param {Whole} game
 * @returns {Promise<boolean>} False when it is here already.
 */
export function addGame(game) {
  askToPersist();
  return transact("readwrite", (stores) => merge(stores, game));
}

/**
 * @param {Stores} stores
 * @param {Whole} game
 * @returns {Promise<boolean>}
 */
async function merge(stores, game) {
  const { entry, stored, drills } = game;
  const ours = await wholeGame(stores, entry.id);
  if (!isSoundEntry(ours.entry) || !isSoundStored(ours.stored)) {
    if (await hasTwin(stores, game)) return false;
  } else if (entry.source === "imported" || continues(ours.stored.record, stored.record)) {
    await mergeDrills(stores, drills);
    return false;
  } else if (ours.entry.status !== "playing" || !continues(stored.record, ours.stored.record)) {
    // Two browsers have played it on differently, so both are kept.
    const id = `${entry.id}+`;
    const renamed = drills.map((drill) => ({ ...drill, game: id }));
    return merge(stores, { entry: { ...entry, id }, stored: { ...stored, id }, drills: renamed });
  }
  putGame(stores, game);
  return true;
}

/**
 * @param {GameRecord} later
 * @param {GameRecord} earlier
 */
export function continues(later, earlier) {
  return earlier.moves.every((move, at) => String(move) === String(later.moves[at]));
}

/**
 * Whether the game is here under another id, as when a replay comes in a second format.
 * @param {Stores} stores
 * @param {Whole} game
 */
async function hasTwin({ entries, records }, { entry, stored }) {
  const around = IDBKeyRange.bound(entry.ms - SAME_TIME_MS, entry.ms + SAME_TIME_MS);
  for (const other of await result(entries.index("ms").getAll(around))) {
    // Two games that were each played on the page are two games, however alike.
    if (other.id === entry.id || ![entry.source, other.source].includes("imported")) continue;
    if (other.fingerprint && entry.fingerprint) {
      if (other.fingerprint === entry.fingerprint) return true;
      continue;
    }
    // A game that was played here has no fingerprint until it is judged.
    const { record } = (await result(records.get(other.id))) ?? {};
    if (record?.seed === stored.record.seed && String(record.moves) === String(stored.record.moves)) return true;
  }
  return false;
}

/**
 * Of two copies of a drill, the one that has been shown more often is the later.
 * @param {Stores} stores
 * @param {Drill[]} theirs
 */
async function mergeDrills({ drills }, theirs) {
  for (const drill of theirs) {
    if (!((await result(drills.get(drill.id)))?.showings >= drill.showings)) drills.put(drill);
  }
}

/**
 * @param {Stores} stores
 * @param {Whole} game
 */
export function putGame(stores, { entry, stored, drills }) {
  stores.entries.put(entry);
  stores.records.put(stored);
  for (const drill of drills) stores.drills.put(drill);
  stores.deleted.delete(entry.id);
}

/**
 * @param {Stores} stores
 * @param {string} id
 * @returns {Promise<Whole>}
 */
export async function wholeGame({ entries, records, drills }, id) {
  const parts = [entries.get(id), records.get(id), drills.index("game").getAll(id)];
  const [entry, stored, itsDrills] = await Promise.all(parts.map(result));
  return { entry, stored, drills: itsDrills };
}

/**
 * @param {string} id
 * @returns {Promise<() => Promise<void>>} A function that undoes it.
 */
export async function deleteGame(id) {
  const game = await transact("readwrite", async (stores) => {
    const whole = await wholeGame(stores, id);
    stores.entries.delete(id);
    stores.records.delete(id);
    for (const drill of whole.drills) stores.drills.delete(drill.id);
    // Play may still hold the game, and must not bring it back.
    stores.deleted.put({ id, moves: whole.entry?.moves });
    return whole;
  });
  return () => transact("readwrite", (stores) => game.entry && putGame(stores, { ...game, stored: game.stored ?? { id } }));
}

/** Otherwise a browser that is short of room may clear the games without asking. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}

/**
 * @param {any} entry
 * @returns {entry is Entry}
 */
export function isSoundEntry(entry) {
  return (
    typeof entry?.id === "string" &&
    isDrawable(entry) &&
    [new Date(entry.at).getTime(), entry.at, entry.ms, entry.moves].every(Number.isFinite) &&
    ["playing", "won", "lost"].includes(entry.status) &&
    ["here", "ai", "imported"].includes(entry.source) &&
    (!entry.digest || isSoundDigest(entry.digest))
  );
}

/** @param {any} digest */
function isSoundDigest({ status, seconds, speed, cost, luck, mistakes }) {
  /** @param {unknown} figure */
  const isFigure = (figure) => figure === null || Number.isFinite(figure);
  return (
    typeof status === "string" &&
    Number.isFinite(seconds) &&
    [speed, cost, luck].every(isFigure) &&
    Array.isArray(mistakes) &&
    mistakes.every((each) => typeof each?.habit === "string" && Number.isInteger(each.move) && isFigure(each.cost))
  );
}

/**
 * The engine checks the rest of the record.
 * @param {any} stored
 * @returns {stored is Stored}
 */
export function isSoundStored(stored) {
  const moves = stored?.record?.moves;
  return Array.isArray(moves) && moves.every(Array.isArray) && isDrawable(stored.record);
}
