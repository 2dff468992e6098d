// Has each kept game judged, once, on a lane of its own. It runs only for the screens that show the
// results, so that it never takes a core from a game.

import { ask } from "../ask.js";
import { Outage } from "../engine/lane.js";
import { result, transact } from "./database.js";
import { loadStored } from "./library.js";

/** @import { Entry } from "./library.js" */

/** @type {Set<string>} The games that the engine could not judge. */
export const unreadable = new Set();
/** @type {Promise<unknown>} The game in hand, which the next run waits for. */
let current = Promise.resolve();

/**
 * An unfinished game of the player's own waits, since its verdicts would help them to finish it.
 * @param {Entry} entry
 */
export function awaitsJudging({ id, digest, status, source }) {
  return !digest && !unreadable.has(id) && (status !== "playing" || source === "imported");
}

/**
 * @param {Entry[]} entries Each gets its `digest`.
 * @param {AbortSignal} signal
 * @param {() => void} [onJudged]
 */
export async function judgeAll(entries, signal, onJudged) {
  for (const entry of entries.filter(awaitsJudging)) {
    await current.catch(() => {});
    if (signal.aborted) return;
    await (current = judge(entry));
    if (!signal.aborted) onJudged?.();
  }
}

/** @param {Entry} entry */
async function judge(entry) {
  const { id } = entry;
  // Another tab may have got there first.
  entry.digest = (await transact("readonly", ({ entries }) => result(entries.get(id))))?.digest;
  if (entry.digest) return;
  const record = (await loadStored(id))?.record;
  const reply = await ask({ ask: "digest", record: record ?? null }, "background").catch((fault) => {
    if (fault instanceof Outage) throw fault;
    unreadable.add(id);
  });
  if (!reply) return;
  const { digest, fingerprint, positions } = reply;
  await transact("readwrite", async ({ entries, drills }) => {
    const now = await result(entries.get(id));
    if (now?.moves !== entry.moves || now.digest) return;
    entries.put({ ...now, digest, fingerprint });
    if (entry.source === "ai") return;
    for (const [at, { habit }] of digest.mistakes.entries()) {
      // Undo and Retry repeat a game's earlier mistakes, and each position is to be one drill.
      const position = positions[at];
      if (await result(drills.getKey(position))) continue;
      // Due at once, and the latest game's first.
      drills.put({ id: position, game: id, habit, position, due: -entry.at, streak: 0, showings: 0 });
    }
  });
  entry.digest = digest;
}
