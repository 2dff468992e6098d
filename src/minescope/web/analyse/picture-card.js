// All that Analyse shows of a picture: the picture itself under the board's overlay, the cells that
// a person should check, and what it says of a lost game.

import { attempt } from "../ask.js";
import { cellName, describeMark } from "../board/words.js";
import { element, find, write } from "../dom.js";
import { download } from "../files.js";
import { drawAnswer } from "./answer-picture.js";
import { cellsWhere, lacksTotal, markAt, painted } from "./draft.js";
import { markBoard } from "./picture.js";
import { penOf } from "./pixels.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Draft, OnEdit } from "./draft.js"
 * @import { Picture } from "./picture.js"
 */

const MOST_LISTED = 30;
const LOST = "The picture shows a lost game, so this is the position before the fatal click.";

export class PictureCard {
  #root;
  #panel;
  #onEdit;
  #backdrop = element("canvas", { className: "backdrop" });
  /** @type {Draft | undefined} */
  #shown;

  /**
   * @param {HTMLElement} root
   * @param {import("../panel/solver-panel.js").SolverPanel} panel It is shown the same drafts.
   * @param {OnEdit} onEdit
   */
  constructor(root, panel, onEdit) {
    this.#root = root;
    this.#panel = panel;
    this.#onEdit = onEdit;
    panel.view.sheet.prepend(this.#backdrop);
    this.#part("[name=trust]").onclick = () => onEdit((draft) => ({ ...draft, doubtful: [] }));
    const toggle = this.#part("[name=picture]");
    toggle.onclick = () => (toggle.ariaPressed = String(toggle.ariaPressed !== "true"));
  }

  /** @param {Draft} draft After a reload it has all that was read, but no picture. */
  show(draft) {
    const [before, { picture }] = [this.#shown, draft];
    this.#shown = draft;
    this.#part("[name=picture]").hidden = this.#part(".picture").hidden = !picture;
    this.#part(".picture-gone").hidden = !draft.fromPicture || Boolean(picture);
    this.#panel.view.highlight("corrected", picture ? cellsWhere(draft, (at) => draft.marks[at] !== picture.marks[at]) : []);
    if (draft !== before) {
      this.#showDoubts(draft);
      this.#offerAlike(draft, before);
    }
    this.#showLoss(draft);
    if (!picture) return;
    if (picture !== before?.picture) this.#showPicture(picture);
    const save = find(this.#root, "[name=answer]", HTMLButtonElement);
    save.disabled = lacksTotal(draft);
    save.onclick = () => attempt(() => this.#download(draft, picture));
  }

  /** @param {Picture} picture */
  #showPicture({ file, grid, crop, board, counter }) {
    const [width, height] = board.slice(2).map(Math.ceil);
    penOf(Object.assign(this.#backdrop, { width, height })).drawImage(crop, ...board, 0, 0, width, height);
    const small = find(this.#root, ".picture canvas", HTMLCanvasElement);
    penOf(Object.assign(small, { width: crop.width, height: crop.height })).drawImage(crop, 0, 0);
    const counted = counter === null ? "" : `, with ${counter} on its counter`;
    write(this.#part(".picture figcaption"), `Read as ${grid.columns}×${grid.rows}${counted}.`);
    const adjust = this.#part("[name=adjust]");
    adjust.hidden = !file;
    adjust.onclick = () => file && attempt(() => markBoard(file, grid));
  }

  /** @param {Draft} draft */
  #showDoubts(draft) {
    const { doubtful } = draft;
    this.#panel.view.highlight("doubtful", doubtful);
    this.#part(".doubts").hidden = doubtful.length === 0;
    const cells = doubtful.length === 1 ? "1 cell" : `${doubtful.length} cells`;
    write(this.#part(".doubts p"), `${cells} could not be read for certain. Paint over any mistake.`);
    this.#part(".doubts ul").replaceChildren(...doubtful.slice(0, MOST_LISTED).map((cell) => this.#listed(draft, cell)));
  }

  /**
   * The cell as the picture has it, beside what it was read as.
   * @param {Draft} draft
   * @param {Cell} cell
   */
  #listed(draft, cell) {
    const onclick = () => this.#panel.view.elementAt(cell).focus();
    const { spoken, digit } = describeMark(markAt(draft, cell));
    const [name, read] = [cellName(cell), ` read as ${digit || spoken}`];
    const look = draft.picture ? cutOut(draft.picture, cell) : name;
    return element("li", {}, element("button", { onclick, ariaLabel: name, title: name }, look), read);
  }

  /**
   * Straight after one cell is corrected, offers the same for those that look like it.
   * @param {Draft} draft
   * @param {Draft | undefined} before
   */
  #offerAlike(draft, before) {
    const { picture, marks, width } = draft;
    const changed = picture && picture === before?.picture ? cellsWhere(draft, (at) => marks[at] !== before.marks[at]) : [];
    /** @type {Cell[]} */
    let alike = [];
    if (picture && changed.length === 1) {
      const corrected = changed[0][0] * width + changed[0][1];
      const [mark, misread, group] = [marks[corrected], picture.marks[corrected], picture.groups[corrected]];
      if (mark !== misread) alike = cellsWhere(draft, (at) => picture.groups[at] === group && marks[at] === misread);
      const cells = alike.length === 1 ? "1 other cell looks" : `${alike.length} other cells look`;
      write(this.#part(".alike-offer p"), `${cells} the same in the picture.`);
      this.#part("[name=alike]").onclick = () => this.#onEdit((each) => painted(each, alike, mark));
    }
    this.#panel.view.highlight("alike", alike);
    this.#part(".alike-offer").hidden = alike.length === 0;
    if (alike.length > 0) this.#part(".panel").scrollTo(0, 0);
  }

  /** @param {Draft} draft */
  async #showLoss({ ending, exploded = null }) {
    const lost = ending === "lost";
    this.#panel.view.highlight("fatal", exploded ? [exploded] : []);
    write(this.#part(".loss"), lost ? LOST : "");
    // The panel reports a failure to answer this position, so it needs no second notice.
    const reply = lost && (await this.#panel.ask({ ask: "loss", exploded }).catch(() => null));
    if (reply?.text) write(this.#part(".loss"), reply.text);
  }

  /**
   * @param {Draft} draft
   * @param {Picture} picture
   */
  async #download(draft, picture) {
    const odds = await this.#panel.ask({ ask: "odds" });
    const answer = odds?.overlay ? await this.#panel.ask({ ask: "advice" }) : odds;
    if (!answer) return;
    const canvas = drawAnswer(picture, draft, { ...odds, ...answer }, this.#part(".loss").textContent ?? "");
    download("answer.png", await new Promise((made) => canvas.toBlob((file) => file && made(file))));
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#root, selector, HTMLElement);
  }
}

/**
 * @param {Picture} picture
 * @param {Cell} cell
 */
function cutOut({ crop, board: [x, y, across, down], grid }, [row, col]) {
  const [wide, high] = [across / grid.columns, down / grid.rows];
  const canvas = element("canvas", { width: Math.ceil(wide), height: Math.ceil(high) });
  penOf(canvas).drawImage(crop, x + col * wide, y + row * high, wide, high, 0, 0, canvas.width, canvas.height);
  return canvas;
}
