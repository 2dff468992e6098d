// Shows what the solver knows of a position: the overlay, the note under the board, the reason
// for any cell, hints, and what is wrong with a position that is impossible.

import { listenToPointing } from "../board/pointer.js";
import { element } from "../dom.js";
import { revealWhenNarrow } from "../narrow.js";
import { NOTICEABLE_MS, warn } from "../notices.js";
import { PositionRequests } from "./position-requests.js";
import { RemarkBox, SILENCE } from "./remark.js";

/**
 * @import { BoardView, Cell, Overlay } from "../board/view.js"
 * @import { AskedPosition } from "./position-requests.js"
 * @import { Remark, RemoveFlags } from "./remark.js"
 */

export class SolverPanel {
  /** Whether a tap asks for a cell's reason. One that plays or paints must not raise the panel. */
  tapExplains = () => true;
  #view;
  #note;
  #hint;
  #reason;
  #working = element("p", { className: "working", hidden: true }, "Working it out…");
  /** @type {PositionRequests | null} */
  #requests = null;
  #overlaid = false;
  #outdated = false;
  #panToAnswer = false;
  #hintsGiven = 0;
  /** @type {Cell | null} */
  #pointed = null;

  /**
   * @param {BoardView} view
   * @param {HTMLElement} panel An empty element of the class `solver-panel`, under the board.
   * @param {RemoveFlags} [removeFlags] Without it, the removal of wrong flags is not offered.
   */
  constructor(view, panel, removeFlags) {
    this.#view = view;
    this.#hint = new RemarkBox(view, "hint", removeFlags);
    this.#note = new RemarkBox(view, "note", removeFlags);
    this.#reason = new RemarkBox(view, "reason");
    panel.append(this.#hint.box, this.#note.box, this.#reason.box, this.#working);
    addEventListener("click", (event) => this.#shieldButtons(panel, event), true);
    listenToPointing(view, (cell) => this.#point(cell), () => this.tapExplains());
  }

  /**
   * Call it whenever the board has been drawn anew.
   * @param {AskedPosition | null} asked Null when there is nothing to know, as in a finished game.
   * @param {boolean} overlaid Whether to show the probabilities, or only answer when asked.
   * @param {Remark} [verdict] The coach's word on a move, shown in place of the solver's note.
   */
  async show(asked, overlaid, verdict) {
    this.#requests?.close();
    this.#requests = asked && new PositionRequests(asked);
    this.#overlaid = overlaid && asked !== null;
    this.#hintsGiven = 0;
    this.#working.hidden = true;
    for (const box of [this.#hint, this.#note, this.#reason]) box.say(SILENCE);
    if (verdict) this.#note.say(verdict);
    if (!this.#overlaid) return this.#shade(null);
    // The old numbers stay until the new ones come, and fade if that is slow.
    this.#outdated = true;
    await this.#showOdds(!verdict).catch((fault) => {
      this.#shade(null);
      warn(fault);
    });
  }

  /**
   * Asks about the position being shown, and shows that work is going on.
   * @param {Parameters<PositionRequests["ask"]>} question
   * @returns {Promise<any>} Null when another position has been shown meanwhile.
   */
  async ask(...question) {
    const requests = this.#requests;
    if (!requests) return null;
    const timer = setTimeout(() => {
      if (requests !== this.#requests) return;
      this.#working.hidden = false;
      this.#view.grid.ariaBusy = String(this.#outdated);
    }, NOTICEABLE_MS);
    try {
      return await requests.ask(...question);
    } finally {
      clearTimeout(timer);
      if (requests === this.#requests) this.#working.hidden = true;
    }
  }

  /** For a board that is new to the user: on a small screen, most of it is out of sight. */
  panToNextAnswer() {
    this.#panToAnswer = true;
  }

  /** Each call gives away more: whether logic is left, where to look, then the proof. */
  async hint() {
    const stage = this.#hintsGiven++;
    /** @type {{stages: Remark[]} | null} */
    const reply = await this.ask({ ask: "hint" });
    if (!reply) return;
    const remark = reply.stages[Math.min(stage, reply.stages.length - 1)];
    this.#hint.say(remark);
    revealWhenNarrow(this.#hint.box);
    const [cell] = Object.values(remark.highlights).flat();
    if (cell) this.#view.panTo(cell);
  }

  /**
   * Taps pass through a raised panel to the board, but must not press a button that it hides.
   * @param {HTMLElement} panel
   * @param {MouseEvent} click
   */
  #shieldButtons(panel, click) {
    const button = click.target instanceof Element && click.target.closest(".stage button");
    if (!button || panel.contains(button) || click.detail === 0) return;
    const { top, bottom } = panel.getBoundingClientRect();
    if (this.#reason.box.hasChildNodes() && click.y > top && click.y < bottom) click.stopPropagation();
  }

  /** @param {boolean} withNote */
  async #showOdds(withNote) {
    const odds = await this.ask({ ask: "odds" });
    if (!odds) return;
    this.#shade(odds.overlay);
    // The reason for the cell just picked would cover the verdict on it.
    if (!withNote) return;
    this.#note.say(odds.note);
    this.#point(this.#pointed);
    const advice = odds.overlay && (await this.ask({ ask: "advice" }));
    if (!advice) return;
    this.#note.say(advice.note);
    const answer = this.#panToAnswer && this.#view.cellAt(this.#view.grid.querySelector(".tone-safe, .best"));
    if (answer) this.#view.panTo(answer);
    this.#panToAnswer = false;
  }

  /** @param {Overlay | null} overlay */
  #shade(overlay) {
    this.#view.shade(overlay);
    this.#view.grid.ariaBusy = "false";
    this.#outdated = false;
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
