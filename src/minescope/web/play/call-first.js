// "Your call first" during a game: a pick that takes judgement is judged, and opens nothing yet.

import { attempt } from "../ask.js";
import { countCall, judgeCall } from "../calls.js";
import { TaskQueue } from "../task-queue.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { GameView } from "./game-view.js"
 */

// A press this soon after a verdict was made without reading it, as the second of a double click is.
const READING_MS = 600;

export class CallFirst {
  #gameView;
  /** Each gesture waits for the one before, whose result it is judged on. */
  #queue = new TaskQueue();
  #judgedAt = -Infinity;

  /** @param {GameView} gameView */
  constructor(gameView) {
    this.#gameView = gameView;
  }

  /**
   * @param {string} gesture
   * @param {Cell} cell
   */
  play(gesture, cell) {
    const gameView = this.#gameView;
    const { session } = gameView;
    const madeAt = performance.now();
    const judgeOrPlay = async () => {
      await session.load();
      const { position, game } = session;
      if (gesture === "press" && gameView.verdict && madeAt < this.#judgedAt + READING_MS) return;
      const isPick = gesture === "press" && game.scene.status === "playing" && !gameView.verdict;
      const call = isPick && position ? await judgeCall(position, cell) : null;
      if (session !== gameView.session) return;
      if (!call?.verdict) return gameView.play(gesture, cell);
      if (position !== session.position) return;
      this.#judgedAt = performance.now();
      countCall(call);
      const result = call.score?.miss ? "A mistake" : call.score ? "A good call" : "Not judged";
      gameView.showVerdict(call.verdict, `${result}. Now open any cell.`);
    };
    attempt(() => this.#queue.add(judgeOrPlay));
  }
}
