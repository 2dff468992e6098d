// The Review screen: a game's summary, and its moves one at a time with their verdicts.

import { ask } from "../ask.js";
import { element, find } from "../dom.js";
import { checkedFile, chooseFile, read } from "../files.js";
import { moveWhenNarrow } from "../narrow.js";
import { dismiss, messageOf, warn } from "../notices.js";
import { downloadRecord } from "../record.js";
import { go } from "../router.js";
import { THIS_TAB, load, save } from "../storage.js";
import { ReviewBoard } from "./review-board.js";
import { Timeline } from "./timeline.js";

/**
 * @import { Remark } from "../panel/remark.js"
 * @import { GameRecord } from "../record.js"
 *
 * @typedef {object} Move An opening or a chord.
 * @property {number} step How many of the record's moves came before it.
 * @property {number} risk
 * @property {boolean} mistake
 * @property {string} label
 * @property {Remark} remark
 *
 * @typedef {object} Review
 * @property {"playing" | "won" | "lost"} status
 * @property {string} summary
 * @property {Record<string, string>} measures
 * @property {Move[]} moves
 */

const ENDINGS = { playing: "The game stops here.", won: "The game is won.", lost: "The game is lost." };

/** @param {HTMLElement} root */
export function mount(root) {
  return new ReviewScreen(root);
}

class ReviewScreen {
  #root;
  #board;
  #timeline;
  /** @type {GameRecord | null} */
  #record = load("review", ({ moves }) => Array.isArray(moves), THIS_TAB);
  /** @type {Review | null} Null until the engine has judged the record. */
  #review = null;
  /** The index of the move on show. One past the last is the end of the game. */
  #at = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    moveWhenNarrow(this.#part("#verdict"), this.#part(".toolbar"));
    this.#board = new ReviewBoard(root);
    this.#timeline = new Timeline(this.#part(".timeline"), (at) => this.#seek(at));
    this.#button("previous-move").onclick = () => this.#seek(this.#at - 1);
    this.#button("next-move").onclick = () => this.#seek(this.#at + 1);
    this.#button("next-mistake").onclick = () => this.#seekMistake();
    this.#button("retry").onclick = () => this.#retry().catch(warn);
    this.#button("download-record").onclick = () => this.#record && downloadRecord(this.#record);
    this.#button("open-record").onclick = () => chooseFile((file) => this.#openFile(file));
  }

  /** @param {{record?: GameRecord, file?: File}} [handover] */
  enter({ record, file } = {}) {
    if (record) this.#open(record);
    else if (this.#review) this.#seek(this.#at);
    else this.#judge();
    if (file) this.#openFile(file);
  }

  leave() {
    this.#board.stop();
  }

  /** @param {File} file */
  async #openFile(file) {
    try {
      const reply = await read("game", checkedFile(file));
      if (reply) this.#open(reply.record);
    } catch (fault) {
      warn(`${file.name} could not be opened. ${messageOf(fault)}`);
    }
  }

  /** @param {GameRecord} record */
  #open(record) {
    dismiss();
    this.#record = record;
    this.#review = null;
    save("review", record, THIS_TAB);
    this.#judge();
  }

  async #judge() {
    const record = this.#record;
    if (!record || this.#root.hidden) return;
    this.#board.stop();
    this.#headline("Reviewing the game…");
    try {
      const review = await ask({ ask: "review", record }, "analysis");
      if (review && record === this.#record && !this.#root.hidden) this.#present(review);
    } catch (fault) {
      this.#headline(`The game could not be reviewed. ${messageOf(fault)}`);
    }
  }

  /** @param {Review} review */
  #present(review) {
    const { status, summary, measures, moves } = (this.#review = review);
    this.#headline(summary);
    this.#timeline.draw(moves);
    const rows = Object.entries(measures).map(([name, figure]) =>
      element("tr", {}, element("th", { scope: "row" }, name), element("td", {}, figure)),
    );
    this.#part("#measures").replaceChildren(...rows);
    const links = moves.flatMap((move, at) => (move.risk > 0 ? [this.#linkTo(move, at)] : []));
    this.#part("#risky-moves").replaceChildren(...links);
    const firstMistake = moves.findIndex(({ mistake }) => mistake);
    this.#button("next-mistake").disabled = firstMistake < 0;
    // What a player asks first of a lost game is why it was lost.
    this.#seek(status === "lost" ? moves.length - 1 : firstMistake);
  }

  /**
   * @param {Move} move
   * @param {number} at
   */
  #linkTo({ mistake, label }, at) {
    const className = mistake ? "quiet mistake" : "quiet";
    const onclick = () => {
      this.#seek(at);
      this.#part(".viewport").scrollIntoView({ block: "nearest" });
    };
    return element("li", {}, element("button", { className, onclick }, `Move ${at + 1}: ${label}`));
  }

  /** @param {string} text It stands alone until there is a review to go with it. */
  #headline(text) {
    this.#part("#review-summary").textContent = text;
    for (const part of this.#root.querySelectorAll(".reviewed")) {
      part.toggleAttribute("hidden", !this.#review);
    }
  }

  /** @param {number} wanted */
  #seek(wanted) {
    if (!this.#record || !this.#review) return;
    const { moves, status } = this.#review;
    const at = (this.#at = Math.min(Math.max(wanted, 0), moves.length));
    const move = moves.at(at);
    const name = move ? `Move ${at + 1} of ${moves.length}` : "The end";
    this.#part("#move-heading").textContent = name;
    this.#timeline.pointAt(at, name);
    this.#button("retry").disabled = !move && status !== "playing";
    const verdict = move?.remark ?? { lines: [ENDINGS[status]], highlights: {} };
    this.#board.show({ ...this.#record, moves: this.#movesSoFar() }, verdict);
  }

  /** After the last mistake comes the first. */
  #seekMistake() {
    const mistakes = this.#review?.moves.flatMap(({ mistake }, at) => (mistake ? [at] : [])) ?? [];
    this.#seek(mistakes.find((at) => at > this.#at) ?? mistakes[0]);
  }

  async #retry() {
    const moves = this.#movesSoFar();
    const { record } = await ask({ ask: "again", record: this.#record }, "moves");
    await go("play", { record: { ...record, moves } });
  }

  #movesSoFar() {
    return this.#record?.moves.slice(0, this.#review?.moves.at(this.#at)?.step) ?? [];
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#root, selector, HTMLElement);
  }

  /** @param {string} id */
  #button(id) {
    return find(this.#root, `#${id}`, HTMLButtonElement);
  }
}
