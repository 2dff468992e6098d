// A game's measures, and where its time and clicks went: all that the Measures dialog holds.

import { attempt } from "../ask.js";
import { cellName } from "../board/words.js";
import { element, find } from "../dom.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Remark } from "../panel/remark.js"
 * @typedef {{key: string, name: string, text: string, explanation: string}} Figure
 *
 * @typedef {object} Costs The engine's `measures` reply.
 * @property {Figure[]} figures
 * @property {{step: number, remark: Remark}[]} pauses
 * @property {string} clicks
 * @property {{at: number, button: string, cell: Cell | null, text: string}[]} wasted
 * @property {{at: number, cell: Cell}[]} unusedFlags
 *
 * @typedef {{step: number} | {ms: number}} Moment Just after so many of the record's moves, or a time.
 */

// The board marks them all.
const MOST_LISTED = 200;

/**
 * @param {HTMLElement} root
 * @param {Costs} costs
 * @param {(moment: Moment, remark: Remark) => unknown} onChosen
 */
export function showMeasures(root, { figures, pauses, clicks, wasted, unusedFlags }, onChosen) {
  const part = (/** @type {string} */ id) => find(root, `#${id}`, HTMLElement);
  /**
   * @param {Moment} moment
   * @param {Remark} remark
   */
  const link = (moment, remark) => {
    const onclick = () => attempt(() => onChosen(moment, remark));
    const [title, text] = remark.lines;
    return element("li", {}, element("button", { className: "quiet", onclick }, title), element("p", { className: "aside" }, text));
  };
  const waste = [
    ...wasted.map((click) => ({ ...click, title: `A wasted ${click.button} click` })),
    ...unusedFlags.map((flag) => ({ ...flag, title: "An unused flag", text: "No chord needed it." })),
  ].sort((one, other) => one.at - other.at);
  const links = waste.slice(0, MOST_LISTED).map(({ at, cell, title, text }) => {
    const lines = [`${title} at ${at.toFixed(2)} s`, cell ? `${cellName(cell)}. ${text}` : text];
    return link({ ms: Math.round(at * 1000) }, { lines, highlights: { picked: cell ? [cell] : [] } });
  });
  if (waste.length > MOST_LISTED) links.push(element("li", {}, `And ${waste.length - MOST_LISTED} more.`));

  part("waste ol").replaceChildren(...links);
  part("waste").hidden = waste.length === 0;
  part("all-measures").replaceChildren(...figures.map(row));
  part("pauses").replaceChildren(...pauses.map(({ step, remark }) => link({ step }, remark)));
  part("no-pauses").hidden = pauses.length > 0;
  part("clicks-summary").textContent = clicks;
  part("show-zini").hidden = !figures.some(({ key }) => key === "zini");
}

/** @param {Figure} figure */
function row({ name, text, explanation }) {
  const summary = element("summary", {}, element("span", {}, name), " ", element("bdi", {}, text));
  return element("details", { className: "figure", name: "figure" }, summary, element("p", { className: "aside" }, explanation));
}
