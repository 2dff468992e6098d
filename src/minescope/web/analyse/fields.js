// The fields of a draft: its size, and its total or density.

import { faultIn, find } from "../dom.js";
import { asWholeBoard, resized, withoutTotal } from "./draft.js";

/** @import { Draft, OnEdit } from "./draft.js" */

/** @type {Record<"width" | "height" | "mines" | "density", (draft: Draft, value: number) => Draft>} */
const EDITS = {
  width: (draft, width) => resized(draft, width, draft.height),
  height: (draft, height) => resized(draft, draft.width, height),
  mines: (draft, mines) => ({ ...draft, mines, fromCounter: false }),
  density: (draft, density) => ({ ...draft, density }),
};
const NUMBERS = /** @type {(keyof typeof EDITS)[]} */ (Object.keys(EDITS));

export class Fields {
  #box;
  #onEdit;

  /**
   * @param {HTMLElement} box
   * @param {OnEdit} onEdit
   */
  constructor(box, onEdit) {
    this.#box = box;
    this.#onEdit = onEdit;
    for (const name of NUMBERS) this.#bindNumber(name);
    const [ignoreFlags, noTotal] = [this.#input("ignoreFlags"), this.#input("noTotal")];
    ignoreFlags.onchange = () => onEdit((draft) => ({ ...draft, ignoreFlags: ignoreFlags.checked }));
    noTotal.onchange = () => onEdit(noTotal.checked ? withoutTotal : asWholeBoard);
    box.addEventListener("close", () => this.#say(""));
  }

  /** @param {Draft} draft */
  show(draft) {
    const noTotal = draft.density !== null;
    for (const name of NUMBERS) {
      const input = this.#input(name);
      const shown = String(draft[name] ?? "");
      if (input.valueAsNumber !== draft[name]) input.value = shown;
      input.defaultValue = shown;
    }
    this.#input("mines").max = String(draft.marks.length);
    this.#input("mines").disabled = noTotal;
    this.#input("density").disabled = !noTotal;
    this.#input("noTotal").checked = noTotal;
    this.#input("ignoreFlags").checked = draft.ignoreFlags;
    find(this.#box, ".follows", HTMLElement).textContent =
      draft.fromCounter && !noTotal ? "The total is the counter plus the flags, so it follows any flag that you add or remove." : "";
  }

  /** @param {keyof typeof EDITS} name */
  #bindNumber(name) {
    const input = this.#input(name);
    let visit = {};
    input.oninput = () => {
      const value = input.valueAsNumber;
      this.#say(input.value ? faultIn(input) : "");
      if (input.validity.valid) this.#onEdit((draft) => EDITS[name](draft, value), visit);
    };
    input.onchange = () => {
      if (input.validity.valid) return;
      this.#say(faultIn(input));
      // Takes back the 50 that was typed on the way to 500.
      this.#onEdit((draft) => draft, visit);
      input.value = input.defaultValue;
    };
    input.onfocus = () => (visit = {});
  }

  /** @param {string} fault */
  #say(fault) {
    find(this.#box, ".fault", HTMLElement).textContent = fault;
  }

  /** @param {string} name */
  #input(name) {
    return find(this.#box, `[name=${name}]`, HTMLInputElement);
  }
}
