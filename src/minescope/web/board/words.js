// What a cell is called, for the stylesheet and for a screen reader.

/**
 * @typedef {object} Shade How the overlay shows one probability.
 * @property {string} label
 * @property {string} spoken
 * @property {"safe" | "mine" | "if-safe" | "if-mine" | "risk" | "interior"} tone
 * @property {number} chance Rounded as the label is.
 */

const RISK_STEPS = 10; // board.css has a class for each.

/** The marks of a position, then the three that show when a game is lost. */
const MARKS = new Map([
  ["H", { classes: "cell covered", spoken: "covered", digit: "" }],
  ["F", { classes: "cell flag", spoken: "flagged", digit: "" }],
  ["*", { classes: "cell mine", spoken: "mine", digit: "" }],
  ["X", { classes: "cell exploded", spoken: "exploded mine", digit: "" }],
  ["W", { classes: "cell wrong-flag", spoken: "wrong flag", digit: "" }],
  ["0", { classes: "cell open", spoken: "open, 0", digit: "" }],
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
  corrected: "",
  alike: "looks the same",
  fatal: "the fatal click",
  hinted: "hinted",
  "hint-clue": "look here",
  clue: "",
  asked: "",
  played: "last AI move",
  picked: "picked",
  "candidate-a": "guess A",
  "candidate-b": "guess B",
  "candidate-c": "guess C",
  "candidate-d": "guess D",
  "candidate-e": "guess E",
  pressed: "",
  pending: "",
  wasted: "wasted click",
  unused: "unused flag",
};

/** @type {(keyof typeof HIGHLIGHTS)[]} The rulers light up for the first of these that is on. */
export const MEANT = ["asked", "hinted", "suspect", "played", "picked", "best", "safest", "start", "hint-clue"];

/** @param {string} mark */
export function describeMark(mark) {
  return MARKS.get(mark) ?? { classes: `cell open digit-${mark}`, spoken: `open, ${mark}`, digit: mark };
}

/** @param {Shade} shade */
export function shadeClasses({ tone, chance, label }) {
  // The square root spreads out the low chances, among which most choices are made.
  const step = tone === "risk" ? ` risk-${Math.round(Math.sqrt(chance) * RISK_STEPS)}` : "";
  return `tone-${tone}${step}${label.length > 3 ? ` label-${label.length}` : ""}`;
}

/** @param {import("./view.js").Cell} cell */
export function cellName([row, col]) {
  return `Row ${row + 1}, column ${col + 1}`;
}
