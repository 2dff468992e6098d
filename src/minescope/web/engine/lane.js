// A queue of requests that are answered one at a time, over a channel of either transport.

/**
 * @typedef {object} Channel
 * @property {(forPixels?: boolean) => Promise<void>} ready Starts the engine if it is not running.
 * @property {(request: string, pixels?: Pixels) => Promise<string>} send
 * @property {() => void} kill Stops the request in progress, whose `send` then rejects.
 * @property {number} patience Milliseconds that a stale request may run: about a restart's cost.
 *
 * @callback OpenChannels What a transport gives: a channel for each lane.
 * @param {(progress: import("../notices.js").Progress) => void} onProgress Of the engine's loading.
 * @returns {Record<"moves" | "analysis" | "weighing" | "reading" | "following" | "background", Channel>}
 *
 * @typedef {ImageData["data"]} Pixels They travel beside a request's JSON, as they are.
 */

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {Pixels} [pixels]
 * @property {(reply: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {boolean} stale Nobody wants the reply any more.
 * @property {boolean} overdue It has run for longer than the channel's patience.
 */

const ATTEMPTS = 2;

/** The engine is out of reach, whatever the request. */
export class Outage extends Error {}

export class Lane {
  #channel;
  /** @type {Job[]} The first is in progress. */
  #jobs = [];

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /** @param {{pixels?: Pixels} & Record<string, unknown>} request */
  ask({ pixels, ...request }) {
    return new Promise((resolve, reject) => {
      const job = { request: JSON.stringify(request), pixels, resolve, reject, stale: false, overdue: false };
      if (this.#jobs.push(job) === 1) this.#work();
    });
  }

  /** Resolves every unfinished request with null. */
  dropUnfinished() {
    for (const job of this.#jobs) {
      job.stale = true;
      job.resolve(null);
      if (job.overdue) this.#channel.kill();
    }
  }

  async #work() {
    while (this.#jobs.length > 0) {
      const job = this.#jobs[0];
      await this.#answer(job).then(job.resolve, job.reject);
      this.#jobs.shift();
    }
  }

  /**
   * Requests carry all their state, so one that was lost in a crash can simply be sent again.
   * @param {Job} job
   */
  async #answer(job) {
    for (let attempt = 1; !job.stale; attempt++) {
      try {
        await this.#channel.ready(Boolean(job.pixels));
        if (!job.stale) return JSON.parse(await this.#send(job));
      } catch (error) {
        if (attempt === ATTEMPTS) throw error;
      }
    }
    return null;
  }

  /** @param {Job} job */
  async #send(job) {
    const timer = setTimeout(() => {
      job.overdue = true;
      if (job.stale) this.#channel.kill();
    }, this.#channel.patience);
    try {
      return await this.#channel.send(job.request, job.pixels);
    } finally {
      clearTimeout(timer);
      job.overdue = false;
    }
  }
}
