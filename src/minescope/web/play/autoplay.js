// The AI's controls: start, stop and step, its pace, and its log.

import { attempt } from "../ask.js";
import { element, find } from "../dom.js";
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
  #moves;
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
    this.#toggle = find(root, "#ai-toggle", HTMLButtonElement);
    this.#log = find(root, "#log ol", HTMLElement);
    this.#moves = find(root, "#ai-moves", HTMLElement);
    this.#toggle.onclick = () => attempt(() => (this.#playingOn ? this.stop() : this.#start(Infinity)));
    find(root, "#ai-step", HTMLButtonElement).onclick = () => attempt(() => this.#step());
    this.stop();
  }

  stop() {
    this.#run = null;
    this.#showToggle();
    this.wake();
  }

  reset() {
    this.stop();
    this.#log.replaceChildren();
    this.#moves.hidden = true;
  }

  #showToggle() {
    const [long, short] = this.#toggle.children;
    this.#toggle.ariaLabel = long.textContent = this.#playingOn ? "Stop AI" : "Start AI";
    short.textContent = this.#playingOn ? "Stop" : "AI";
    this.#toggle.classList.toggle("primary", this.#playingOn);
  }

  get #playingOn() {
    return this.#run?.movesLeft === Infinity;
  }

  /** Steps asked for in a hurry join one run, so that whatever stops it drops them all. */
  async #step() {
    if (this.#run && !this.#playingOn) this.#run.movesLeft += 1;
    else await this.#start(1);
  }

  /** @param {number} movesLeft */
  async #start(movesLeft) {
    this.stop();
    const run = (this.#run = { movesLeft });
    this.#showToggle();
    try {
      while (run === this.#run && run.movesLeft > 0) {
        const began = performance.now();
        if (!(await this.#tryMove(run))) continue;
        run.movesLeft -= 1;
        if (this.#playingOn) await this.#pause(run, began);
      }
    } finally {
      if (run === this.#run) this.stop();
    }
  }

  /**
   * @param {object} run
   * @returns {Promise<boolean>} False when the board changed while the AI was thinking.
   */
  async #tryMove(run) {
    const { session, panel } = this.#gameView;
    await session.load();
    if (run !== this.#run || this.#endIfOver()) return true;
    const { position } = session;
    const { seed, first } = session.game.record;
    const question = { ask: "step", player: settings.player, seed, first, ignoreFlags: false };
    /** @type {{move?: Move, stopped?: string} | null} */
    const reply = await panel.ask(question, () => run === this.#run);
    if (!reply) return false;
    this.#gameView.session.game.byAi = true;
    this.#gameView.markAssisted();
    const { move, stopped = "" } = reply;
    if (!move) {
      this.#gameView.announce(stopped);
      return this.#end(stopped);
    }
    if (!(await this.#gameView.move(move.action, move.cell, position))) return false;
    if (session !== this.#gameView.session) return true;
    const isOver = session.game.scene.status !== "playing";
    if (!isOver) panel.tell({ lines: [move.title, move.reason], highlights: { played: [move.cell] } });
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
    this.#moves.hidden = false;
    this.#log.append(element("li", {}, ...parts));
    if (this.#log.childElementCount > LOG_ENTRIES) this.#log.firstChild?.remove();
    if (this.#moves.hasAttribute("open")) this.#log.parentElement?.scrollTo(0, this.#log.scrollHeight);
  }
}
