// What a cell is called, for the stylesheet and for a screen reader.

/** The marks of a position, then the three that show when a game is lost. */
const MARKS = new Map([
  ["H", { kind: "covered", spoken: "covered" }],
  ["F", { kind: "flag", spoken: "flagged" }],
  ["*", { kind: "mine", spoken: "mine" }],
  ["X", { kind: "exploded", spoken: "exploded mine" }],
  ["W", { kind: "wrong-flag", spoken: "wrong flag" }],
  ["0", { kind: "open", spoken: "open, 0" }],
]);

/** Each highlight is a class on the cell, and a phrase in its label. */
export const HIGHLIGHTS = {
  start: "start here",
  best: "best move",
  safest: "safest cell",
  fifty: "true 50/50",
  unproven: "not proven",
  suspect: "suspect",
  doubtful: "doubtful",
  hinted: "hinted",
  "hint-clue": "look here",
  clue: "",
  played: "last AI move",
  picked: "picked",
  pending: "",
};

/** @param {string} mark */
export function describeMark(mark) {
  return MARKS.get(mark) ?? { kind: "open", spoken: `open, ${mark}` };
}

/** @param {import("./view.js").Cell} cell */
export function cellName([row, col]) {
  return `Row ${row + 1}, column ${col + 1}`;
}
