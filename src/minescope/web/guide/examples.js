// Draws each figure's board from the share link inside it, so a board is written only once.
// A figure's `data-odds` has a percentage, or a dot for none, per covered cell in reading order. A
// question mark after it says that it rests on a flag. `data-clues` lists the numbers to ring, and
// `data-prove` names a cell whose proof can be walked through, each as `row,col` from zero.

import { listenToKeyboard } from "../board/keyboard.js";
import { BoardView } from "../board/view.js";
import { element, find } from "../dom.js";
import { Walk } from "../panel/walk.js";

/** @import { Cell } from "../board/view.js" */

// The engine's own steps, written out beforehand so that reading needs no engine.
const proofs = fetch(new URL("proofs.json", import.meta.url)).then((response) => response.json());

for (const figure of document.querySelectorAll("figure")) draw(figure);

/** @param {HTMLElement} figure */
async function draw(figure) {
  const { odds, clues, prove } = figure.dataset;
  const board = new URLSearchParams(find(figure, "a", HTMLAnchorElement).hash).get("board") ?? "";
  const [, ...rows] = board.split("-");
  const marks = rows.join("");
  const frame = element("div", { className: "example" });
  figure.prepend(frame);
  const view = new BoardView(frame, "Example board");
  view.draw({ width: rows[0].length, height: rows.length, marks });
  listenToKeyboard(view, () => {});

  const labels = odds?.split(" ") ?? [];
  let covered = 0;
  const cells = [...marks].map((mark) => (mark === "H" ? covered++ : null));
  view.shade({ shades: labels.map(shadeOf), cells: cells.map((at) => (labels[at ?? -1] === "." ? null : at)) });
  view.highlight("clue", clues?.split(" ").map((cell) => /** @type {Cell} */ (cell.split(",").map(Number))) ?? []);
  if (prove) frame.after(new Walk(view, (await proofs)[`${board} ${prove}`]).box);
}

/**
 * @param {string} word
 * @returns {import("../board/words.js").Shade}
 */
function shadeOf(word) {
  const percentage = parseInt(word);
  const settled = percentage === 0 ? "safe" : "mine";
  const shade = { chance: percentage / 100, label: `${percentage}%` };
  if (word.endsWith("?")) {
    return { ...shade, label: `${percentage}%?`, tone: `if-${settled}`, spoken: `${percentage}%, ${settled} if the flag is right` };
  }
  const isProven = percentage % 100 === 0;
  return { ...shade, tone: isProven ? settled : "risk", spoken: `${percentage}%${isProven ? `, proven ${settled}` : " risk"}` };
}
