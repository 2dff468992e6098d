// Shows what the solver knows of a position: the overlay, the note under the board, the reason
// for any cell, hints, and what is wrong with a position that is impossible.

import { listenToPointing } from "../board/pointer.js";
import { element } from "../dom.js";
import { warn } from "../notices.js";
import { Inquiry } from "./inquiry.js";

/**
 * @import { BoardView, Cell, Highlight } from "../board/view.js"
 * @import { Subject } from "./inquiry.js"
 *
 * @typedef {object} Remark Something to say, and the cells that it speaks of.
 * @property {string[]} lines
 * @property {Partial<Record<Highlight, Cell[]>>} highlights
 * @property {Cell[]} [removable] Flags whose removal makes the position possible.
 *
 * @typedef {(flags: Cell[]) => void} RemoveFlags
 */

/** @type {Remark} */
const SILENCE = { lines: [], highlights: {} };

export class Insight {
  #view;
  #note;
  #hint;
  #reason;
  #working = element("p", { className: "working", hidden: true }, "Working it out…");
  /** @type {Inquiry | null} */
  #inquiry = null;
  #overlaid = false;
  #hintsGiven = 0;
  /** @type {Cell | null} */
  #pointed = null;

  /**
   * @param {BoardView} view
   * @param {HTMLElement} panel An empty element of the class `insight`, under the board.
   * @param {RemoveFlags} [removeFlags] Without it, the removal of wrong flags is not offered.
   */
  constructor(view, panel, removeFlags) {
    this.#view = view;
    this.#hint = new RemarkBox(view, "hint", removeFlags);
    this.#note = new RemarkBox(view, "note", removeFlags);
    this.#reason = new RemarkBox(view, "reason");
    panel.append(this.#hint.box, this.#note.box, this.#reason.box, this.#working);
    listenToPointing(view, (cell) => this.#point(cell));
  }

  /**
   * Call it whenever the board has been drawn anew.
   * @param {Subject | null} subject Null when there is nothing to know, as in a finished game.
   * @param {boolean} overlaid Whether to show the probabilities, or only answer when asked.
   */
  async show(subject, overlaid) {
    this.#inquiry?.close();
    this.#inquiry = subject && new Inquiry(subject);
    this.#overlaid = overlaid && subject !== null;
    this.#hintsGiven = 0;
    this.#working.hidden = true;
    for (const box of [this.#hint, this.#note, this.#reason]) box.say(SILENCE);
    // The old numbers stay until the new ones come, or each move would flicker. Busy, they fade.
    this.#view.grid.ariaBusy = String(this.#overlaid);
    if (!this.#overlaid) return this.#view.shade(null);
    await this.#survey().catch((fault) => {
      this.#view.shade(null);
      this.#view.grid.ariaBusy = "false";
      warn(fault);
    });
  }

  /**
   * Asks about the position being shown, and shows that work is going on.
   * @param {Parameters<Inquiry["ask"]>} question
   * @returns {Promise<any>} Null when another position has been shown meanwhile.
   */
  async ask(...question) {
    const inquiry = this.#inquiry;
    if (!inquiry) return null;
    this.#working.hidden = false;
    try {
      return await inquiry.ask(...question);
    } finally {
      if (inquiry === this.#inquiry) this.#working.hidden = true;
    }
  }

  /** Each call gives away more: whether logic is left, where to look, then the proof. */
  async hint() {
    const stage = this.#hintsGiven++;
    /** @type {{stages: Remark[]} | null} */
    const reply = await this.ask({ ask: "hint" });
    if (!reply) return;
    const remark = reply.stages[Math.min(stage, reply.stages.length - 1)];
    this.#hint.say(remark);
    const [cell] = Object.values(remark.highlights).flat();
    if (cell) this.#view.panTo(cell);
  }

  async #survey() {
    const odds = await this.ask({ ask: "odds" });
    if (!odds) return;
    this.#view.shade(odds.overlay);
    this.#view.grid.ariaBusy = "false";
    this.#note.say(odds.note);
    this.#point(this.#pointed);
    const advice = odds.overlay && (await this.ask({ ask: "advice" }));
    if (advice) this.#note.say(advice.note);
  }

  /** @param {Cell | null} cell */
  async #point(cell) {
    const { width, height } = this.#view;
    this.#pointed = cell;
    if (!this.#overlaid || !cell || cell[0] >= height || cell[1] >= width) {
      return this.#reason.say(SILENCE);
    }
    const reply = await this.ask({ ask: "reason", cell }, () => this.#pointed === cell).catch(warn);
    if (reply) this.#reason.say(reply.reason);
  }
}

/** A place under the board that holds one remark at a time, and owns its highlights. */
class RemarkBox {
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
