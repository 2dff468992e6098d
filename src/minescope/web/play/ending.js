// What the panel says when a game is over: whether it was a mistake or luck, and where to go next.

import { ask, report } from "../ask.js";
import { find } from "../dom.js";
import { bindButtons } from "../frame.js";
import { LinkBox } from "../link-box.js";
import { go } from "../router.js";
import { settings } from "./settings.js";

/** @import { GameRecord } from "../record.js" */

export class Ending {
  #box;
  #verdict;
  #link;
  /** @type {GameRecord | null} */
  #record = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#box = find(root, "#ending", HTMLElement);
    this.#verdict = find(root, "#ending-verdict", HTMLElement);
    this.#link = new LinkBox(find(this.#box, ".link-box", HTMLElement));
    bindButtons(root, {
      "#to-review": () => go("review", { record: this.#record }),
      "#challenge": () => this.#link.offer(ask({ ask: "challenge", record: this.#record }, "moves").then(({ text }) => text)),
    });
  }

  /** @param {GameRecord | null} record That of a finished game that is on show. */
  show(record) {
    this.#box.hidden = !record;
    this.#record = record && structuredClone(record);
    if (!this.#record) return;
    this.#link.clear();
    this.#judge(this.#record);
  }

  /** @param {GameRecord} record */
  async #judge(record) {
    this.#verdict.textContent = "Looking back over the game…";
    try {
      // With the probabilities off, their worker is idle, and no other need be started.
      const review = await ask({ ask: "review", record }, settings.overlay ? "weighing" : "analysis");
      if (review && record === this.#record) this.#verdict.textContent = review.summary;
    } catch (fault) {
      this.#verdict.textContent = "";
      report(fault, () => this.#judge(record));
    }
  }
}
