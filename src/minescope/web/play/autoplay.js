// The AI's controls: start, stop and step, its pace, and its log.

import { element, find } from "../dom.js";
import { moveWhenNarrow } from "../narrow.js";
import { warn } from "../notices.js";
import { settings } from "./settings.js";

/**
 * @import { GameView } from "./game-view.js"
 * @typedef {{action: string, cell: import("../board/view.js").Cell, title: string, reason: string}} Move
 */

const LOG_ENTRIES = 1000;

export class Autoplay {
  #gameView;
  #toggle;
  #log;
  /** @type {{movesLeft: number} | null} Each start is a new object, so a stopped run can tell. */
  #run = null;
  /** Cuts short the pause in progress, which then looks again at the delay and the run. */
  wake = () => {};

  /**
   * @param {HTMLElement} root
   * @param {GameView} gameView
   */
  constructor(root, gameView) {
    this.#gameView = gameView;
    moveWhenNarrow(find(root, "#ai-buttons", Element), find(root, ".viewport", Element));
    this.#toggle = find(root, "#ai-toggle", HTMLButtonElement);
    this.#log = find(root, "#log ol", HTMLElement);
    this.#toggle.onclick = () => (this.#playingOn ? this.stop() : this.#start(Infinity));
    find(root, "#ai-step", HTMLButtonElement).onclick = () => this.#step();
  }

  stop() {
    this.#run = null;
    this.#toggle.textContent = "Start AI";
    this.wake();
  }

  reset() {
    this.stop();
    this.#log.replaceChildren();
  }

  get #playingOn() {
    return this.#run?.movesLeft === Infinity;
  }

  /** Steps asked for in a hurry join one run, so that whatever stops it drops them all. */
  #step() {
    if (this.#run && !this.#playingOn) this.#run.movesLeft += 1;
    else this.#start(1);
  }

  /** @param {number} movesLeft */
  async #start(movesLeft) {
    this.stop();
    const run = (this.#run = { movesLeft });
    if (this.#playingOn) this.#toggle.textContent = "Stop AI";
    try {
      while (run === this.#run && run.movesLeft > 0) {
        const began = performance.now();
        if (!(await this.#tryMove(run))) continue;
        run.movesLeft -= 1;
        if (this.#playingOn) await this.#pause(run, began);
      }
    } catch (fault) {
      warn(fault);
    }
    if (run === this.#run) this.stop();
  }

  /**
   * @param {object} run
   * @returns {Promise<boolean>} False when the board changed while the AI was thinking.
   */
  async #tryMove(run) {
    const { session, panel, view } = this.#gameView;
    await session.load();
    if (run !== this.#run || this.#endIfOver()) return true;
    const { position } = session;
    const { seed, first } = session.game.record;
    const question = { ask: "step", player: settings.player, seed, first, ignoreFlags: false };
    /** @type {{move?: Move, stopped?: string} | null} */
    const reply = await panel.ask(question, () => run === this.#run);
    if (!reply) return false;
    this.#gameView.markAssisted();
    const { move, stopped = "" } = reply;
    if (!move) {
      this.#gameView.announce(stopped);
      return this.#end(stopped);
    }
    if (!(await this.#gameView.move(move.action, move.cell, position))) return false;
    if (session !== this.#gameView.session) return true;
    view.highlight("played", [move.cell]);
    view.panTo(move.cell);
    this.#write(element("b", {}, move.title), " ", move.reason);
    this.#endIfOver();
    return true;
  }

  #endIfOver() {
    const { status } = this.#gameView.session.game.scene;
    return status !== "playing" && this.#end(`The game is ${status}.`);
  }

  /** @param {string} why */
  #end(why) {
    if (this.#log.lastChild?.textContent !== why) this.#write(element("b", {}, why));
    this.stop();
    return true;
  }

  /**
   * @param {object} run
   * @param {number} since
   */
  async #pause(run, since) {
    const left = () => since + settings.delay - performance.now();
    while (run === this.#run && left() > 0) {
      await new Promise((resolve) => {
        this.wake = () => resolve(undefined);
        setTimeout(resolve, left());
      });
    }
  }

  /** @param {(Node | string)[]} parts */
  #write(...parts) {
    this.#log.append(element("li", {}, ...parts));
    if (this.#log.childElementCount > LOG_ENTRIES) this.#log.firstChild?.remove();
    this.#log.parentElement?.scrollTo(0, this.#log.scrollHeight);
  }
}
