// One game in progress: its record, and its moves on their way to the engine, in order.

import { ask } from "../ask.js";
import { lastMoveMs } from "../record.js";
import { TaskQueue } from "../task-queue.js";
import { Clock } from "./clock.js";
import { MouseLog, buttonFor } from "./mouse-log.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { GameRecord, TimedMove } from "../record.js"
 * @import { PointerTrail } from "./pointer-trail.js"
 *
 * @typedef {object} Scene What the engine last said of the game.
 * @property {string} marks
 * @property {number} counter Mines less flags.
 * @property {boolean} begun Whether any cell has been opened.
 * @property {"playing" | "won" | "lost"} status
 *
 * @typedef {object} Game All that is saved.
 * @property {string} id
 * @property {GameRecord} record
 * @property {TimedMove[]} undone The next to redo is last.
 * @property {string | null} noGuess The hardest step to allow, when the first click deals for that.
 * @property {{numbers: string, verdict: import("../panel/remark.js").Remark, outcome: string}} [call]
 *   The latest judged call, with the position, less its flags, for which it stands.
 * @property {boolean} [noted] Whether its board is on the list of those that have been played.
 * @property {boolean} [byAi] Whether the AI has moved in it.
 * @property {Scene} scene So that the board can be drawn before the engine is ready.
 */

/**
 * @param {GameRecord} record
 * @param {string | null} [noGuess]
 * @returns {Game}
 */
export function newGame(record, noGuess = null) {
  const marks = "H".repeat(record.width * record.height);
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    record,
    undone: [],
    noGuess,
    scene: { marks, counter: record.mines, begun: false, status: "playing" },
  };
}

export class Session {
  /** @type {string | null} The position's text, once the engine has replayed the record. */
  position = null;
  /** @type {string | null} Names the engine's own copy of the game, which saves it a replay. */
  #ticket = null;
  /** @type {{request: string, reply: Promise<any>} | undefined} A move that is about to be made. */
  #foreseen;
  #queue = new TaskQueue();
  #closed = false;
  #onChange;
  #trail;
  #mouseLog;

  /**
   * @param {Game} game
   * @param {number} ms The time played so far.
   * @param {() => void} onChange
   * @param {PointerTrail} trail
   */
  constructor(game, ms, onChange, trail) {
    this.game = game;
    this.clock = new Clock(Math.max(ms, lastMoveMs(game.record)));
    this.#onChange = onChange;
    this.#trail = trail;
    this.#mouseLog = new MouseLog(game.record);
  }

  get awaitsNoGuessDeal() {
    return Boolean(this.game.noGuess) && !this.game.record.layout;
  }

