// Draws what the engine makes of the games: the trends of each level, and what costs most.

import { ask } from "../ask.js";
import { element } from "../dom.js";
import { go } from "../router.js";
import { dayOf, helpOf, levelOf } from "./words.js";

/**
 * @import { Entry } from "./library.js"
 * @typedef {{name: string, points: number[], low: string, high: string, text: string}} Chart
 * @typedef {{habit: string, name: string, lesson: string, practice: string, cost: number, text: string,
 *   examples: {id: string, move: number}[]}} Weakness
 */

/**
 * @param {Entry[]} entries Newest first.
 * @returns {Promise<HTMLElement[] | null>} A section for each level and sort of help. Null when dropped.
 */
export async function trendsOf(entries) {
  const counted = entries.filter(({ digest, status, partial }) => digest && status !== "playing" && !partial);
  /** @param {Entry} entry */
  const nameOf = (entry) => [levelOf(entry), helpOf(entry)].filter(Boolean).join(" · ");
  /** @type {Record<string, Entry[]>} */
  const byName = {};
  for (const entry of counted.reverse()) (byName[nameOf(entry)] ??= []).push(entry);
  const groups = Object.values(byName);
  groups.sort((one, other) => helpOf(one[0]).length - helpOf(other[0]).length || other.length - one.length);
  const reply = await ask({ ask: "trends", groups: groups.map((games) => games.map(({ digest }) => digest)) }, "analysis");
  if (!reply) return null;
  return groups.map(([first], at) => {
    const { winRate, charts } = reply.groups[at];
    const figures = element("div", { className: "figures" }, ...charts.map(figureOf));
    return element("section", {}, element("h2", {}, nameOf(first)), element("p", {}, winRate), figures);
  });
}

/** @param {Chart} chart */
function figureOf({ name, points, low, high, text }) {
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const dots = points.map((value, at) => {
    const dot = element("i");
    dot.style.left = `${points.length > 1 ? (100 * at) / (points.length - 1) : 50}%`;
    dot.style.bottom = `${most > least ? (100 * (value - least)) / (most - least) : 50}%`;
    return dot;
  });
  const scale = element("div", { className: "scale" }, ...[...new Set([high, low])].map((label) => element("span", {}, label)));
  const plot = element("div", { className: "plot", ariaHidden: "true", hidden: !points.length }, scale, element("div", { className: "dots" }, ...dots));
  return element("figure", {}, element("h3", {}, name), plot, element("figcaption", { className: "aside" }, text));
}

/**
 * @param {Entry[]} entries
 * @param {(entry: Entry, move: number) => void} onExample
 * @returns {Promise<HTMLElement[] | null>} Null when dropped.
 */
export async function weaknessesOf(entries, onExample) {
  const judged = new Map(entries.filter(({ digest }) => digest).map((entry) => [entry.id, entry]));
  if (judged.size === 0) return [];
  const reply = await ask({ ask: "weaknesses", games: [...judged].map(([id, { digest }]) => [id, digest]) }, "analysis");
  if (!reply) return null;
  /** @type {Weakness[]} */
  const weaknesses = reply.weaknesses;
  const sections = weaknesses.map(({ habit, name, lesson, practice, cost, text, examples }) => {
    const share = element("div", { className: "share" });
    share.style.width = `${(100 * cost) / (weaknesses[0].cost || 1)}%`;
    const links = examples.map(({ id, move }) => {
      const entry = /** @type {Entry} */ (judged.get(id));
      return element("button", { className: "quiet", onclick: () => onExample(entry, move) }, `${dayOf(entry)}, move ${move + 1}`);
    });
    const onclick = () => go("practise", { habit, practice });
    const drill = element("button", { ariaLabel: `Drill: ${name}`, onclick }, "Drill");
    const learn = element("a", { ariaLabel: `Learn: ${name}`, href: `guide/strategy.html#${lesson}` }, "Learn");
    const actions = element("div", { className: "actions" }, drill, learn);
    const worst = element("div", { className: "actions examples" }, element("span", { className: "aside" }, "Costliest:"), ...links);
    return element("section", {}, element("h2", {}, name), share, element("p", {}, text), worst, actions);
  });
  return [element("p", { className: "aside" }, reply.headline), ...sections];
}
