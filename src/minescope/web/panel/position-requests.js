// The requests about one position. On each lane they take turns, so that none cancels another;
// the first request about the next position cancels whatever is left.

import { ask } from "../ask.js";
import { TaskQueue } from "../task-queue.js";

/**
 * @typedef {object} Question A position, with all that its answer assumes.
 * @property {string} position Its canonical text.
 * @property {boolean} [ignoreFlags]
 * @property {"classic" | "opening"} [start]
 * @property {"normal" | "high"} [effort]
 * @property {number | null} [density]
 * @property {string[]} [openEdges]
 * @property {boolean} [fromCounter] Whether the total is the game's counter plus the flags.
 * @property {boolean} [inGame] If so, its total and its edges go without saying.
 * @property {boolean} [fromPicture] If so, a clash is put down to the reading.
 */

// The chance of winning is slow to work out, and the next probabilities must not wait for it.
const WEIGHING = ["candidates", "compare"];

export class PositionRequests {
  #closed = false;
  #queues = { analysis: new TaskQueue(), weighing: new TaskQueue() };

  /** @param {Question} question */
  constructor(question) {
    this.question = question;
  }

  /**
   * @param {{ask: string} & Record<string, unknown>} request
   * @param {() => boolean} [stillWanted]
   * @returns {Promise<any>} Null when the answer is no longer wanted.
   */
  ask(request, stillWanted = () => true) {
    const wanted = () => !this.#closed && stillWanted();
    const lane = WEIGHING.includes(request.ask) ? "weighing" : "analysis";
    return this.#queues[lane].add(async () => {
      const reply = wanted() ? await ask({ ...this.question, ...request }, lane) : null;
      return wanted() ? reply : null;
    });
  }

  close() {
    this.#closed = true;
  }
}
