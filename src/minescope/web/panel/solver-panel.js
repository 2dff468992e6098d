// Shows what the solver knows of a position: the overlay, the note, the reason for any cell, hints,
// what all of those assume, and what is wrong with a position that is impossible.

import { attempt, report } from "../ask.js";
import { Camera } from "../board/camera.js";
import { listenToPointing } from "../board/pointer.js";
import { BoardView } from "../board/view.js";
import { drawn, element, find, write } from "../dom.js";
import { furnish } from "../frame.js";
import { NOTICEABLE_MS } from "../notices.js";
import { Candidates } from "./candidates.js";
import { PositionRequests } from "./position-requests.js";
import { RemarkBox, SILENCE } from "./remark.js";

/**
 * @import { Cell, Overlay } from "../board/view.js"
 * @import { Question } from "./position-requests.js"
 * @import { Remark, Repairs } from "./remark.js"
 */

export class SolverPanel {
  #root;
  #note;
  #hint;
  #reason;
  #candidates;
  #working = element("p", { className: "aside working", hidden: true }, "Working it out…");
  #assumes = element("p", { className: "aside assumes" });
  /** @type {PositionRequests | null} */
  #requests = null;
  #overlaid = false;
  #outdated = false;
  #revealAnswer = false;
  #hintsGiven = 0;
  /** @type {Cell | null} */
  #pointed = null;
  /** @type {{question: Question, odds: unknown} | null} */
  #prepared = null;

