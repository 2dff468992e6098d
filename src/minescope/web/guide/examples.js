// Draws each figure's board from the share link inside it, so a board is written only once.
// A figure's `data-odds` has a percentage, or a dot for none, per covered cell in reading order.
// Its `data-clues` lists the numbers to light up, each as `row,col` from zero.

import { shadeClasses } from "../board/shade.js";
import { element, find } from "../dom.js";

for (const figure of document.querySelectorAll("figure")) drawBoard(figure);

/** @param {HTMLElement} figure */
function drawBoard(figure) {
  const link = find(figure, "a", HTMLAnchorElement);
  const [size, ...rows] = (new URLSearchParams(link.hash).get("board") ?? "").split("-");
  const odds = figure.dataset.odds?.split(" ") ?? [];
  const clues = figure.dataset.clues?.split(" ") ?? [];
  const cells = rows.map((marks, row) =>
    [...marks].map((mark, col) => {
      const cell = mark === "H" ? coveredCell(odds.shift()) : shownCell(mark);
      cell.classList.toggle("clue", clues.includes(`${row},${col}`));
      return cell;
    }),
  );
  const spoken = cells.map((row, at) => `Row ${at + 1}: ${row.map((c) => c.title).join(", ")}.`);
  const board = element("div", { className: "board", role: "img" }, ...cells.flat());
  board.ariaLabel = spoken.join(" ");
  board.style.setProperty("--cols", size.split("x")[0]);
  link.before(board);
}

/** @param {string} mark */
function shownCell(mark) {
  if (mark === "F") return drawCell("flag", "", "flag");
  return drawCell(`open digit-${mark}`, mark === "0" ? "" : mark, mark);
}

function coveredCell(percentage = ".") {
  if (percentage === ".") return drawCell("", "", "covered");
  const [chance, label] = [Number(percentage) / 100, `${percentage}%`];
  const tone = chance === 0 ? "safe" : chance === 1 ? "mine" : "risk";
  return drawCell(shadeClasses({ tone, chance, label }), label, `${label} mine`);
}

/**
 * @param {string} classes
 * @param {string} text
 * @param {string} title
 */
function drawCell(classes, text, title) {
  return element("div", { className: `cell ${classes}`, title }, text);
}
