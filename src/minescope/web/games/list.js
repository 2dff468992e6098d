// The list of games. It grows as it is scrolled, so that thousands open as quickly as ten.

import { element } from "../dom.js";
import { helpOf, levelOf, momentOf, resultOf } from "./words.js";

/**
 * @import { Entry } from "./library.js"
 * @typedef {{open: (entry: Entry) => void, remove: (entry: Entry) => void}} Actions
 */

const BATCH = 50;

export class GameList {
  #list;
  #actions;
  /** @type {Entry[]} */
  #entries = [];
  #nearEnd = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && this.#grow(BATCH));

  /**
   * @param {HTMLElement} list
   * @param {Actions} actions
   */
  constructor(list, actions) {
    this.#list = list;
    this.#actions = actions;
  }

  get rows() {
    return this.#list.childElementCount;
  }

  /**
   * @param {Entry[]} entries
   * @param {number} rows How many to draw at once.
   */
  show(entries, rows) {
    this.#entries = entries;
    this.#list.replaceChildren();
    this.#grow(Math.max(rows, BATCH));
  }

  /** Brings in the verdicts that have arrived, leaving the focus where it is. */
  showResults() {
    for (const [at, cell] of this.#list.querySelectorAll(".result").entries()) {
      cell.textContent = resultOf(this.#entries[at]);
    }
  }

  /** @param {number} count */
  #grow(count) {
    this.#list.append(...this.#entries.slice(this.rows, this.rows + count).map((entry) => this.#rowOf(entry)));
    this.#nearEnd.disconnect();
    if (this.rows < this.#entries.length) this.#nearEnd.observe(this.#list.children[this.rows - BATCH / 2]);
  }

  /** @param {Entry} entry */
  #rowOf(entry) {
    const notes = [helpOf(entry), momentOf(entry), entry.source === "imported" && "Imported", entry.player];
    const open = element(
      "button",
      { className: `game ${entry.status}`, onclick: () => this.#actions.open(entry) },
      element("b", { className: "level" }, levelOf(entry)),
      element("span", { className: "result" }, resultOf(entry)),
      element("span", { className: "when aside" }, notes.filter(Boolean).join(" · ")),
      element("span", { className: "time" }, `${(entry.ms / 1000).toFixed(2)} s`),
      element("span", { className: "verb" }, isResumable(entry) ? "Resume" : "Review"),
    );
    const ariaLabel = `Delete ${levelOf(entry)}, ${momentOf(entry)}`;
    const onclick = () => this.#actions.remove(entry);
    return element("li", {}, open, element("button", { className: "icon quiet close-icon", ariaLabel, title: "Delete", onclick }));
  }
}

/** @param {Entry} entry */
export function isResumable({ status, source }) {
  return status === "playing" && source !== "imported";
}
