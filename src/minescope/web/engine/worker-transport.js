// Carries requests to Web Workers that run the engine under Pyodide, one for each lane.

import { RELOAD, showProgress, warn } from "../notices.js";
import { Outage } from "./lane.js";

/** @import { Progress } from "../notices.js" */
/** @import { Channel, OpenChannels, Pixels } from "./lane.js" */

const NOT_LOADED = "The solver could not be loaded. Check your connection, and try again or reload the page.";
const NO_READER = "The picture reader could not be loaded. Check your connection, and try again or reload the page.";
const READY = "Ready";
const STOPPED = "The solver stopped before it could answer.";

// `minescope site` puts each release's scripts in a folder of their own, beside the service worker.
const RELEASE = new URL("..", import.meta.url);

/** @type {OpenChannels} */
export function openChannels(onProgress) {
  let loaded = false;
  const analysis = new WorkerChannel();
  const moves = new WorkerChannel((progress) => {
    if (loaded) return;
    onProgress(progress);
    loaded = progress.label === READY;
    // One download at a time: these then come from the browser's cache. A later request or visit
    // tries again if they fail.
    if (loaded) Promise.all([analysis.ready(), keepOffline()]).catch(console.warn);
  });
  holdRelease();
  moves.ready().catch(console.warn); // The next request tries again, and tells the player if it fails.
  // Not every visit needs the other workers, so each starts when it is first asked.
  const later = () => new WorkerChannel();
  return { moves, analysis, weighing: later(), reading: later(), following: later(), background: later() };
}

/** The service worker keeps this release's files for as long as a tab holds a lock on its name. */
function holdRelease() {
  const name = RELEASE.pathname.split("/").at(-2) ?? "";
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {}));
  // On a first visit, the first service worker to take over is that of this same release.
  let controlled = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (controlled) warn("A new version of minescope is ready. Your game will be kept.", { remedy: RELOAD });
    controlled = true;
  });
}

function keepOffline() {
  // Plain HTTP has no service workers.
  const register = () => navigator.serviceWorker?.register(new URL("../service-worker.js", RELEASE));
  addEventListener("online", () => register()?.catch(console.warn));
  return register();
}

/** @implements {Channel} */
class WorkerChannel {
  patience = 1000;
  #onProgress;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown> | undefined} */
  #started;
  /** @type {Promise<unknown> | undefined} */
  #readerLoaded;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void} | undefined} */
  #awaited;

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress = () => {}) {
    this.#onProgress = onProgress;
  }

  async ready(forPixels = false) {
    this.#started ??= this.#start();
    await (forPixels ? (this.#readerLoaded ??= this.#loadReader()) : this.#started);
  }

  /**
   * @param {string} request
   * @param {Pixels} [pixels]
   */
  send(request, pixels) {
    this.#worker?.postMessage({ request, pixels });
    return this.#nextReply();
  }

  kill() {
    this.#worker?.terminate();
    this.#worker = this.#started = this.#readerLoaded = undefined;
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
    await this.#nextReply().catch(() => {
      this.#onProgress({ fraction: 1, label: "" });
      throw new Outage(NOT_LOADED);
    });
    // A worker that is shut down raises no event, but it does let go of the lock on its name.
    navigator.locks?.request(name, () => worker === this.#worker && this.kill());
    this.#onProgress({ fraction: 1, label: READY });
  }

  async #loadReader() {
    const usual = this.#onProgress;
    this.#onProgress = showProgress;
    try {
      await this.#started;
      this.#worker?.postMessage({ load: true });
      await this.#nextReply();
    } catch (cause) {
      throw new Error(NO_READER, { cause });
    } finally {
      this.#onProgress = usual;
    }
    // On a first visit, a picture may come before the service worker has started.
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("Keep the reader"));
  }

  /** @returns {Promise<string>} */
  #nextReply() {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }
}
