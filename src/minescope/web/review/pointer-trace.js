// The replayed pointer and its path, drawn over a board.

import { svg } from "../dom.js";

export class PointerTrace {
  #view;
  #whole = svg("polyline", { class: "whole" });
  #recent = svg("polyline", { class: "recent" });
  #pointer = svg("path", { class: "pointer", d: "M0 0v.72l.18-.16.12.28.12-.05-.12-.28h.24z" });
  #sheet = svg("svg", { class: "trace", "aria-hidden": "true" });

  /** @param {import("../board/view.js").BoardView} view */
  constructor(view) {
    this.#view = view;
    this.#sheet.append(this.#whole, this.#recent, this.#pointer);
  }

  show() {
    const { width, height, sheet } = this.#view;
    this.#sheet.setAttribute("viewBox", `0 0 ${width} ${height}`);
    sheet.append(this.#sheet);
  }

  hide() {
    this.#sheet.remove();
  }

  /**
   * @param {number[][]} recent Points in cells, which end at the pointer.
   * @param {number[][]} whole A longer path, which is drawn faintly.
   */
  draw(recent, whole) {
    this.#recent.setAttribute("points", recent.join(" "));
    const points = whole.join(" ");
    if (points !== this.#whole.getAttribute("points")) this.#whole.setAttribute("points", points);
    this.#pointer.setAttribute("transform", `translate(${recent.at(-1) ?? "-1,-1"})`);
  }
}
