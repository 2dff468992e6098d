// The Analyse screen: an editor for any position, with the solver's view of it live.

import { listenToKeyboard } from "../board/keyboard.js";
import { addBoardTools } from "../board/tools.js";
import { BoardView } from "../board/view.js";
import { Zoom } from "../board/zoom.js";
import { find } from "../dom.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { levelButtons } from "../levels.js";
import { warn } from "../notices.js";
import { go } from "../router.js";
import { Brushes } from "./brushes.js";
import { COVERED, FLAG, askedPosition, blank, draftOf, lacksTotal, markAt, painted, totalOf } from "./draft.js";
import { Fields } from "./fields.js";
import { History } from "./history.js";
import { bringIn } from "./paste-and-drop.js";
import { bindOpenForm } from "./open-form.js";
import { listenToPainting } from "./painting.js";
import { PictureCard } from "./picture.js";
import { Sharing } from "./sharing.js";
import { TotalQuestion } from "./total-question.js";
import { listenToTyping } from "./typing.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { OnEdit } from "./draft.js"
 * @import { Opened } from "./paste-and-drop.js"
 * @import { Stroke } from "./painting.js"
 */

const ADDRESS = "#analyse";

/** @param {HTMLElement} root */
export function mount(root) {
  return new AnalyseScreen(root);
}

class AnalyseScreen {
  #root;
  #view;
  #zoom;
  #panel;
  #brushes;
  #question;
  #cards;
  #history = new History(() => this.#draw());

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {OnEdit} */
    const edit = (change, gesture) => this.#history.edit(change, gesture);
    /** @param {string} selector */
    const part = (selector) => find(root, selector, HTMLElement);
    this.#root = root;
    this.#view = new BoardView(part(".viewport"), "Position to analyse");
    this.#zoom = new Zoom(this.#view);
    this.#panel = new SolverPanel(this.#view, part(".solver-panel"), (flags) => {
      this.#paint(flags, COVERED);
    });
    this.#brushes = new Brushes(part(".brushes"));
    this.#question = new TotalQuestion(find(root, ".total-question", HTMLFormElement), edit);
    this.#cards = [
      new Fields(part(".fields"), edit),
      new PictureCard(part(".picture"), this.#view, edit),
      new Sharing(part(".sharing"), this.#panel),
    ];
    bindOpenForm(find(root, ".open-form", HTMLFormElement));
    this.#bindBoard();
    this.#bindButtons();
  }

  /** @param {Opened} [handover] */
  enter(handover) {
    this.#draw();
    if (handover) return this.#open(handover);
    if (location.hash.startsWith(`${ADDRESS}?`)) bringIn(location.hash);
  }

  leave() {
    this.#panel.show(null, false);
  }

  #bindBoard() {
    this.#panel.tapExplains = () => !this.#brushes.mark;
    listenToPainting(this.#view, (stroke) => this.#stroke(stroke));
    listenToTyping(this.#view, (cell, mark) => this.#paint([cell], mark));
    listenToKeyboard(this.#view, (gesture, cell) => {
      if (gesture === "press") this.#stroke({ cells: [cell], flagging: false });
    });
  }

  #bindButtons() {
    const history = this.#history;
    this.#button("play").onclick = () => this.#playFromHere().catch(warn);
    this.#button("clear").onclick = () => history.edit(blank);
    this.#button("clear").before(...levelButtons((level) => history.edit(() => blank(level))));
    addBoardTools(find(this.#root, ".tools", HTMLElement), {
      undo: () => history.undo(),
      redo: () => history.redo(),
      zoom: (factor, click) => this.#zoom.step(factor, click),
    });
  }

  /** @param {Opened} opened */
  #open(opened) {
    this.#brushes.putDown();
    this.#zoom.reset();
    // Left in the address, a link would undo every later edit at a reload.
    history.replaceState(null, "", ADDRESS);
    this.#history.edit(() => draftOf(opened));
    this.#panel.panToNextAnswer();
    // On a phone the answer is a screen below the text box. Doubts about a picture come before it.
    const next = find(this.#root, opened.doubtful?.length ? ".picture" : ".stage", HTMLElement);
    scrollTo(0, 0);
    if (next.getBoundingClientRect().bottom > innerHeight) next.scrollIntoView();
  }

  /** @param {Stroke} stroke */
  #stroke(stroke) {
    const { cells, flagging } = stroke;
    if (!flagging && !this.#brushes.mark) return;
    this.#history.edit((draft) => {
      const toggled = markAt(draft, cells[0]) === FLAG ? COVERED : FLAG;
      return painted(draft, cells, flagging ? toggled : this.#brushes.mark);
    }, stroke);
  }

  /**
   * @param {Cell[]} cells
   * @param {string} mark
   */
  #paint(cells, mark) {
    this.#history.edit((draft) => painted(draft, cells, mark));
  }

  async #playFromHere() {
    const dealt = await this.#panel.ask({ ask: "play-from", seed: Math.random() });
    if (dealt) await go("play", dealt);
  }

  #draw() {
    const { draft, past, future } = this.#history;
    this.#view.draw(draft);
    this.#view.viewport.dataset.open = draft.openEdges.join(" ");
    for (const card of this.#cards) card.show(draft);
    this.#button("undo").disabled = past.length === 0;
    this.#button("redo").disabled = future.length === 0;
    this.#button("play").disabled = totalOf(draft) === null;
    this.#panel.show(lacksTotal(draft) ? null : askedPosition(draft), true);
    this.#question.show(draft).catch(warn);
  }

  /** @param {string} name */
  #button(name) {
    return find(this.#root, `[name=${name}]`, HTMLButtonElement);
  }
}