  /** Has the engine check and replay the record, unless it has already. */
  load() {
    return this.#queue.add(async () => {
      if (this.position !== null) return;
      this.#accept(await ask({ ask: "replay", record: this.game.record }, "moves"));
    });
  }

  /**
   * @param {string} gesture An action, or a gesture that the engine turns into one.
   * @param {Cell} cell
   * @param {string | null} [onlyAt] Drop the move if the position is no longer this one.
   * @returns {Promise<boolean | undefined>} Whether the board changed.
   */
  play(gesture, cell, onlyAt = null) {
    const [ms, trail] = [this.clock.ms, this.#trail.take()];
    return this.#queue.add(async () => {
      if (onlyAt !== null && onlyAt !== this.position) return false;
      const { record } = this.game;
      const move = this.#request(gesture, cell);
      const reply = await (this.awaitsNoGuessDeal ? this.#deal(move) : this.#send(move));
      if (!reply) return false;
      this.#ticket = reply.ticket;
      if (this.game.scene.status === "playing") this.#mouseLog.click(buttonFor(gesture, reply.action), cell, ms, trail);
      if (!reply.action) return false;
      record.source ??= "minescope";
      Object.assign(record, reply.dealt);
      record.moves.push([reply.action, ...cell, Math.max(ms, lastMoveMs(record))]);
      this.game.undone = [];
      record.date ??= `${new Date().toISOString().slice(0, 19)}Z`;
      this.#accept(reply);
      return true;
    });
  }

  /** A press that is released beside the board plays nothing, but speed players count it. */
  miss() {
    const [ms, trail] = [this.clock.ms, this.#trail.take()];
    this.#queue.add(async () => this.game.scene.status === "playing" && this.#mouseLog.click("left", null, ms, trail));
  }

  /**
   * Asks for a move ahead of time, so that playing it waits for nothing.
   * @param {string} gesture
   * @param {Cell} cell
   * @returns {Promise<string | null>} The position that it leads to, if the game goes on from there.
   */
  async foresee(gesture, cell) {
    if (!this.#ticket || this.awaitsNoGuessDeal) return null;
    const request = this.#request(gesture, cell);
    // If this fails, the move itself asks again, and has a notice.
    this.#foreseen = { request: JSON.stringify(request), reply: ask(request, "moves").catch(() => null) };
    const reply = await this.#foreseen.reply;
    return reply?.action && reply.scene.status === "playing" ? reply.position : null;
  }

  undo() {
    return this.#queue.add(async () => {
      const { record, undone } = this.game;
      const last = record.moves.at(-1);
      if (last) await this.#rewrite(record.moves.slice(0, -1), [...undone, last]);
    });
  }

  redo() {
    return this.#queue.add(async () => {
      const { record, undone } = this.game;
      const next = undone.at(-1);
      if (next) await this.#rewrite([...record.moves, next], undone.slice(0, -1));
    });
  }

  /** @returns {Promise<GameRecord | undefined>} A record of the same mines with no moves. */
  again() {
    return this.#queue.add(async () => {
      return (await ask({ ask: "again", record: this.game.record }, "moves")).record;
    });
  }

  /** Drops the moves that are still waiting. */
  close() {
    this.#closed = true;
    this.#queue.dropWaiting();
  }

  /**
   * @param {string} gesture
   * @param {Cell} cell
   */
  #request(gesture, cell) {
    return { ask: "move", ticket: this.#ticket, gesture, cell, noGuess: this.game.noGuess };
  }

  /** @param {{ask: string}} move */
  async #send(move) {
    const foreseen = this.#foreseen?.request === JSON.stringify(move) && (await this.#foreseen.reply);
    const reply = foreseen || (await ask(move, "moves"));
    return reply.expired ? ask({ ...move, record: this.game.record }, "moves") : reply;
  }

  /**
   * A hopeless deal takes seconds to refuse, so it goes on the lane where work can be dropped.
   * @param {{ask: string}} move
   */
  async #deal(move) {
    let reply;
    try {
      return (reply = await ask({ ...move, record: this.game.record }, "analysis"));
    } finally {
      // Each click that was made meanwhile would start the same search again.
      if (!reply) this.#queue.dropWaiting();
    }
  }

  /**
   * @param {TimedMove[]} moves
   * @param {TimedMove[]} undone
   */
  async #rewrite(moves, undone) {
    const reply = await ask({ ask: "replay", record: { ...this.game.record, moves } }, "moves");
    Object.assign(this.game.record, { moves, assisted: true });
    delete this.game.record.mouse; // Its events no longer make these moves.
    this.game.undone = undone;
    this.#accept(reply);
  }

  /** @param {{ticket: string, position: string, scene: Scene}} reply */
  #accept({ ticket, position, scene }) {
    this.#ticket = ticket;
    this.position = position;
    this.game.scene = scene;
    if (scene.status !== "playing") this.clock.stopAt(lastMoveMs(this.game.record));
    // From the first opening, also in a game that begins at a position.
    else if (this.game.record.moves.some(([action]) => !action.endsWith("flag"))) this.clock.start();
    if (!this.#closed) this.#onChange();
  }
}
