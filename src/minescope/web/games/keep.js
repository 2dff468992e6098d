// Copies the game on Play into the library, a moment after each change, so that no click waits.

import { warn } from "../notices.js";
import { result, transact } from "./database.js";
import { askToPersist, continues, entryFor, isSoundStored, putGame } from "./library.js";

/**
 * @import { Game } from "../play/session.js"
 * @import { GameRecord } from "../record.js"
 * @import { Stores } from "./database.js"
 */

const DELAY_MS = 400;
const THIS_PAGE = String(Math.random());

/** @type {Map<Game, number>} The games that have changed, each with its clock. */
const waiting = new Map();
/** @type {number | undefined} */
let timer;
let warned = false;

document.addEventListener("visibilitychange", () => document.hidden && keepNow());

/**
 * @param {Game} game
 * @param {number} ms
 */
export function keepSoon(game, ms) {
  // A record that has just been handed over has no status until the engine has replayed it.
  const isReplayed = game.scene.begun || game.scene.marks.includes("F");
  if (game.record.moves.length === 0 || !isReplayed) return;
  waiting.set(game, ms);
  // An ending cannot wait, or a quick Undo would take it back.
  if (game.scene.status !== "playing") keepNow();
  else timer ??= setTimeout(keepNow, DELAY_MS);
}

/** @param {Game} game */
export function isWaiting({ id }) {
  return [...waiting.keys()].some((game) => game.id === id);
}

export async function keepNow() {
  clearTimeout(timer);
  timer = undefined;
  const games = [...waiting];
  waiting.clear();
  await Promise.all(games.map(([game, ms]) => keep(structuredClone(game), ms)));
}

/**
 * @param {Game} game
 * @param {number} ms
 */
async function keep({ id: first, record, scene, noGuess, byAi }, ms) {
  if (record.moves.length === 0) return;
  try {
    await transact("readwrite", async (stores) => {
      const id = await placeFor(stores, first, record);
      if (!id) return;
      ms = Math.max(ms, (await result(stores.records.get(id)))?.ms || 0);
      const entry = entryFor(id, record, scene.status, byAi ? "ai" : "here");
      putGame(stores, { entry, stored: { id, record, ms, noGuess, writer: THIS_PAGE }, drills: [] });
    });
    if (scene.status !== "playing") askToPersist();
  } catch (fault) {
    if (!warned) warn(fault, { lasting: true });
    warned = true;
  }
}

/**
 * A game branches when two tabs play it differently, or when its ending is undone. Each branch is
 * then kept, under the first one's id with a `+` more.
 * @param {Stores} stores
 * @param {string} id
 * @param {GameRecord} record
 * @returns {Promise<string | null>} Null when there is nothing new to keep.
 */
async function placeFor(stores, id, record) {
  const requests = [stores.entries, stores.records, stores.deleted].map((store) => result(store.get(id)));
  const [entry, stored, deleted] = await Promise.all(requests);
  if (deleted?.moves === record.moves.length) return null;
  if (!entry || !isSoundStored(stored)) return id;
  const [isAhead, isBehind] = [continues(record, stored.record), continues(stored.record, record)];
  const isOpen = entry.status === "playing";
  if (isAhead && isBehind) return isOpen && (record.assisted || !stored.record.assisted) ? id : null;
  if (isOpen && (isAhead || stored.writer === THIS_PAGE)) return id;
  return isBehind ? null : placeFor(stores, `${id}+`, record);
}
