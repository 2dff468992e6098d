// Steps through ZiNi's solution of the board, with the player's clicks for as much 3BV beside it.

import { find, write } from "../dom.js";
import { cellOf, changed } from "./playback.js";

/**
 * @import { SolverPanel } from "../panel/solver-panel.js"
 * @import { Change, Playback } from "./playback.js"
 * @typedef {Change & {cell: number, solved: number, text: string}} Step
 * @typedef {{width: number, height: number, steps: Step[], playback: Playback}} Solution
 */

export class ZiniWalk {
  #box;
  #slider;
  #panel;
  #onStep;
  /** @type {Solution | null} */
  #solution = null;

  /**
   * @param {HTMLElement} root
   * @param {SolverPanel} panel
   * @param {(name: string) => void} onStep
   */
  constructor(root, panel, onStep) {
    this.#box = find(root, "#zini", HTMLElement);
    this.#slider = find(this.#box, "input", HTMLInputElement);
    this.#panel = panel;
    this.#onStep = onStep;
    this.#slider.oninput = () => this.step(0);
  }

  get isOpen() {
    return this.#solution !== null;
  }

  /** @param {Solution} solution */
  open(solution) {
    this.#solution = solution;
    this.#box.hidden = false;
    this.#slider.max = String(solution.steps.length);
    this.#slider.valueAsNumber = 1;
    this.step(0);
    this.#slider.focus();
  }

  close() {
    this.#solution = null;
    this.#box.hidden = true;
  }

  /** @param {number} by */
  step(by) {
    if (!this.#solution) return;
    const { width, height, steps, playback } = this.#solution;
    this.#slider.valueAsNumber += by;
    const made = this.#slider.valueAsNumber;
    const { cell, solved, text } = steps[made - 1];
    this.#panel.view.draw({ width, height, marks: changed("H".repeat(width * height), steps.slice(0, made)) });
    const zinis = steps.findIndex((step) => step.solved === solved) + 1;
    const reached = playback.clicks.find(({ counters }) => counters.solved >= solved)?.counters;
    const yours = reached ? `you took ${reached.left + reached.right + reached.double}` : "you did not get this far";
    const pace = `For ${solved} of the ${steps.at(-1)?.solved} 3BV, ZiNi took ${zinis} ${zinis === 1 ? "click" : "clicks"} and ${yours}.`;
    write(find(this.#box, "#zini-pace", HTMLElement), pace);
    this.#panel.show(null, false, { lines: [text], highlights: { hinted: [cellOf(cell, width)] } });
    this.#onStep((this.#slider.ariaValueText = `ZiNi ${made} of ${steps.length}`));
  }
}
