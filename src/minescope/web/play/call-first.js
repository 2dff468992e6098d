// "Your call first" during a game: a pick that takes judgement is judged, and opens nothing yet.

import { countCall, judgeCall } from "../calls.js";
import { warn } from "../notices.js";
import { TaskQueue } from "../task-queue.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { GameView } from "./game-view.js"
 */

export class CallFirst {
  #gameView;
  /** Each gesture waits for the one before, whose result it is judged on. */
  #queue = new TaskQueue();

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
    const judgeOrPlay = async () => {
      await session.load();
      const { position, game } = session;
      const isPick = gesture === "press" && game.scene.status === "playing" && !gameView.verdict;
      const call = isPick && position ? await judgeCall(position, cell) : null;
      if (session !== gameView.session) return;
      if (!call?.verdict) return gameView.play(gesture, cell);
      if (position !== session.position) return;
      countCall(call);
      gameView.showVerdict(call.verdict);
      const result = call.score?.miss ? "A miss" : call.score ? "A good call" : "Not judged";
      gameView.announce(`${result}. Now open any cell.`);
    };
    this.#queue.add(judgeOrPlay).catch(warn);
  }
}
