// Shows a recorded game as it stood after any number of its moves, with the odds and a verdict.

import { ask } from "../ask.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { BoardView } from "../board/view.js";
import { Zoom } from "../board/zoom.js";
import { find } from "../dom.js";
import { Insight } from "../insight/insight.js";
import { warn } from "../notices.js";
import { Turns } from "../turns.js";

/**
 * @import { Remark } from "../insight/remark.js"
 * @import { GameRecord } from "../record.js"
 */

export class Projector {
  #view;
  #insight;
  #turns = new Turns();
  #running = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#view = new BoardView(find(root, ".viewport", HTMLElement), "Reviewed board");
    this.#insight = new Insight(this.#view, find(root, ".insight", HTMLElement));
    new Zoom(this.#view);
    listenToKeyboard(this.#view, () => {});
  }

  /**
   * Scrubbing asks faster than the engine answers, so all but the latest frame are skipped.
   * @param {GameRecord} record Cut off at the moment to show.
   * @param {Remark} verdict
   */
  show(record, verdict) {
    this.#running = true;
    this.#turns.dropWaiting();
    this.#turns.take(() => this.#draw(record, verdict)).catch(warn);
  }

  stop() {
    this.#running = false;
    this.#insight.show(null, false);
  }

  /**
   * @param {GameRecord} record
   * @param {Remark} verdict
   */
  async #draw(record, verdict) {
    const { position, scene } = await ask({ ask: "replay", record }, "moves");
    if (!this.#running) return;
    this.#view.draw({ width: record.width, height: record.height, marks: scene.marks });
    const overlaid = scene.begun && scene.status === "playing";
    this.#insight.show({ position, ignoreFlags: true }, overlaid, verdict);
    const [cell] = Object.values(verdict.highlights).flat();
    if (cell) this.#view.panTo(cell);
  }
}
