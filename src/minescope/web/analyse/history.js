// The draft, with those before and after it. The present one outlives the tab.

import { LEVELS } from "../levels.js";
import { EACH_TAB, load, save } from "../storage.js";
import { blank, isSound } from "./draft.js";

/** @import { Draft, Edit } from "./draft.js" */

const MOST_UNDOS = 500;

export class History {
  /** @type {Draft} */
  draft = { ...blank(LEVELS.Easy), ...load("position", isSound, EACH_TAB) };
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {object | undefined} */
  #gesture;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {Edit} edit
   * @param {object} [gesture] An edit replaces the last one of the same gesture. So a stroke is
   *   undone whole, and a width of 3 on the way to 30 cuts nothing off.
   */
  edit(edit, gesture) {
    const amends = gesture !== undefined && gesture === this.#gesture;
    const edited = edit(amends ? this.past[this.past.length - 1] : this.draft);
    if (JSON.stringify(edited) === JSON.stringify(this.draft)) return;
    if (!amends) this.past = [...this.past, this.draft].slice(-MOST_UNDOS);
    this.future = [];
    this.#moveTo(edited, gesture);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /**
   * @param {Draft[]} ahead
   * @param {Draft[]} behind
   */
  #step(ahead, behind) {
    const next = ahead.pop();
    if (!next) return;
    behind.push(this.draft);
    this.#moveTo(next);
  }

  /**
   * @param {Draft} draft
   * @param {object} [gesture]
   */
  #moveTo(draft, gesture) {
    this.draft = draft;
    this.#gesture = gesture;
    save("position", { ...draft, picture: undefined }, EACH_TAB);
    this.#onChange();
  }
}
