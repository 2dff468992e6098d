// The player's own mistakes as puzzles. The engine disguises each, and says when it should return.

import { Refusal, ask } from "../ask.js";
import { result, transact } from "./database.js";

/**
 * @typedef {object} Drill
 * @property {string} id
 * @property {string} game
 * @property {string} habit
 * @property {string} position
 * @property {number} due Negative until it is first answered.
 * @property {number} streak How many times running it has been solved.
 * @property {number} showings
 *
 * @typedef {{id: string, waits: {solved: number, missed: number}}} Dealt
 */

/**
 * @param {string | undefined} habit
 * @param {string | undefined} skipped The drill on show, which is not dealt twice running.
 * @param {() => boolean} isWanted Asking for one that is not would cancel another screen's request.
 * @returns {Promise<any>} A puzzle with its `drill`; undefined when none is due; null when dropped.
 */
export async function dealDrill(habit, skipped, isWanted) {
  const due = await transact("readonly", async ({ drills }) => {
    // Those that are coming back go before the new ones, of which there may be thousands.
    for (const range of [IDBKeyRange.bound(0, Date.now()), IDBKeyRange.upperBound(0)]) {
      const request = drills.index("due").openCursor(range);
      for (let cursor = await result(request); cursor; cursor = await result(request)) {
        const drill = cursor.value;
        if (isSoundDrill(drill) && drill.id !== skipped && (!habit || drill.habit === habit)) return drill;
        cursor.continue();
      }
    }
  }).catch(() => undefined); // With no storage there are no drills, and generated positions fill in.
  if (!due || !isWanted()) return undefined;
  try {
    const puzzle = await ask({ ask: "drill", ...due }, "analysis");
    return puzzle && { ...puzzle, drill: { id: due.id, waits: puzzle.waits } };
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    await transact("readwrite", ({ drills }) => drills.delete(due.id));
    return dealDrill(habit, skipped, isWanted);
  }
}

/**
 * @param {Dealt} dealt
 * @param {"solved" | "missed"} outcome
 */
export function reschedule({ id, waits }, outcome) {
  return transact("readwrite", async ({ drills }) => {
    const drill = await result(drills.get(id));
    if (!drill) return;
    const streak = outcome === "solved" ? drill.streak + 1 : 0;
    drills.put({ ...drill, streak, showings: drill.showings + 1, due: Date.now() + waits[outcome] });
  });
}

/**
 * @param {any} drill
 * @returns {drill is Drill}
 */
export function isSoundDrill(drill) {
  const texts = [drill?.id, drill?.game, drill?.position];
  return texts.every((text) => typeof text === "string") && [drill.due, drill.streak, drill.showings].every(Number.isInteger);
}
