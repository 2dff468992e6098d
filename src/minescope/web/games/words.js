// What a kept game is called.

import { nameOf, sizeOf } from "../levels.js";

/** @import { Entry } from "./library.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
/** @type {Map<string, string>} Thousands of games share a few levels. */
const levelNames = new Map();

/** @param {Entry} entry */
export function levelOf(entry) {
  const key = `${entry.width}x${entry.height}x${entry.mines}`;
  if (!levelNames.has(key)) levelNames.set(key, nameOf(entry) ?? sizeOf(entry));
  return `${levelNames.get(key)}${entry.noGuess ? ", no-guess" : ""}`;
}

/** @param {Entry} entry */
export function dayOf({ at, dated }) {
  return dated ? DAY.format(at) : "No date";
}

/** @param {Entry} entry */
export function momentOf({ at, dated }) {
  return dated ? MOMENT.format(at) : "No date";
}

/** @param {Entry} entry */
export function resultOf({ status, digest }) {
  if (status !== "lost") return status === "won" ? "Won" : "Unfinished";
  return digest?.loss ? `Lost: ${digest.loss}` : "Lost";
}

/** @param {Entry} entry */
export function helpOf({ source, assisted }) {
  return source === "ai" ? "AI" : assisted ? "Assisted" : "";
}

/** @param {number} count */
export function countOfGames(count) {
  return `${count.toLocaleString("en-GB")} ${count === 1 ? "game" : "games"}`;
}
