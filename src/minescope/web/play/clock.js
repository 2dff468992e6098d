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
    const running = this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
    return this.#banked + Math.round(running);
  }

  start() {
    this.#startedAt ??= performance.now();
  }

  /** @param {number} ms The time to go on showing. */
  stopAt(ms) {
    this.#banked = ms;
    this.#startedAt = null;
  }
}
