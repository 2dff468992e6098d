// A game as it stood at any moment, from the engine's `playback` reply. docs/page-code.md describes that.

/**
 * @import { Cell } from "../board/view.js"
 * @typedef {Record<"left" | "right" | "double" | "solved" | "mines", number>} Counters
 * @typedef {{cells: number[], marks: string}} Change
 * @typedef {Change & {ms: number, cell: number | null, step: number | null, wasted: boolean, counters: Counters}} Click
 *
 * @typedef {object} Reply
 * @property {string} start
 * @property {string} end
 * @property {number} ms
 * @property {number} square
 * @property {Record<"ms" | "x" | "y", number[]>} pointer
 * @property {[ms: number, cells: number[]][]} pressed
 * @property {Click[]} clicks
 */

// A pointer rests between its events, and takes at most this long to reach the next.
const GLIDE_MS = 120;

export class Playback {
  #reply;
  #clickTimes;
  #pressTimes;
  #first;

  /**
   * @param {Reply} reply
   * @param {number} mines
   */
  constructor(reply, mines) {
    this.#reply = reply;
    this.clicks = reply.clicks;
    this.ms = reply.ms;
    this.#clickTimes = reply.clicks.map(({ ms }) => ms);
    this.#pressTimes = reply.pressed.map(([ms]) => ms);
    this.#first = { left: 0, right: 0, double: 0, solved: 0, mines: mines - reply.start.split("F").length + 1 };
  }

  /** @param {number} ms */
  clicksBy(ms) {
    return countUpTo(this.#clickTimes, ms);
  }

  /** @param {number} made How many clicks have been made. */
  marksAfter(made) {
    const { start, end, clicks } = this.#reply;
    return made === clicks.length ? end : changed(start, clicks.slice(0, made));
  }

  /** @param {number} made */
  countersAfter(made) {
    return this.clicks[made - 1]?.counters ?? this.#first;
  }

  /**
   * @param {number} step A place among the record's moves.
   * @returns {number} How many clicks it took to make all the moves before it.
   */
  clicksBefore(step) {
    return this.clicks.findLastIndex((click) => click.step !== null && click.step < step) + 1;
  }

  /** @param {number} made */
  stepsAfter(made) {
    return (this.clicks.findLast(({ step }, at) => at < made && step !== null)?.step ?? -1) + 1;
  }

  /** @param {number} ms */
  pressedAt(ms) {
    return this.#reply.pressed[countUpTo(this.#pressTimes, ms) - 1]?.[1] ?? [];
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {[x: number, y: number][]} In cells. The last is where the pointer is.
   */
  path(from, to) {
    const { square, pointer } = this.#reply;
    const { ms, x, y } = pointer;
    if (ms.length === 0) return [];
    const last = Math.max(countUpTo(ms, to) - 1, 0);
    const next = Math.min(last + 1, ms.length - 1);
    const share = Math.max(1 - (ms[next] - to) / Math.min(ms[next] - ms[last] || 1, GLIDE_MS), 0);
    /** @type {[number, number][]} */
    const points = [];
    for (let at = Math.min(countUpTo(ms, from), last); at <= last; at++) points.push([x[at] / square, y[at] / square]);
    const between = (/** @type {number[]} */ places) => (places[last] + (places[next] - places[last]) * share) / square;
    points.push([between(x), between(y)]);
    return points;
  }
}

/**
 * @param {string} marks
 * @param {Change[]} changes
 */
export function changed(marks, changes) {
  const cells = [...marks];
  for (const change of changes) change.cells.forEach((cell, at) => (cells[cell] = change.marks[at]));
  return cells.join("");
}

/**
 * @param {number} index
 * @param {number} width
 * @returns {Cell}
 */
export function cellOf(index, width) {
  return [Math.floor(index / width), index % width];
}

/**
 * @param {number[]} times In order.
 * @param {number} ms
 */
function countUpTo(times, ms) {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}
