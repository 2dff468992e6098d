// "Your call first" during a game: a pick that takes judgement is judged, and opens nothing yet.

import { countCall, judgeCall } from "../calls.js";
import { warn } from "../notices.js";
import { Turns } from "../turns.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Table } from "./table.js"
 */

export class CallFirst {
  #table;
  /** Each gesture waits for the one before, whose result it is judged on. */
  #turns = new Turns();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {string} gesture
   * @param {Cell} cell
   */
  play(gesture, cell) {
    const table = this.#table;
    const { session } = table;
    const judgeOrPlay = async () => {
      await session.load();
      const { position, game } = session;
      const isPick = gesture === "press" && game.scene.status === "playing" && !table.verdict;
      const call = isPick && position ? await judgeCall(position, cell) : null;
      if (session !== table.session) return;
      if (!call?.verdict) return table.play(gesture, cell);
      if (position !== session.position) return;
      countCall(call);
      table.showVerdict(call.verdict);
      const result = call.score?.miss ? "A miss" : call.score ? "A good call" : "Not judged";
      table.announce(`${result}. Now open any cell.`);
    };
    this.#turns.take(judgeOrPlay).catch(warn);
  }
}
