import { element } from "../dom.js";

/**
 * @import { BoardView, Cell, Highlight } from "../board/view.js"
 *
 * @typedef {object} Remark Something to say, and the cells that it speaks of.
 * @property {string[]} lines
 * @property {Partial<Record<Highlight, Cell[]>>} highlights
 * @property {Cell[]} [removable] Flags whose removal makes the position possible.
 *
 * @typedef {(flags: Cell[]) => void} RemoveFlags
 */

/** @type {Remark} */
export const SILENCE = { lines: [], highlights: {} };

/** A place under the board that holds one remark at a time, and owns its highlights. */
export class RemarkBox {
  #view;
  #removeFlags;
  #remark = SILENCE;

  /**
   * @param {BoardView} view
   * @param {string} className
   * @param {RemoveFlags} [removeFlags]
   */
  constructor(view, className, removeFlags) {
    this.#view = view;
    this.#removeFlags = removeFlags;
    this.box = element("div", { className, ariaLive: "polite" });
  }

  /** @param {Remark} remark */
  say(remark) {
    const names = Object.keys({ ...this.#remark.highlights, ...remark.highlights });
    for (const name of /** @type {Highlight[]} */ (names)) {
      this.#view.highlight(name, remark.highlights[name] ?? []);
    }
    this.#remark = remark;
    this.box.replaceChildren(...remark.lines.map((line) => element("p", {}, line)));
    const { removable = [] } = remark;
    if (removable.length === 0 || !this.#removeFlags) return;
    const label = removable.length === 1 ? "Remove the marked flag" : "Remove the marked flags";
    this.box.append(element("button", { onclick: () => this.#removeFlags?.(removable) }, label));
  }
}
