// Writes a game's mouse events into its record. docs/records.md gives their form.
// A click is written once the engine has played it, so the events always make the same moves.

import { SQUARE } from "./pointer-trail.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { GameRecord } from "../record.js"
 * @import { Sample } from "./pointer-trail.js"
 * @typedef {{ms: number, x: number, y: number}} Spot
 */

// The pointer is noted about once a frame, and half as often each time the text grows by this much.
const [FRAME_MS, THINNING_LETTERS] = [15, 40_000];
// Past this the events are given up, and the game is measured from its moves.
const MOST_LETTERS = 400_000;
const MOST_MOVES_TAKEN_UP = 1000;

export class MouseLog {
  #record;
  #last = { ms: 0, kind: "", x: 0, y: 0 };

  /** @param {GameRecord} record */
  constructor(record) {
    this.#record = record;
    for (const [, ms, kind, x, y] of String(record.mouse?.events).matchAll(/(-?\d+)([a-z]+)(-?\d+),(-?\d+)/g)) {
      this.#last = { ms: this.#last.ms + Number(ms), kind, x: this.#last.x + Number(x), y: this.#last.y + Number(y) };
    }
  }

  /**
   * Call it before the move joins the record.
   * @param {"left" | "right" | "double"} button
   * @param {Cell | null} cell Null beside the board.
   * @param {number} ms The game's time.
   * @param {Sample[]} trail What led up to it. A key's or the AI's move has no press in it.
   */
  click(button, cell, ms, trail) {
    const record = this.#record;
    if (!record.mouse && record.moves.length <= MOST_MOVES_TAKEN_UP) this.#begin();
    if (!record.mouse) return;
    const byPointer = trail.some(({ kind }) => kind !== "move");
    const spots = (byPointer ? trail : []).map(({ at, ...rest }) => ({ ...rest, ms: Math.max(ms + Math.round(at), 0) }));
    this.#writeClick(button, spots, { ...this.#placeOf(cell, spots.at(-1)), ms });
    if (record.mouse.events.length > MOST_LETTERS) delete record.mouse;
  }

  /** A challenge, a retry or an Undo leaves moves with no events. Each becomes one plain click. */
  #begin() {
    this.#record.mouse = { square: SQUARE, super_click: true, events: "" };
    this.#last = { ms: 0, kind: "", x: 0, y: 0 };
    for (const [action, row, col, ms] of this.#record.moves) {
      this.#writeClick(buttonFor(action, action), [], { ...this.#placeOf([row, col]), ms });
    }
  }

  /**
   * Where the pointer is if that is the right place, and otherwise the middle of the cell.
   * @param {Cell | null} cell
   * @param {{x: number, y: number}} [pointer]
   */
  #placeOf(cell, { x, y } = { x: -1, y: -1 }) {
    const [row, col] = [Math.floor(y / SQUARE), Math.floor(x / SQUARE)];
    if (cell) return row === cell[0] && col === cell[1] ? { x, y } : { x: (cell[1] + 0.5) * SQUARE, y: (cell[0] + 0.5) * SQUARE };
    // A board that pans goes on under the panel.
    const isOverBoard = row >= 0 && row < this.#record.height && col >= 0 && col < this.#record.width;
    return { x, y: isOverBoard ? -1 : y };
  }

  /**
   * @param {"left" | "right" | "double"} button
   * @param {(Spot & {kind: Sample["kind"]})[]} spots
   * @param {Spot} end
   */
  #writeClick(button, spots, end) {
    const pressed = spots.findLastIndex(({ kind }) => kind === "press");
    // The release of a right click waits for the next click, since it may turn out to end a chord.
    const rightIsHeld = this.#last.kind === "rc";
    const withBoth = rightIsHeld && button === "double" && pressed < 0 && spots.length > 0;
    if (rightIsHeld && !withBoth) this.#write("rr", this.#last);
    if (button === "right") {
      this.#writePath(spots);
      return this.#write("rc", end);
    }
    const [press, release] = button === "left" || withBoth ? ["lc", "lr"] : ["mc", "mr"];
    const down = withBoth ? spots.findIndex(({ kind }) => kind === "button") : pressed;
    this.#writePath(spots.slice(0, Math.max(down, 0)));
    this.#write(press, spots[down] ?? end);
    this.#writePath(spots.slice(down + 1));
    this.#write(release, end);
    if (withBoth) this.#write("rr", end);
  }

  /** @param {Spot[]} spots */
  #writePath(spots) {
    for (const spot of spots) {
      const { ms, x, y } = this.#last;
      const gap = FRAME_MS * 2 ** Math.floor((this.#record.mouse?.events.length ?? 0) / THINNING_LETTERS);
      if (spot.ms >= ms + gap && (spot.x !== x || spot.y !== y)) this.#write("mv", spot);
    }
  }

  /**
   * @param {string} kind
   * @param {Spot} spot
   */
  #write(kind, { ms, x, y }) {
    const [{ mouse }, last] = [this.#record, this.#last];
    this.#last = { ms: Math.max(ms, last.ms), kind, x, y };
    if (mouse) mouse.events += `${mouse.events && " "}${this.#last.ms - last.ms}${kind}${x - last.x},${y - last.y}`;
  }
}

/**
 * The click that does what a gesture did. A left click on a number chords, as it does on Play.
 * @param {string} gesture
 * @param {string | null} action What the engine made of it, if it changed the board.
 */
export function buttonFor(gesture, action) {
  if (gesture === "chord") return "double";
  return [gesture, action].some((name) => /flag$/.test(name ?? "")) ? "right" : "left";
}
