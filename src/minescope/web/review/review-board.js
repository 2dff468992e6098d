// Shows a recorded game as it stood after any number of its moves, with the odds and a verdict.

import { ask } from "../ask.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { BoardView } from "../board/view.js";
import { Zoom } from "../board/zoom.js";
import { find } from "../dom.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { warn } from "../notices.js";
import { TaskQueue } from "../task-queue.js";

/**
 * @import { Remark } from "../panel/remark.js"
 * @import { GameRecord } from "../record.js"
 */

export class ReviewBoard {
  #view;
  #panel;
  #queue = new TaskQueue();
  #running = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#view = new BoardView(find(root, ".viewport", HTMLElement), "Reviewed board");
    this.#panel = new SolverPanel(this.#view, find(root, ".solver-panel", HTMLElement));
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
    this.#queue.dropWaiting();
    this.#queue.add(() => this.#draw(record, verdict)).catch(warn);
  }

  stop() {
    this.#running = false;
    this.#panel.show(null, false);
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
    this.#panel.show({ position, ignoreFlags: true }, overlaid, verdict);
    const [cell] = Object.values(verdict.highlights).flat();
    if (cell) this.#view.panTo(cell);
  }
}
