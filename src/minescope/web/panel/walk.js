// A proof as a walk: one step at a time is drawn on the board, and its sentence points at it.

import { element } from "../dom.js";

/**
 * @import { BoardView, Cell } from "../board/view.js"
 *
 * @typedef {object} Step
 * @property {[words: string, role: string | null][]} words
 * @property {Record<string, Cell[]>} roles The cells to draw, by the part that they play.
 * @property {string} text The same sentence with rows and columns, for a screen reader.
 *
 * @typedef {{title: string, steps: Step[]}} Steps
 */

/** @type {WeakMap<BoardView, Walk>} A board shows one walk at a time. */
const drawnOn = new WeakMap();

export class Walk {
  #view;
  #steps;
  #onDrawn;
  /** The step on show, from 1. At 0 the board is left as it is. */
  #at = 0;
  #place = element("span", { className: "place" });
  #sentence = element("p", { className: "sentence", ariaHidden: "true" });
  #spoken = element("p", { className: "visually-hidden" });
  #back = this.#button("previous", "Previous step", "[", -1);
  #on = this.#button("next", "Next step", "]", 1);

  /**
   * @param {BoardView} view
   * @param {Steps} steps
   * @param {(cells: Cell[]) => void} [onDrawn] Given a step's cells, to bring them into sight.
   */
  constructor(view, { title, steps }, onDrawn = () => {}) {
    this.#view = view;
    this.#steps = steps;
    this.#onDrawn = onDrawn;
    const heading = element("div", { className: "heading" }, element("b", {}, title), this.#back, this.#place, this.#on);
    const said = element("div", { ariaLive: "polite" }, this.#sentence, this.#spoken);
    this.box = element("div", { className: "walk", role: "group", ariaLabel: title }, heading, said);
    this.go(0);
  }

  get isDrawn() {
    return this.#at > 0;
  }

  /** @param {number} at */
  go(at) {
    const steps = this.#steps;
    if (at < 0 || at > steps.length) return;
    const step = at > 0 ? steps[at - 1] : null;
    if (step && drawnOn.get(this.#view) !== this) drawnOn.get(this.#view)?.go(0);
    if (step) drawnOn.set(this.#view, this);
    if (step || this.isDrawn) this.#view.sketch(step?.roles ?? null);
    this.#at = at;
    this.#place.textContent = step ? `${at} of ${steps.length}` : "Show";
    this.#place.onclick = step ? null : () => this.go(1);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    this.#back.ariaDisabled = String(!step);
    this.#on.ariaDisabled = String(at === steps.length);
    this.#sentence.replaceChildren(...(step?.words ?? []).map(chip));
    this.#spoken.textContent = step?.text ?? steps.map(({ text }) => text).join(" ");
    if (step) this.#onDrawn(Object.entries(step.roles).flatMap(([role, cells]) => (role === "rest" ? [] : cells)));
  }

  /**
   * @param {string} icon
   * @param {string} ariaLabel
   * @param {string} ariaKeyShortcuts
   * @param {number} by
   */
  #button(icon, ariaLabel, ariaKeyShortcuts, by) {
    const onclick = () => this.go(this.#at + by);
    return element("button", { className: `icon ${icon}-icon`, ariaLabel, ariaKeyShortcuts, onclick });
  }
}

/** @param {Step["words"][number]} piece Words that point at cells look as those cells do. */
function chip([words, role]) {
  return role ? element("span", { className: `chip as-${role}` }, words) : words;
}
