// A place in the panel that holds one remark at a time, and owns its highlights on the board.

import { MEANT } from "../board/words.js";
import { element } from "../dom.js";
import { Walk } from "./walk.js";

/**
 * @import { Camera } from "../board/camera.js"
 * @import { BoardView, Cell, Highlight } from "../board/view.js"
 *
 * @typedef {object} Remark Something to say, and the cells that it speaks of.
 * @property {string[]} lines The first is its headline.
 * @property {Partial<Record<Highlight, Cell[]>>} highlights
 * @property {import("./walk.js").Steps} [walk] A proof to draw.
 * @property {Cell[]} [removable] Flags whose removal makes the position possible.
 * @property {string[]} [openable] Edges whose opening does.
 *
 * @typedef {object} Repairs Those that a screen can make. The others are not offered.
 * @property {(flags: Cell[]) => void} [removeFlags]
 * @property {(sides: string[]) => void} [openEdges]
 */

/** @type {Remark} */
export const SILENCE = { lines: [], highlights: {} };

export class RemarkBox {
  #view;
  #camera;
  #repairs;
  #remark = SILENCE;
  /** @type {Walk | undefined} */
  #walk;

  /**
   * @param {string} name
   * @param {BoardView} view
   * @param {Camera} camera
   * @param {Repairs} repairs
   */
  constructor(name, view, camera, repairs) {
    this.#view = view;
    this.#camera = camera;
    this.#repairs = repairs;
    this.box = element("div", { className: `remark ${name}`, ariaLive: "polite" });
  }

  get isWalking() {
    return Boolean(this.#walk?.isDrawn);
  }

  /**
   * Says it and leaves the board where it is, as for what nobody asked.
   * @param {Remark} remark
   */
  say(remark) {
    if (JSON.stringify(remark) === JSON.stringify(this.#remark)) return;
    this.#walk?.go(0);
    const names = Object.keys({ ...this.#remark.highlights, ...remark.highlights });
    for (const name of /** @type {Highlight[]} */ (names)) {
      this.#view.highlight(name, remark.highlights[name] ?? []);
    }
    this.#remark = remark;
    this.box.classList.remove("presented");
    this.#walk = remark.walk && new Walk(this.#view, remark.walk, (cells) => this.#camera.reveal(cells));
    const [headline, ...rest] = remark.lines.map((line) => element("p", {}, line));
    const buttons = [...this.#repairButtons(remark), ...this.#jumpButtons(remark)];
    const actions = buttons.length > 0 && element("div", { className: "actions" }, ...buttons);
    const parts = [headline, this.#walk?.box, actions, ...rest];
    this.box.replaceChildren(...parts.filter((part) => part instanceof Element));
  }

  /**
   * Says it, draws its proof, and brings both the words and the cells into sight.
   * @param {Remark} remark
   */
  present(remark) {
    this.say(remark);
    this.box.classList.add("presented");
    this.box.closest(".panel")?.scrollTo(0, 0);
    this.#camera.reveal(MEANT.flatMap((name) => remark.highlights[name] ?? []));
    if (!this.isWalking) this.#walk?.go(1);
  }

  /** @param {Remark} remark */
  #repairButtons({ removable = [], openable = [] }) {
    const { removeFlags, openEdges } = this.#repairs;
    const sides = new Intl.ListFormat("en-GB").format(openable);
    const flags = removable.length === 1 ? "flag" : "flags";
    return [
      removeFlags && removable.length > 0 && button(`Remove the marked ${flags}`, () => removeFlags(removable)),
      openEdges && openable.length > 0 && button(`Open the ${sides}`, () => openEdges(openable)),
    ].filter((each) => each instanceof Element);
  }

  /** @param {Remark} remark On a large board, a move and a better one may lie a screen apart. */
  #jumpButtons({ highlights: { picked = [], best = [], safest = [] } }) {
    const better = [...best, ...safest];
    if (picked.length === 0 || better.length === 0) return [];
    return [
      button("Go to your cell", () => this.#camera.reveal(picked), "jump"),
      button("Go to the better one", () => this.#camera.reveal(better), "jump"),
    ];
  }
}

/**
 * @param {string} name
 * @param {() => void} onclick
 */
function button(name, onclick, className = "primary") {
  return element("button", { onclick, className }, name);
}
