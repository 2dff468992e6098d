// Shows a recorded game as it stood after any number of its moves, with the odds and a verdict.

import { ask, attempt } from "../ask.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { TaskQueue } from "../task-queue.js";

/**
 * @import { Remark } from "../panel/remark.js"
 * @import { GameRecord } from "../record.js"
 */

export class ReviewBoard {
  #view;
  #queue = new TaskQueue();
  #running = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.panel = new SolverPanel(root, "Reviewed board");
    this.#view = this.panel.view;
    listenToPointer(this.#view, (_, cell) => this.panel.explain(cell));
    listenToKeyboard(this.#view, (_, cell) => this.panel.explain(cell));
  }

  /**
   * Scrubbing asks faster than the engine answers, so all but the latest frame are skipped.
   * @param {GameRecord} record Cut off at the moment to show.
   * @param {Remark} verdict
   */
  show(record, verdict) {
    this.#running = true;
    this.#queue.dropWaiting();
    attempt(() => this.#queue.add(() => this.#draw(record, verdict)));
  }

  stop() {
    this.#running = false;
    this.panel.show(null, false);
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
    this.panel.show({ position, inGame: true, ignoreFlags: true }, overlaid, verdict);
  }
}
