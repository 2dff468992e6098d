// A page that is left can be kept for Back to restore, and the browser's own clock runs meanwhile.
let [leftAt, msAway] = [0, 0];
addEventListener("pagehide", () => (leftAt = performance.now()));
addEventListener("pageshow", ({ persisted }) => persisted && (msAway += performance.now() - leftAt));

function now() {
  return performance.now() - msAway;
}

/** A game's time. It stands still while the page is closed. */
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
