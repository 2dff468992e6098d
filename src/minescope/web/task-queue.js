/** Runs pieces of asynchronous work one at a time, in the order that they were asked for. */
export class TaskQueue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #drops = 0;

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T | undefined>} Undefined when it was dropped before its turn came.
   */
  add(work) {
    const drops = this.#drops;
    const result = this.#last.then(() => (drops === this.#drops ? work() : undefined));
    this.#last = result.catch(() => {});
    return result;
  }

  dropWaiting() {
    this.#drops += 1;
  }
}
