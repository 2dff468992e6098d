// Carries requests to Web Workers that run the engine under Pyodide, one for each lane.

/** @import { Progress } from "../notices.js" */
/** @import { Channel, OpenChannels } from "./lane.js" */

export const READS_PICTURES = false;

const NOT_LOADED = "The solver could not be loaded. Check your connection, and try again.";
const STOPPED = "The solver stopped before it could answer.";

/** @type {OpenChannels} */
export function openChannels(onProgress) {
  let loaded = false;
  const moves = new WorkerChannel((progress) => {
    if (!loaded) onProgress(progress);
    loaded ||= progress.fraction === 1;
  });
  const analysis = new WorkerChannel();
  // One download at a time: the later ones then come from the browser's cache.
  moves
    .ready()
    .then(() => Promise.all([analysis.ready(), keepOffline()]))
    .catch(console.warn); // The next request tries again, and tells the player if it fails.
  // Few visits need a third worker, so it starts when it is first asked.
  return { moves, analysis, reading: new WorkerChannel() };
}

function keepOffline() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return; // Plain HTTP has none.
  let stored = serviceWorker.controller !== null;
  serviceWorker.oncontrollerchange = () => {
    // Screens and workers that start from now on would be of a newer release than this page.
    if (stored) location.reload();
    stored = true;
  };
  return serviceWorker.register(new URL("../service-worker.js", import.meta.url));
}

/** @implements {Channel} */
class WorkerChannel {
  patience = 1000;
  #onProgress;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown> | undefined} */
  #started;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void} | undefined} */
  #awaited;

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress = () => {}) {
    this.#onProgress = onProgress;
  }

  async ready() {
    this.#started ??= this.#start();
    await this.#started;
  }

  /** @param {string} request */
  send(request) {
    this.#worker?.postMessage(request);
    return this.#nextReply();
  }

  kill() {
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    this.#awaited?.reject(new Error(STOPPED));
  }

  async #start() {
    const name = `minescope ${Math.random()}`;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    this.#worker = worker;
    worker.onmessage = ({ data: message }) => {
      if (typeof message === "string") this.#awaited?.resolve(message);
      else this.#onProgress(message);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.kill();
    };
    await this.#nextReply().catch(() => Promise.reject(new Error(NOT_LOADED)));
    // A worker that is shut down raises no event, but it does let go of the lock on its name.
    navigator.locks?.request(name, () => worker === this.#worker && this.kill());
    this.#onProgress({ fraction: 1, label: "Ready" });
  }

  /** @returns {Promise<string>} */
  #nextReply() {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }
}
