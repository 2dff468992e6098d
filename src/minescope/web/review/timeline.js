// A game from end to end: the graph of its chance of winning, with the slider lying over it.

import { element, find, svg } from "../dom.js";

/**
 * @import { Move } from "./screen.js"
 *
 * @typedef {object} Point The position before a move, or the end.
 * @property {number | null} chance
 * @property {number | null} cost What the move gave up, before luck had its say.
 * @property {string} text
 */

// A move is too thin to hit exactly, so a press this near to one that took a risk takes that.
const SNAP_PX = 10;

export class Timeline {
  #chart;
  #slider;
  #cursor = element("span", { className: "cursor" });
  /** @type {Move[]} */
  #moves = [];
  /** @type {Point[]} */
  #points = [];

  /**
   * @param {HTMLElement} root
   * @param {(at: number) => void} onSeek Takes a move's index; one past the last is the end.
   */
  constructor(root, onSeek) {
    this.#chart = find(root, ".chart", HTMLElement);
    this.#slider = find(root, "input", HTMLInputElement);
    let byPointer = false;
    this.#slider.addEventListener("pointerdown", () => (byPointer = true));
    this.#slider.addEventListener("keydown", () => (byPointer = false));
    this.#slider.oninput = () => {
      const at = this.#slider.valueAsNumber;
      onSeek(byPointer ? this.#riskNear(at) : at);
    };
  }

  /**
   * @param {Move[]} moves
   * @param {Point[]} points
   */
  draw(moves, points) {
    this.#moves = moves;
    this.#points = points;
    this.#slider.max = String(moves.length);
    // Each move is two strokes: straight down by what the decision cost, then on by luck.
    const paths = { area: "", luck: "", cost: "" };
    moves.forEach((_, at) => {
      const [{ chance, cost }, next] = [points[at], points[at + 1].chance];
      if (chance === null) return;
      const decided = chance - (cost ?? 0);
      if (cost) paths.cost += `M${at} ${-chance}V${-decided}`;
      if (next === null) return;
      paths.luck += `M${at} ${-decided}L${at + 1} ${-next}`;
      paths.area += `M${at} 0V${-decided}L${at + 1} ${-next}V0z`;
    });
    const graph = svg("svg", { viewBox: `0 -1 ${moves.length || 1} 1`, preserveAspectRatio: "none" });
    graph.append(...Object.entries(paths).map(([name, d]) => svg("path", { class: name, d })));
    const mistakes = moves.flatMap(({ mistake }, at) => (mistake ? [this.#place(element("span", { className: "mistake" }), at)] : []));
    this.#chart.replaceChildren(graph, this.#cursor, ...mistakes);
  }

  /** @param {number} at */
  pointAt(at) {
    this.#slider.valueAsNumber = at;
    this.#slider.ariaValueText = this.#points[at].text;
    this.#place(this.#cursor, at);
  }

  /**
   * @param {HTMLElement} mark
   * @param {number} at
   */
  #place(mark, at) {
    mark.style.setProperty("--at", String(at / (this.#moves.length || 1)));
    mark.style.setProperty("--chance", String(this.#points[at].chance ?? 0.5));
    return mark;
  }

  /** @param {number} pressed */
  #riskNear(pressed) {
    const reach = (SNAP_PX * this.#moves.length) / this.#chart.offsetWidth;
    const distance = (/** @type {number} */ at) => Math.abs(at - pressed);
    const near = [...this.#moves.keys()].filter((at) => this.#moves[at].risk > 0 && distance(at) <= reach);
    return near.sort((one, other) => distance(one) - distance(other))[0] ?? pressed;
  }
}
