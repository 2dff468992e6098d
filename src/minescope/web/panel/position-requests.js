// The questions about one position. They take turns, so that none cancels another on the
// analysis lane; the first question about the next position cancels whatever is left.

import { ask } from "../ask.js";
import { TaskQueue } from "../task-queue.js";

/**
 * @typedef {object} AskedPosition
 * @property {string} position Its canonical text.
 * @property {boolean} [ignoreFlags]
 * @property {"classic" | "opening"} [start]
 * @property {number} [density]
 * @property {string[]} [openEdges]
 */

export class PositionRequests {
  #asked;
  #closed = false;
  #queue = new TaskQueue();

  /** @param {AskedPosition} asked */
  constructor(asked) {
    this.#asked = asked;
  }

  /**
   * @param {{ask: string} & Record<string, unknown>} question
   * @param {() => boolean} [stillWanted]
   * @returns {Promise<any>} Null when the answer is no longer wanted.
   */
  ask(question, stillWanted = () => true) {
    const wanted = () => !this.#closed && stillWanted();
    return this.#queue.add(async () => {
      const reply = wanted() ? await ask({ ...this.#asked, ...question }, "analysis") : null;
      return wanted() ? reply : null;
    });
  }

  close() {
    this.#closed = true;
  }
}
