// What can take the board over from the verdicts: the game in real time, and ZiNi's solution.

import { ask } from "../ask.js";
import { bindButtons, closeDialogs } from "../frame.js";
import { showMeasures } from "./measures.js";
import { Playback } from "./playback.js";
import { LEAD_IN_MS, Watch } from "./watch.js";
import { ZiniWalk } from "./zini.js";

/**
 * @import { Remark } from "../panel/remark.js"
 * @import { GameRecord } from "../record.js"
 * @import { Costs, Moment } from "./measures.js"
 * @import { ReviewBoard } from "./review-board.js"
 */

export class SpeedViews {
  #root;
  #board;
  #watch;
  #zini;
  /** @type {{record: GameRecord, costs: Costs, playback?: Playback} | null} */
  #game = null;
  /** Counts the changes of view, so that a slow reply can tell that it is no longer wanted. */
  #turn = 0;

  /**
   * @param {HTMLElement} root
   * @param {ReviewBoard} board
   * @param {(steps: number) => Remark} verdictAt
   * @param {(name: string) => void} setHeading
   */
  constructor(root, board, verdictAt, setHeading) {
    this.#root = root;
    this.#board = board;
    this.#watch = new Watch(root, board.panel, verdictAt);
    this.#zini = new ZiniWalk(root, board.panel, setHeading);
    bindButtons(root, { "#show-zini": () => this.#showZini(), "#show-waste": () => this.#show({ ms: Infinity }) });
    // On a phone the dialog hides the board.
    root.querySelector("#show-costs")?.addEventListener("click", () => this.#watch.pause());
  }

  /**
   * @param {GameRecord} record
   * @param {Costs} costs
   */
  load(record, costs) {
    this.#game = { record, costs };
    showMeasures(this.#root, costs, (moment, remark) => this.#show(moment, remark));
  }

  close() {
    this.#turn += 1;
    this.#watch.close();
    this.#zini.close();
  }

  /** @param {number} step Where to start, unless the game is only paused. */
  async playOrPause(step) {
    if (this.#watch.isOpen || (await this.#show({ step }))) this.#watch.toggle();
  }

  /**
   * @param {number} by
   * @returns {boolean} Whether ZiNi is on show, and so took the step.
   */
  stepZini(by) {
    this.#zini.step(by);
    return this.#zini.isOpen;
  }

  /**
   * @param {Moment} moment
   * @param {Remark} [remark]
   */
  async #show(moment, remark) {
    const game = await this.#takeBoard();
    if (!game) return false;
    const { record, costs, playback } = game;
    this.#watch.open({ width: record.width, height: record.height, playback, unusedFlags: costs.unusedFlags });
    const ms = "ms" in moment ? moment.ms : playback.clicks[playback.clicksBefore(moment.step) - 1]?.ms;
    this.#watch.seek(ms ?? -LEAD_IN_MS, remark);
    return true;
  }

  async #showZini() {
    const game = await this.#takeBoard();
    if (!game) return;
    const [{ record, playback }, turn] = [game, this.#turn];
    const reply = await ask({ ask: "zini", record }, "analysis");
    if (!reply || turn !== this.#turn) return;
    this.#zini.open({ width: record.width, height: record.height, steps: reply.steps, playback });
  }

  /** Gives the game with its playback, or null if something else has been asked for meanwhile. */
  async #takeBoard() {
    closeDialogs();
    this.close();
    this.#board.stop();
    const [game, turn] = [this.#game, this.#turn];
    if (!game) return null;
    if (!game.playback) {
      const reply = await ask({ ask: "playback", record: game.record }, "analysis");
      if (!reply || turn !== this.#turn) return null;
      game.playback = new Playback(reply, game.record.mines);
    }
    this.#root.querySelector(".panel")?.scrollTo(0, 0);
    return { ...game, playback: game.playback };
  }
}