  /**
   * Builds a screen's board too, and the rest of its frame.
   * @param {HTMLElement} root A screen, with an empty `.viewport` and `.solver-panel`.
   * @param {string} label The board's name.
   * @param {Repairs} [repairs]
   */
  constructor(root, label, repairs = {}) {
    this.#root = root;
    this.view = new BoardView(find(root, ".viewport", HTMLElement), label);
    this.camera = new Camera(this.view);
    this.#hint = new RemarkBox("hint", this.view, this.camera, repairs);
    this.#note = new RemarkBox("note", this.view, this.camera, repairs);
    this.#reason = new RemarkBox("reason", this.view, this.camera, repairs);
    this.#candidates = new Candidates(this.view, (cell) => this.#compare(cell));
    const { chance, list } = this.#candidates;
    const boxes = [this.#hint.box, chance, this.#note.box, list, this.#reason.box, this.#working, this.#assumes];
    find(root, ".solver-panel", HTMLElement).append(...boxes);
    listenToPointing(this.view, (cell) => this.#reason.isWalking || this.#point(cell));
    furnish(root, this.camera);
  }

  /**
   * Call it whenever the board is drawn anew.
   * @param {Question | null} question Null when there is nothing to know, as in a finished game.
   * @param {boolean} overlaid Whether to show the probabilities, or only answer when asked.
   * @param {Remark} [verdict] The coach's word on a move, shown in place of the solver's note.
   */
  async show(question, overlaid, verdict) {
    this.#requests?.close();
    // Out of sight, its questions would cancel those of the screen on show.
    this.#requests = question && !this.#root.hidden ? new PositionRequests(question) : null;
    this.#overlaid = overlaid && this.#requests !== null;
    this.#hintsGiven = 0;
    this.#working.hidden = true;
    for (const box of [this.#hint, this.#note, this.#reason]) box.say(SILENCE);
    this.#candidates.show(null);
    write(this.#assumes, "");
    if (verdict) this.#note.present(verdict);
    if (question && !overlaid) this.#revealAnswer = false; // Or the board would pan at some later edit.
    if (!this.#overlaid) return this.#shade(null);
    // The old numbers stay until the new ones come, and fade if that is slow.
    this.#outdated = true;
    await this.#showOdds(!verdict).catch((fault) => {
      this.#shade(null);
      report(fault, () => this.#showOdds(!verdict));
    });
  }

  /**
   * Asks about the position being shown, and shows that work is going on.
   * @param {Parameters<PositionRequests["ask"]>} request
   * @returns {Promise<any>} Null when another position has been shown meanwhile.
   */
  async ask(...request) {
    const requests = this.#requests;
    if (!requests) return null;
    const timer = setTimeout(() => {
      if (requests !== this.#requests) return;
      this.#working.hidden = false;
      this.view.grid.ariaBusy = String(this.#outdated);
    }, NOTICEABLE_MS);
    try {
      return await requests.ask(...request);
    } finally {
      clearTimeout(timer);
      if (requests === this.#requests) this.#working.hidden = true;
    }
  }

  /** @param {string} position One that is likely to be shown next, with the same assumptions. */
  async prepare(position) {
    const requests = this.#requests;
    const odds = await requests?.ask({ ask: "odds", position }).catch(() => null);
    if (requests && odds) this.#prepared = { question: { ...requests.question, position }, odds };
  }

  /** For a board that is new to the user: on a small screen, most of it is out of sight. */
  revealNextAnswer() {
    this.#revealAnswer = true;
  }

  /**
   * Each call gives away more: whether logic is left, where to look, then the proof.
   * @param {boolean} [atOnce] Go straight to the proof, or to the best guess.
   */
  async hint(atOnce = false) {
    /** @type {{stages: Remark[], assumes?: string} | null} */
    const reply = await this.ask({ ask: "hint" });
    if (!reply) return;
    const { stages, assumes = "" } = reply;
    write(this.#assumes, assumes);
    while (atOnce && stages[this.#hintsGiven] && !stages[this.#hintsGiven].highlights.hinted) this.#hintsGiven++;
    const stage = stages[Math.min(this.#hintsGiven++, stages.length - 1)];
    this.tell(stage);
    if (stage.highlights.hinted && !stage.walk) await this.#showCandidates();
  }

  /** @param {Remark} remark It stands above the note until the next position. */
  tell(remark) {
    this.#reason.say(SILENCE);
    this.#hint.present(remark);
  }

  /** @param {Cell} cell Its proof is drawn, and stays until another cell is asked about. */
  async explain(cell) {
    this.#hint.say(SILENCE);
    await this.#point(cell, "present");
  }

  /** @param {boolean} withNote */
  async #showOdds(withNote) {
    const requests = this.#requests;
    const isPrepared = JSON.stringify(this.#prepared?.question) === JSON.stringify(requests?.question);
    const odds = (isPrepared && this.#prepared?.odds) || (await this.ask({ ask: "odds" }));
    if (!odds) return;
    write(this.#assumes, odds.assumes ?? "");
    this.#shade(odds.overlay, isPrepared);
    if (!withNote) return;
    this.#note.say(odds.note);
    if (isPrepared) await drawn(); // With few cores, the engine's work would hold up the frame.
    const advice = odds.overlay && (await this.ask({ ask: "advice" }, () => requests === this.#requests));
    if (advice === null && odds.overlay) return;
    if (advice) this.#note.say(advice.note);
    const meant = advice?.meant ?? odds.note.highlights.suspect?.[0];
    if (meant && this.#revealAnswer) this.camera.reveal([meant]);
    this.#revealAnswer = false;
    if (advice?.note.highlights.best.length > 0) await this.#showCandidates();
    if (!this.#reason.isWalking && this.#pointed) this.#point(this.#pointed);
  }

  async #showCandidates() {
    const evaluation = await this.#requests?.ask({ ask: "candidates" });
    if (evaluation) this.#candidates.show(evaluation);
  }

  /** @param {Cell} cell A candidate. Its row stays put, so the words go below the table. */
  async #compare(cell) {
    this.camera.reveal([cell]);
    const reply = await attempt(() => this.ask({ ask: "compare", cell }));
    if (reply) this.#candidates.say(reply.comparison.lines[0]);
  }

  /** @param {Overlay | null} overlay */
  #shade(overlay, hurried = false) {
    this.view.shade(overlay, hurried);
    this.view.grid.ariaBusy = "false";
    this.#outdated = false;
  }

  /**
   * @param {Cell | null} cell
   * @param {"say" | "present"} [manner]
   */
  async #point(cell, manner = "say") {
    const { width, height } = this.view;
    // What a tap asked about is not pointed at any longer once the board has changed.
    this.#pointed = manner === "say" ? cell : null;
    const isHelped = this.#overlaid || this.#candidates.areShown;
    if (!isHelped || !cell || cell[0] >= height || cell[1] >= width) return this.#reason.say(SILENCE);
    const wanted = () => manner === "present" || (this.#pointed === cell && !this.#reason.isWalking);
    try {
      const reply = await this.ask({ ask: "reason", cell }, wanted);
      if (!reply) return;
      const { lines, walk } = reply.reason;
      this.#reason[manner](reply.reason);
      if (!this.#candidates.areShown || walk || lines.length === 0) return;
      const beside = await this.ask({ ask: "compare", cell }, wanted);
      if (beside) this.#reason[manner]({ ...reply.reason, lines: [...beside.comparison.lines, ...lines] });
    } catch (fault) {
      report(fault, () => this.explain(cell));
    }
  }
}
