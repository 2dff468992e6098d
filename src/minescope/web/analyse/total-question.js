// Asks for a missing mine total. The usual one is filled in, and is used only once confirmed.

import { ask } from "../ask.js";
import { find } from "../dom.js";
import { USUAL_DENSITY, countFlags, lacksTotal } from "./draft.js";

/** @import { Draft, OnEdit } from "./draft.js" */

export class TotalQuestion {
  #form;
  #total;
  #counter;
  #flags = 0;
  /** The size of the board being asked about; empty when there is no question. */
  #size = "";

  /**
   * @param {HTMLFormElement} form
   * @param {OnEdit} onEdit
   */
  constructor(form, onEdit) {
    this.#form = form;
    this.#total = find(form, "[name=total]", HTMLInputElement);
    this.#counter = find(form, "[name=counter]", HTMLInputElement);
    this.#total.oninput = () => this.#showCounter();
    this.#counter.oninput = () => (this.#total.valueAsNumber = this.#counter.valueAsNumber + this.#flags);
    form.onsubmit = (event) => {
      event.preventDefault();
      onEdit((draft) => ({ ...draft, mines: this.#total.valueAsNumber }));
    };
    find(form, "[name=unknown]", HTMLButtonElement).onclick = () => {
      onEdit((draft) => ({ ...draft, density: USUAL_DENSITY }));
    };
  }

  /** @param {Draft} draft */
  async show(draft) {
    const { width, height } = draft;
    const size = lacksTotal(draft) ? `${width}×${height}` : "";
    this.#flags = countFlags(draft);
    this.#showCounter();
    if (size === this.#size) return;
    this.#size = size;
    this.#form.hidden = true;
    if (!size) return;
    const { total } = await ask({ ask: "suggest-total", width, height }, "moves");
    if (size !== this.#size) return;
    const usual = total === null ? "" : `A ${size} board usually has ${total}. `;
    find(this.#form, ".aside", HTMLElement).textContent = `${usual}A wrong total can make a mine look safe.`;
    this.#total.max = String(width * height);
    this.#total.value = total ?? "";
    this.#showCounter();
    this.#form.hidden = false;
    // Not from under somebody who is typing a new size.
    if (!(document.activeElement instanceof HTMLInputElement)) this.#total.focus();
  }

  #showCounter() {
    this.#counter.valueAsNumber = this.#total.valueAsNumber - this.#flags;
  }
}
