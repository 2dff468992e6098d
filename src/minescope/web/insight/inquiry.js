// The questions about one position. They take turns, so that none cancels another on the
// analysis lane; the first question about the next position cancels whatever is left.

import { ask } from "../ask.js";
import { Turns } from "../turns.js";

/**
 * @typedef {object} Subject
 * @property {string} position Its canonical text.
 * @property {boolean} [ignoreFlags]
 * @property {"classic" | "opening"} [start]
 * @property {number} [density]
 * @property {string[]} [openEdges]
 */

export class Inquiry {
  #subject;
  #closed = false;
  #turns = new Turns();

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
  }

  /**
   * @param {{ask: string} & Record<string, unknown>} question
   * @param {() => boolean} [stillWanted]
   * @returns {Promise<any>} Null when the answer is no longer wanted.
   */
  ask(question, stillWanted = () => true) {
    const wanted = () => !this.#closed && stillWanted();
    return this.#turns.take(async () => {
      const reply = wanted() ? await ask({ ...this.#subject, ...question }, "analysis") : null;
      return wanted() ? reply : null;
    });
  }

  close() {
    this.#closed = true;
  }
}
