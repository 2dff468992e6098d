// The Practise screen: a position, the player's pick, and only then the probabilities and the verdict.

import { ask, attempt } from "../ask.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { countCall, judgeCall, loadTally, weakness } from "../calls.js";
import { element, find } from "../dom.js";
import { dealDrill, reschedule } from "../games/drills.js";
import { judgeAll } from "../games/judging.js";
import { keepNow } from "../games/keep.js";
import { listGames } from "../games/library.js";
import { isDrawable } from "../levels.js";
import { warn } from "../notices.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { randomSeed } from "../record.js";
import { THIS_TAB, load, save } from "../storage.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { OnGesture } from "../board/pointer.js"
 * @import { Remark } from "../panel/remark.js"
 *
 * @typedef {object} Puzzle
 * @property {string} position
 * @property {import("../board/view.js").Board} board
 * @property {number} counter
 * @property {import("../games/drills.js").Dealt} [drill] When it is one of the player's own mistakes.
 * @property {Remark} [verdict]
 */

const OWN = "You went wrong here in one of your games. The board is turned or mirrored, and its flags are all correct.";
// The latest games are judged before the first deal, unless that takes longer than this.
const PATIENCE_MS = 3000;

/** @param {HTMLElement} root */
export function mount(root) {
  return new PractiseScreen(root);
}

/** @param {{puzzle: Puzzle}} place */
function isSound({ puzzle: { board, counter } }) {
  return isDrawable({ ...board, mines: counter }) && board.marks.length === board.width * board.height;
}

class PractiseScreen {
  #root;
  #view;
  #panel;
  #drill;
  #kinds;
  /** @type {Puzzle | null} Null while the next is being dealt. */
  #puzzle = null;
  /** @type {string | undefined} The one habit to drill, when the Games screen has named it. */
  #habit;
  #generated;
  #visit = new AbortController();
  /** @type {Promise<unknown>} */
  #judged = Promise.resolve();
  #deals = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#panel = new SolverPanel(root, "Practice board");
    this.#view = this.#panel.view;
    this.#drill = find(root, "#drill", HTMLSelectElement);
    this.#kinds = [...this.#drill.options].filter((option) => option.closest("optgroup"));
    /** @type {OnGesture} */
    const onGesture = (gesture, cell) => gesture === "press" && attempt(() => this.#pick(cell));
    listenToPointer(this.#view, onGesture);
    listenToKeyboard(this.#view, onGesture);
    this.#generated = this.#part(".idle .aside").textContent ?? "";
    this.#part("#next-puzzle").onclick = () => attempt(() => this.#deal());
    this.#drill.onchange = () => {
      this.#habit = undefined;
      attempt(() => this.#deal());
    };
    const place = load("practice", isSound, THIS_TAB);
    if (place) [this.#puzzle, this.#habit, this.#drill.value] = [place.puzzle, place.habit, place.kind];
  }

  /** @param {{habit: string, practice: string}} [handover] A habit, and the generated kind that fills in. */
  enter(handover) {
    this.#visit = new AbortController();
    const { signal } = this.#visit;
    // Without storage there are no drills, and Play and Games say why.
    const judging = keepNow().then(listGames).then(({ entries }) => judgeAll(entries, signal)).catch(() => {});
    this.#judged = Promise.race([judging, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (handover) [this.#habit, this.#drill.value, this.#puzzle] = [handover.habit, handover.practice, null];
    this.#showTally();
    if (this.#puzzle) this.#show(this.#puzzle);
    else attempt(() => this.#deal());
  }

  leave() {
    this.#visit.abort();
    this.#panel.show(null, false);
  }

  async #deal() {
    const { value } = this.#drill;
    const kind = (value === "weakest" ? this.#weakest()?.value : value) || null;
    const [deal, last] = [++this.#deals, this.#puzzle?.drill?.id];
    const isWanted = () => deal === this.#deals && !this.#root.hidden;
    this.#puzzle = null;
    this.#panel.show(null, false);
    this.#view.grid.ariaBusy = "true";
    const prompt = this.#part("#puzzle-prompt");
    prompt.textContent = "Finding a position…";
    try {
      await this.#judged;
      let puzzle = kind && !this.#habit ? undefined : await dealDrill(this.#habit, last, isWanted);
      if (puzzle === undefined && isWanted()) puzzle = await ask({ ask: "puzzle", seed: randomSeed(), kind }, "analysis");
      if (puzzle && isWanted()) this.#show(puzzle);
    } catch (fault) {
      prompt.textContent = "";
      throw fault;
    }
  }

  /** @param {Puzzle} puzzle */
  #show(puzzle) {
    this.#puzzle = puzzle;
    this.#part("#puzzle-prompt").textContent = "Your call first: which cell would you open?";
    this.#part(".idle .aside").textContent = puzzle.drill ? OWN : this.#generated;
    this.#view.draw(puzzle.board);
    this.#part("#puzzle-counter").textContent = String(puzzle.counter);
    this.#showVerdict();
  }

  /** @param {Cell} cell */
  async #pick(cell) {
    const puzzle = this.#puzzle;
    if (!puzzle) return;
    if (puzzle.verdict) return this.#panel.explain(cell);
    const call = await judgeCall(puzzle.position, cell, true);
    if (!call.verdict || puzzle !== this.#puzzle || puzzle.verdict) return;
    puzzle.verdict = call.verdict;
    countCall(call);
    if (puzzle.drill && call.score) reschedule(puzzle.drill, call.score.miss ? "missed" : "solved").catch(warn);
    this.#showTally();
    this.#showVerdict();
  }

  #showVerdict() {
    if (!this.#puzzle || this.#root.hidden) return;
    const { position, verdict } = this.#puzzle;
    save("practice", { puzzle: this.#puzzle, habit: this.#habit, kind: this.#drill.value }, THIS_TAB);
    this.#panel.show({ position, inGame: true }, Boolean(verdict), verdict);
    this.#part("#next-puzzle").classList.toggle("primary", Boolean(verdict));
  }

  #showTally() {
    const { all, kinds } = loadTally();
    const rows = this.#kinds.map(({ value, text }) => {
      const count = kinds[value];
      const missed = element("td", {}, count ? `${count.misses} of ${count.calls}` : "–");
      return element("tr", {}, element("th", { scope: "row" }, text), missed);
    });
    const weakest = this.#weakest()?.text.toLowerCase();
    this.#part("#tally").replaceChildren(...rows);
    this.#part("#calls-right").textContent = `${all.calls - all.misses} of ${all.calls} right`;
    this.#part("#weakest").textContent = weakest
      ? `Your weakest kind: ${weakest}.`
      : "No mistakes yet, so a drill of your weakest kind is a mix.";
  }

  #weakest() {
    const { kinds } = loadTally();
    const missed = this.#kinds.filter(({ value }) => kinds[value]?.misses > 0);
    return missed.sort((one, other) => weakness(kinds[other.value]) - weakness(kinds[one.value])).at(0);
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#root, selector, HTMLElement);
  }
}
