/** @type {Set<string>} Why the game is out of sight. */
const holds = new Set();
let [heldAt, msAway] = [0, 0];
// A page that is left can be kept for Back to restore, and the browser's own clock runs meanwhile.
addEventListener("pagehide", () => holdClocks("page", true));
addEventListener("pageshow", () => holdClocks("page", false));

/**
 * @param {"page" | "screen"} left
 * @param {boolean} held
 */
export function holdClocks(left, held) {
  heldAt = now();
  msAway = performance.now() - heldAt;
  if (held) holds.add(left);
  else holds.delete(left);
}

function now() {
  return holds.size > 0 ? heldAt : performance.now() - msAway;
}

/** A game's time. It stands still while the page is closed, or another screen is on show. */
export class Clock {
  #banked;
  /** @type {number | null} */
  #startedAt = null;

  /** @param {number} ms */
  constructor(ms) {
    this.#banked = ms;
  }

  get ms() {
    const running = this.#startedAt === null ? 0 : now() - this.#startedAt;
    return this.#banked + Math.round(running);
  }

  start() {
    this.#startedAt ??= now();
  }

  /** @param {number} ms The time to go on showing. */
  stopAt(ms) {
    this.#banked = ms;
    this.#startedAt = null;
  }
}
