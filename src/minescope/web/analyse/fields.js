// The fields of a draft: its size, its total or density, and its open edges.

import { find } from "../dom.js";
import { warn } from "../notices.js";
import { USUAL_DENSITY, countFlags, resized, totalOf, withOpenEdges } from "./draft.js";

/** @import { Draft, OnEdit } from "./draft.js" */

/** @satisfies {Record<string, (draft: Draft, value: number) => Draft>} */
const NUMBERS = {
  width: (draft, width) => resized(draft, width, draft.height),
  height: (draft, height) => resized(draft, draft.width, height),
  mines: (draft, mines) => ({ ...draft, mines }),
  density: (draft, density) => ({ ...draft, density }),
};
const NAMES = /** @type {(keyof typeof NUMBERS)[]} */ (Object.keys(NUMBERS));

export class Fields {
  #card;
  #onEdit;
  /** @type {HTMLInputElement[]} */
  #edges;

  /**
   * @param {HTMLElement} card
   * @param {OnEdit} onEdit
   */
  constructor(card, onEdit) {
    this.#card = card;
    this.#onEdit = onEdit;
    this.#edges = [...find(card, "fieldset", HTMLElement).querySelectorAll("input")];
    for (const name of NAMES) this.#bindNumber(name);
    for (const edge of this.#edges) edge.onchange = () => this.#edgesChanged();
    this.#bindBox("ignoreFlags", (ignoreFlags) => ({ ignoreFlags }));
    this.#bindBox("noTotal", (on) => (on ? { density: USUAL_DENSITY } : { density: null, openEdges: [] }));
  }

  /** @param {Draft} draft */
  show(draft) {
    for (const name of NAMES) {
      const input = this.#input(name);
      const shown = String(draft[name] ?? "");
      if (input.valueAsNumber !== draft[name]) input.value = shown;
      input.defaultValue = shown;
    }
    const noTotal = draft.density !== null;
    this.#input("mines").max = String(draft.marks.length);
    this.#input("mines").closest("label")?.toggleAttribute("hidden", noTotal);
    this.#input("density").closest("label")?.toggleAttribute("hidden", !noTotal);
    this.#input("noTotal").checked = noTotal;
    this.#input("ignoreFlags").checked = draft.ignoreFlags;
    for (const edge of this.#edges) edge.checked = draft.openEdges.includes(edge.value);
    const total = totalOf(draft);
    find(this.#card, ".counter", HTMLElement).textContent =
      total === null ? "" : `The game’s counter should show ${total - countFlags(draft)}.`;
  }

  /** @param {keyof typeof NUMBERS} name */
  #bindNumber(name) {
    const input = this.#input(name);
    let visit = {};
    input.oninput = () => {
      const value = input.valueAsNumber;
      if (input.validity.valid) this.#onEdit((draft) => NUMBERS[name](draft, value), visit);
    };
    input.onchange = () => {
      if (input.validity.valid) return;
      warn(`The ${name} must be a number from ${input.min} to ${input.max}.`);
      // Takes back the 50 that was typed on the way to 500.
      this.#onEdit((draft) => draft, visit);
      input.value = input.defaultValue;
    };
    input.onfocus = () => (visit = {});
  }

  /**
   * @param {string} name
   * @param {(checked: boolean) => Partial<Draft>} changes
   */
  #bindBox(name, changes) {
    const box = this.#input(name);
    box.onchange = () => this.#onEdit((draft) => ({ ...draft, ...changes(box.checked) }));
  }

  #edgesChanged() {
    const open = this.#edges.filter((edge) => edge.checked).map((edge) => edge.value);
    this.#onEdit((draft) => withOpenEdges(draft, open));
  }

  /** @param {string} name */
  #input(name) {
    return find(this.#card, `[name=${name}]`, HTMLInputElement);
  }
}
