// The Review screen: a game's summary, and its moves one at a time with their verdicts.

import { chooseAndBringIn } from "../analyse/paste-and-drop.js";
import { ask, report } from "../ask.js";
import { element, find, write } from "../dom.js";
import { bindButtons } from "../frame.js";
import { downloadRawvf, downloadRecord } from "../record.js";
import { go } from "../router.js";
import { THIS_TAB, load, save } from "../storage.js";
import { ReviewBoard } from "./review-board.js";
import { SpeedViews } from "./speed-views.js";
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
 * @property {{step: number, unflag: import("../board/view.js").Cell[]}} retry Where another try starts.
 *
 * @typedef {object} Review
 * @property {"playing" | "won" | "lost"} status
 * @property {string} summary
 * @property {Record<string, string>} measures
 * @property {Move[]} moves
 * @property {Story} story
 *
 * @typedef {object} Story
 * @property {import("./timeline.js").Point[]} points
 * @property {{text: string} | null} cost
 * @property {{text: string} | null} luck
 * @property {string} sentence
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
  #speedViews;
  /** @type {GameRecord | null} */
  #record = load("review", ({ moves }) => Array.isArray(moves), THIS_TAB);
  /** @type {number | null} The move to open at: the one asked for, or the one before a reload. */
  #wanted = load("move", (at) => at === null || Number.isInteger(at), THIS_TAB);
  /** @type {Review | null} Null until the engine has judged the record. */
  #review = null;
  /** The index of the move on show. One past the last is the end of the game. */
  #at = 0;
  /** Until the player has chosen a move, watching starts from the beginning. */
  #hasChosen = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#board = new ReviewBoard(root);
    this.#timeline = new Timeline(this.#part(".timeline"), (at) => this.#seek(at));
    const setHeading = (/** @type {string} */ name) => write(this.#part("#move-heading"), name);
    this.#speedViews = new SpeedViews(root, this.#board, (steps) => this.#follow(steps), setHeading);
    bindButtons(root, {
      "#previous-move": () => this.#speedViews.stepZini(-1) || this.#seek(this.#at - 1),
      "#next-move": () => this.#speedViews.stepZini(1) || this.#seek(this.#at + 1),
      "#watch-toggle": () => this.#speedViews.playOrPause(this.#hasChosen ? this.#movesSoFar().length : 0),
      "#close-watch": () => this.#backToMoves(),
      "#close-zini": () => this.#backToMoves(),
      "#next-mistake": () => this.#seekMistake(),
      "#retry": () => this.#retry(),
      "#download-record": () => this.#record && downloadRecord(this.#record),
      "#download-replay": () => this.#record && downloadRawvf(this.#record),
      "#open-record": chooseAndBringIn,
    });
    this.#headline(this.#part("#review-summary").textContent ?? "");
  }

  /** @param {{record?: GameRecord, at?: number}} [handover] */
  enter({ record, at } = {}) {
    if (record) {
      [this.#record, this.#review, this.#wanted] = [record, null, at ?? null];
      save("review", record, THIS_TAB);
      save("move", this.#wanted, THIS_TAB);
    }
    if (this.#review) this.#seek(this.#at);
    else this.#judge();
  }

  leave() {
    this.#speedViews.close();
    this.#board.stop();
  }

  async #judge() {
    const record = this.#record;
    if (!record || this.#root.hidden) return;
    this.#speedViews.close();
    this.#board.stop();
    this.#headline("Reviewing the game…");
    try {
      const review = await ask({ ask: "review", record }, "analysis");
      const isWanted = () => record === this.#record && !this.#root.hidden;
      const costs = review && isWanted() && (await ask({ ask: "measures", record }, "analysis"));
      if (!costs || !isWanted()) return;
      this.#speedViews.load(record, costs);
      this.#present(review);
    } catch (fault) {
      this.#headline("The game could not be reviewed.");
      report(fault, () => this.#judge());
    }
  }

  /** @param {Review} review */
  #present(review) {
    const { status, summary, measures, moves, story } = (this.#review = review);
    this.#headline(summary);
    this.#timeline.draw(moves, story.points);
    this.#part("#story").textContent = story.sentence;
    this.#part("#story-cost").textContent = story.cost?.text ?? "";
    this.#part("#story-luck").textContent = story.luck?.text ?? "";
    const rows = Object.entries(measures).map(([name, figure]) => element("div", {}, element("dt", {}, name), element("dd", {}, figure)));
    this.#part("#measures").replaceChildren(...rows);
    const links = moves.flatMap((move, at) => (move.risk > 0 ? [this.#linkTo(move, at, story.points[at].text)] : []));
    this.#part("#risky-moves").replaceChildren(...links);
    const firstMistake = moves.findIndex(({ mistake }) => mistake);
    this.#button("next-mistake").disabled = firstMistake < 0;
    // What a player asks first of a lost game is why it was lost. A faultless win has only its end to show.
    const usual = { lost: moves.length - 1, won: firstMistake < 0 ? moves.length : firstMistake, playing: firstMistake };
    this.#seek(this.#wanted ?? usual[status]);
    this.#hasChosen = false;
  }

  /**
   * @param {Move} move
   * @param {number} at
   * @param {string} figures What the graph shows there.
   */
  #linkTo({ mistake, label }, at, figures) {
    const className = mistake ? "quiet mistake" : "quiet";
    const onclick = () => this.#seek(at);
    const link = element("button", { className, onclick }, `Move ${at + 1}: ${label}`);
    return element("li", {}, link, element("p", { className: "aside" }, figures.replace(/^Move \d+: /, "")));
  }

  /** @param {string} text It stands alone until there is a review to go with it. */
  #headline(text) {
    this.#part("#review-summary").textContent = text;
    this.#root.classList.toggle("unreviewed", !this.#review);
    for (const control of this.#root.querySelectorAll(".controls .main button, .timeline input, #download-record, #download-replay, #show-costs")) {
      control.toggleAttribute("disabled", !this.#review);
    }
  }

  /** @param {number} wanted */
  #seek(wanted) {
    if (!this.#record || !this.#review) return;
    this.#speedViews.close();
    const verdict = this.#pointAt(this.#review, wanted);
    this.#board.show({ ...this.#record, moves: this.#movesSoFar() }, verdict);
  }

  /** @param {number} steps How many of the record's moves have been watched. */
  #follow(steps) {
    const review = /** @type {Review} */ (this.#review);
    const next = review.moves.findIndex(({ step }) => step >= steps);
    return this.#pointAt(review, next < 0 ? Infinity : next);
  }

  #backToMoves() {
    this.#seek(this.#at);
    this.#button("watch-toggle").focus();
  }

  /**
   * Brings all but the board and the panel to a move.
   * @param {Review} review
   * @param {number} wanted
   * @returns {Remark} Its verdict.
   */
  #pointAt({ moves, status }, wanted) {
    this.#hasChosen = true;
    const at = (this.#at = Math.min(Math.max(wanted, 0), moves.length));
    const move = moves.at(at);
    const name = move ? `Move ${at + 1} of ${moves.length}` : "The end";
    this.#part("#move-heading").textContent = name;
    this.#timeline.pointAt(at);
    save("move", at, THIS_TAB);
    this.#button("retry").disabled = !move && status !== "playing";
    return move?.remark ?? { lines: [ENDINGS[status]], highlights: {} };
  }

  /** After the last mistake comes the first. */
  #seekMistake() {
    const mistakes = this.#review?.moves.flatMap(({ mistake }, at) => (mistake ? [at] : [])) ?? [];
    this.#seek(mistakes.find((at) => at > this.#at) ?? mistakes[0]);
  }

  async #retry() {
    const move = this.#review?.moves.at(this.#at);
    const moves = this.#movesSoFar();
    const ms = moves.at(-1)?.[3] ?? 0;
    for (const [row, col] of move?.retry.unflag ?? []) moves.push(["unflag", row, col, ms]);
    const { record } = await ask({ ask: "again", record: this.#record }, "moves");
    const { picked = [], best = [] } = move?.remark.highlights ?? {};
    await go("play", { record: { ...record, moves }, near: best[0] ?? picked[0] });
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
