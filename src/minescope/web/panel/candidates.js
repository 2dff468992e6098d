// When a guess is needed: the chance of winning, and the best few guesses, lettered on the board.

import { element } from "../dom.js";

/**
 * @import { BoardView, Cell } from "../board/view.js"
 *
 * @typedef {object} Evaluation
 * @property {number | null} chance
 * @property {string | null} headline The chance in words.
 * @property {string} assumes
 * @property {string} tradeoff
 * @property {{label: string, tag: string, cell: Cell, risk: string, progress: string, win: string}[]} candidates
 */

const MARKS = /** @type {const} */ (["candidate-a", "candidate-b", "candidate-c", "candidate-d", "candidate-e"]);
const COLUMNS = {
  Guess: "",
  Mine: "The chance that it is a mine",
  Progress: "The chance that it survives and proves another cell safe",
  Win: "The chance of winning the game after opening it",
};

export class Candidates {
  chance = element("div", { className: "chance", hidden: true });
  list = element("div", { className: "candidates", hidden: true });
  #words = element("p", { ariaLive: "polite" });
  #view;
  #onChoose;

  /**
   * @param {BoardView} view
   * @param {(cell: Cell) => void} onChoose
   */
  constructor(view, onChoose) {
    this.#view = view;
    this.#onChoose = onChoose;
  }

  get areShown() {
    return !this.list.hidden;
  }

  /** @param {Evaluation | null} evaluation */
  show(evaluation) {
    const candidates = evaluation?.candidates ?? [];
    this.list.hidden = candidates.length === 0;
    this.chance.hidden = !evaluation?.headline;
    MARKS.forEach((mark, at) => this.#view.highlight(mark, candidates[at] ? [candidates[at].cell] : []));
    if (!evaluation) return;
    this.say(evaluation.tradeoff);
    const meter = element("progress", { value: evaluation.chance ?? 0, ariaHidden: "true" });
    this.chance.replaceChildren("Chance of winning ", element("b", {}, evaluation.headline ?? ""), meter);
    const headings = Object.entries(COLUMNS).map(([name, title]) => element("th", { scope: "col", title }, name));
    this.list.replaceChildren(
      element(
        "table",
        { ariaLabel: "The best guesses" },
        element("thead", {}, element("tr", {}, ...headings)),
        element("tbody", {}, ...candidates.map((candidate) => this.#row(candidate))),
      ),
      this.#words,
      element("p", { className: "aside" }, `${evaluation.assumes} Ask about any cell to compare it with A.`),
    );
  }

  /** @param {string} words How one candidate compares with the best. */
  say(words) {
    this.#words.textContent = words;
  }

  /** @param {Evaluation["candidates"][number]} candidate */
  #row({ label, tag, cell, risk, progress, win }) {
    const ariaLabel = `${label} ${tag}: row ${cell[0] + 1}, column ${cell[1] + 1}`;
    const onclick = () => this.#onChoose(cell);
    const name = element("button", { className: "quiet", ariaLabel, onclick }, element("b", {}, label), ` ${tag}`);
    const figures = [risk, progress, win].map((figure) => element("td", {}, figure || "–"));
    return element("tr", {}, element("th", { scope: "row" }, name), ...figures);
  }
}
