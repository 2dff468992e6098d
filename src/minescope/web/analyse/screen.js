// The Analyse screen: an editor for any position, with the solver's view of it live.

import { listenToKeyboard } from "../board/keyboard.js";
import { element, find } from "../dom.js";
import { bindButtons, closeDialogs } from "../frame.js";
import { levelButtons } from "../levels.js";
import { moveOn } from "../notices.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { bindSettings, effort } from "../play/settings.js";
import { randomSeed } from "../record.js";
import { go, linkInAddress } from "../router.js";
import { Edges, TotalQuestion } from "./assumptions.js";
import { COVERED, FLAG, blank, cleared, draftOf, isBlank, lacksTotal, markAt, painted, questionOf, totalOf, withOpenEdges, withoutWrongFlags } from "./draft.js";
import { Fields } from "./fields.js";
import { Follow } from "./follow.js";
import { History } from "./history.js";
import { listenToPainting, listenToTyping } from "./painting.js";
import { bindOpenForm, bringIn, chooseAndBringIn } from "./paste-and-drop.js";
import { PictureCard } from "./picture-card.js";
import { Sharing } from "./sharing.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Edit, OnEdit } from "./draft.js"
 * @import { Opened } from "./paste-and-drop.js"
 * @import { Stroke } from "./painting.js"
 */

/** @param {HTMLElement} root */
export function mount(root) {
  return new AnalyseScreen(root);
}

class AnalyseScreen {
  #root;
  #panel;
  #parts;
  #follow;
  /** The mark that a press paints. With none, a press asks why. */
  #brush = "";
  #history = new History(() => {
    moveOn();
    this.#draw();
  });

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {OnEdit} */
    const edit = (change, gesture) => this.#history.edit(change, gesture);
    this.#root = root;
    this.#panel = new SolverPanel(root, "Position to analyse", {
      removeFlags: (flags) => edit((draft) => withoutWrongFlags(draft, flags)),
      openEdges: (sides) => edit((draft) => withOpenEdges(draft, [...draft.openEdges, ...sides])),
    });
    const { view, camera } = this.#panel;
    this.#follow = new Follow(root, edit, () => this.#panel.revealNextAnswer());
    this.#parts = [
      this.#follow,
      new TotalQuestion(find(root, ".total-question", HTMLFormElement), edit),
      new Edges(view, camera, this.#part(".edge-question"), edit),
      new Fields(this.#part("#position"), edit),
      new PictureCard(root, this.#panel, edit),
      new Sharing(this.#part("#sharing"), this.#panel),
    ];
    bindOpenForm(find(root, "#open-board form", HTMLFormElement));
    listenToPainting(view, (stroke) => this.#stroke(stroke));
    listenToTyping(view, (cell, mark) => edit((draft) => painted(draft, [cell], mark)));
    listenToKeyboard(view, (gesture, cell) => gesture === "press" && this.#stroke({ cells: [cell], flagging: false }));
    this.#bindButtons();
    bindSettings(root, () => this.#draw());
  }

  /** @param {Opened} [handover] */
  enter(handover) {
    this.#panel.revealNextAnswer();
    if (handover) {
      this.#takeBrush("");
      this.#panel.camera.reset();
      this.#part(".panel").scrollTo(0, 0);
      this.#history.edit(() => draftOf(handover));
    } else if (linkInAddress()) {
      bringIn(linkInAddress());
    }
    this.#draw();
  }

  leave() {
    this.#follow.stop();
    this.#panel.show(null, false);
  }

  #bindButtons() {
    const history = this.#history;
    /** @param {Edit} edit */
    const startAgain = (edit) => {
      closeDialogs();
      history.edit(edit);
    };
    this.#part("[name=clear]").before(...levelButtons((level) => startAgain(() => blank(level))));
    bindButtons(this.#root, {
      "[name=play]": () => this.#playFromHere(),
      "[name=screenshot]": chooseAndBringIn,
      "[name=choose]": chooseAndBringIn,
      "[name=why]": () => this.#panel.hint(true),
      "[name=clear]": () => startAgain(cleared),
      "[name=undo]": () => history.undo(),
      "[name=redo]": () => history.redo(),
    });
    for (const button of this.#brushes()) button.onclick = () => this.#takeBrush(button.value);
    this.#takeBrush("");
  }

  /** @param {string} mark */
  #takeBrush(mark) {
    this.#brush = mark;
    for (const button of this.#brushes()) button.ariaPressed = String(button.value === mark);
  }

  /** @param {Stroke} stroke */
  #stroke(stroke) {
    const { cells, flagging } = stroke;
    if (!flagging && !this.#brush) return cells.length === 1 && this.#panel.explain(cells[0]);
    this.#history.edit((draft) => {
      const toggled = markAt(draft, cells[0]) === FLAG ? COVERED : FLAG;
      return painted(draft, cells, flagging ? toggled : this.#brush);
    }, stroke);
  }

  async #playFromHere() {
    const dealt = await this.#panel.ask({ ask: "play-from", seed: randomSeed() });
    if (dealt) await go("play", dealt);
  }

  #draw() {
    const { draft, past, future } = this.#history;
    this.#panel.view.draw(draft);
    this.#panel.show(lacksTotal(draft) ? null : { ...questionOf(draft), effort: effort() }, !isBlank(draft));
    for (const part of this.#parts) part.show(draft);
    this.#part("[name=undo]").toggleAttribute("disabled", past.length === 0);
    this.#part("[name=redo]").toggleAttribute("disabled", future.length === 0);
    this.#part("[name=play]").toggleAttribute("disabled", totalOf(draft) === null);
    this.#part(".welcome").hidden = !isBlank(draft);
    this.#part("[name=size]").textContent = `${draft.width}×${draft.height}`;
    this.#part("[name=size]").ariaLabel = `Size and mines: ${draft.width}×${draft.height}`;
    this.#part(".skipped").hidden = draft.skipped.length === 0;
    this.#part(".skipped ul").replaceChildren(...draft.skipped.map((line) => element("li", {}, line)));
  }

  #brushes() {
    return /** @type {NodeListOf<HTMLButtonElement>} */ (this.#root.querySelectorAll(".brush"));
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#root, selector, HTMLElement);
  }
}
