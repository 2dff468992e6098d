// A game from end to end: the chart of each move's risk, and the slider under it.

import { element, find } from "../dom.js";

/** @import { Move } from "./screen.js" */

const TICKS = [0, 0.5, 1];
// A bar is too thin to hit exactly, so a click this near to one takes it.
const SNAP_PX = 12;

export class Timeline {
  #chart;
  #slider;
  #cursor = element("span", { className: "cursor" });
  /** @type {Move[]} */
  #moves = [];

  /**
   * @param {HTMLElement} root
   * @param {(at: number) => void} onSeek Takes a move's index; one past the last is the end.
   */
  constructor(root, onSeek) {
    this.#chart = find(root, ".chart", HTMLElement);
    this.#slider = find(root, "input", HTMLInputElement);
    this.#slider.oninput = () => onSeek(this.#slider.valueAsNumber);
    this.#chart.onclick = ({ clientX }) => onSeek(this.#moveNear(clientX));
  }

  /** @param {Move[]} moves */
  draw(moves) {
    this.#moves = moves;
    this.#slider.max = String(moves.length);
    const ticks = TICKS.map((risk) =>
      this.#place(element("span", { className: "tick" }, `${risk * 100}%`), 0, risk),
    );
    const bars = moves.flatMap(({ risk, mistake }, at) => {
      const className = mistake ? "bar mistake" : "bar";
      return risk > 0 ? [this.#place(element("span", { className }), at, risk)] : [];
    });
    this.#chart.replaceChildren(this.#cursor, ...ticks, ...bars);
    this.#chart.ariaLabel = `Risk per move: ${bars.length} of ${moves.length} took a risk`;
  }

  /**
   * @param {number} at
   * @param {string} name
   */
  pointAt(at, name) {
    this.#slider.valueAsNumber = at;
    this.#slider.ariaValueText = name;
    this.#place(this.#cursor, at, 1);
  }

  /**
   * @param {HTMLElement} mark
   * @param {number} at
   * @param {number} risk
   */
  #place(mark, at, risk) {
    mark.style.setProperty("--at", String(at / (this.#moves.length || 1)));
    mark.style.setProperty("--risk", String(risk));
    return mark;
  }

  /** @param {number} x */
  #moveNear(x) {
    const { left, width } = this.#chart.getBoundingClientRect();
    const movesPerPx = this.#moves.length / width;
    const clicked = Math.max(x - left, 0) * movesPerPx;
    const distance = (/** @type {number} */ at) => Math.abs(at - clicked);
    const near = [...this.#moves.keys()].filter(
      (at) => this.#moves[at].risk > 0 && distance(at) <= SNAP_PX * movesPerPx,
    );
    return near.sort((one, other) => distance(one) - distance(other))[0] ?? Math.round(clicked);
  }
}
