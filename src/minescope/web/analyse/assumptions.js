// What a board does not say of itself must be asked: its mine total, and which edges are open.

import { ask } from "../ask.js";
import { element, faultIn, find } from "../dom.js";
import { EDGES, asWholeBoard, countFlags, lacksTotal, withOpenEdges, withoutTotal } from "./draft.js";

/** @import { Draft, OnEdit } from "./draft.js" */

/** The usual total is filled in, and is used only once confirmed. */
export class TotalQuestion {
  #form;
  #total;
  #counter;
  #flags = 0;
  #fromCounter = false;
  /** The size of the board being asked about; empty when there is no question. */
  #size = "";

  /**
   * @param {HTMLFormElement} form
   * @param {OnEdit} onEdit
   */
  constructor(form, onEdit) {
    const fault = find(form, ".fault", HTMLElement);
    this.#form = form;
    this.#total = find(form, "[name=total]", HTMLInputElement);
    this.#counter = find(form, "[name=counter]", HTMLInputElement);
    form.oninput = ({ target }) => {
      fault.textContent = "";
      this.#fromCounter = target === this.#counter;
      this.#keepInStep();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      fault.textContent = faultIn(this.#total);
      if (fault.textContent) return;
      onEdit((draft) => ({ ...draft, mines: this.#total.valueAsNumber, fromCounter: this.#fromCounter }));
    };
    find(form, "[name=unknown]", HTMLButtonElement).onclick = () => onEdit(withoutTotal);
  }

  /** @param {Draft} draft */
  async show(draft) {
    const { width, height } = draft;
    const size = lacksTotal(draft) ? `${width}×${height}` : "";
    this.#flags = countFlags(draft);
    this.#keepInStep();
    this.#form.hidden = !size;
    if (size === this.#size) return;
    this.#size = size;
    this.#form.reset();
    this.#fromCounter = false;
    this.#total.max = String(width * height);
    const heading = find(this.#form, "h2", HTMLElement);
    heading.textContent = "How many mines does this board have?";
    // The question stands without a suggestion, so a failure here needs no notice.
    const usual = size && (await ask({ ask: "suggest-total", width, height }, "moves").catch(() => null));
    if (size !== this.#size || !usual?.total || this.#total.value) return;
    // In the heading, or the figure would pass for one that was read from the board.
    heading.textContent = `How many mines? ${size} usually has ${usual.total}.`;
    this.#total.value = usual.total;
    this.#keepInStep();
  }

  #keepInStep() {
    const [typed, other] = this.#fromCounter ? [this.#counter, this.#total] : [this.#total, this.#counter];
    const flags = this.#fromCounter ? this.#flags : -this.#flags;
    other.value = typed.value && String(Number(typed.value) + flags);
  }
}

/** On a board with no total, each edge is a switch between a wall and more board. */
export class Edges {
  #view;
  #camera;
  #question;
  #switches;

  /**
   * @param {import("../board/view.js").BoardView} view
   * @param {import("../board/camera.js").Camera} camera
   * @param {HTMLElement} question
   * @param {OnEdit} onEdit
   */
  constructor(view, camera, question, onEdit) {
    this.#view = view;
    this.#camera = camera;
    this.#question = question;
    this.#switches = EDGES.map((side) => {
      /** @param {Draft} draft */
      const flip = (draft) => withOpenEdges(draft, EDGES.filter((each) => draft.openEdges.includes(each) !== (each === side)));
      const ariaLabel = `Open edge at the ${side}`;
      return element("button", { className: `edge ${side}`, ariaLabel, onclick: () => onEdit(flip) });
    });
    view.sheet.append(...this.#switches);
    find(question, "[name=whole]", HTMLButtonElement).onclick = () => onEdit(asWholeBoard);
  }

  /** @param {Draft} draft */
  show({ density, openEdges, fromPicture }) {
    const isPart = density !== null;
    this.#question.hidden = !isPart;
    find(this.#question, "[name=whole]", HTMLElement).hidden = !fromPicture;
    this.#switches.forEach((button, at) => {
      const open = openEdges.includes(EDGES[at]);
      button.ariaPressed = String(open);
      button.replaceChildren(element("span", {}, open ? "open" : "wall"));
    });
    if (isPart === this.#view.sheet.classList.contains("part")) return;
    this.#view.sheet.classList.toggle("part", isPart);
    this.#camera.fit();
  }
}
