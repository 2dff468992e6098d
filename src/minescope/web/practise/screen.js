// The Practise screen: a position, the player's pick, and only then the odds and the verdict.

import { ask } from "../ask.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { BoardView } from "../board/view.js";
import { element, find } from "../dom.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { revealWhenNarrow } from "../narrow.js";
import { warn } from "../notices.js";
import { randomSeed } from "../record.js";
import { clearTally, countCall, judgeCall, loadTally, weakness } from "../calls.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { OnGesture } from "../board/pointer.js"
 * @import { Remark } from "../panel/remark.js"
 */

/** @type {Remark} */
const DEALING = { lines: ["Finding a position…"], highlights: {} };

/** @param {HTMLElement} root */
export function mount(root) {
  return new PractiseScreen(root);
}

class PractiseScreen {
  #root;
  #view;
  #panel;
  #drill;
  #kinds;
  /** @type {{position: string, verdict?: Remark} | null} Null while the next is being dealt. */
  #puzzle = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#view = new BoardView(this.#part(".viewport"), "Practice board");
    this.#panel = new SolverPanel(this.#view, this.#part(".solver-panel"));
    this.#drill = find(root, "#drill", HTMLSelectElement);
    this.#kinds = [...this.#drill.options].filter((option) => option.closest("optgroup"));
    /** @type {OnGesture} */
    const onGesture = (gesture, cell) => gesture === "press" && this.#pick(cell).catch(warn);
    listenToPointer(this.#view, onGesture);
    listenToKeyboard(this.#view, onGesture);
    this.#drill.onchange = this.#part("#next-puzzle").onclick = () => this.#deal().catch(warn);
    this.#part("#clear-tally").onclick = () => {
      if (confirm("Clear your tally on this device?")) clearTally();
      this.#showTally();
    };
  }

  enter() {
    this.#showTally();
    if (this.#puzzle) this.#showVerdict();
    else this.#deal().catch(warn);
  }

  leave() {
    this.#panel.show(null, false);
  }

  async #deal() {
    const { value } = this.#drill;
    const kind = (value === "weakest" ? this.#weakest()?.value : value) || null;
    this.#puzzle = null;
    this.#panel.show(null, false, DEALING);
    this.#view.grid.ariaBusy = "true";
    const puzzle = await ask({ ask: "puzzle", seed: randomSeed(), kind }, "analysis");
    if (!puzzle) return;
    this.#puzzle = { position: puzzle.position };
    this.#view.draw(puzzle.board);
    this.#part("#puzzle-counter").textContent = String(puzzle.counter);
    this.#showVerdict();
  }

  /** @param {Cell} cell */
  async #pick(cell) {
    const puzzle = this.#puzzle;
    if (!puzzle || puzzle.verdict) return;
    const call = await judgeCall(puzzle.position, cell);
    if (!call.verdict || puzzle !== this.#puzzle || puzzle.verdict) return;
    puzzle.verdict = call.verdict;
    countCall(call);
    this.#showTally();
    this.#showVerdict();
    revealWhenNarrow(this.#part(".note"));
  }

  #showVerdict() {
    if (!this.#puzzle || this.#root.hidden) return;
    const { position, verdict } = this.#puzzle;
    this.#panel.show({ position }, Boolean(verdict), verdict);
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
    this.#part("#calls-right").textContent = `${all.calls - all.misses}/${all.calls}`;
    this.#part("#weakest").textContent = weakest
      ? `Your weakest kind: ${weakest}.`
      : "No misses yet, so a drill of your weakest kind is a mix.";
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
