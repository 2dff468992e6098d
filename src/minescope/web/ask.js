// The page's one way to reach the Python engine, whichever transport carries the messages.

import { Lane, Outage } from "./engine/lane.js";
import { openChannels } from "./engine/transport.js";
import { moveOn, retract, showProgress, warn } from "./notices.js";

const RECHECK_MS = 2000;

const channels = openChannels(showProgress);
const lanes = {
  moves: new Lane(channels.moves),
  analysis: new Lane(channels.analysis),
  weighing: new Lane(channels.weighing),
  reading: new Lane(channels.reading),
  following: new Lane(channels.following),
  background: new Lane(channels.background),
};

/** Raises `back` when the engine answers again after an outage. */
export const engine = new EventTarget();
/** @type {number | undefined} Set for as long as the engine is out of reach. */
let recheck;

/** The request is at fault, so trying it again would not help. */
export class Refusal extends Error {
  /** @type {import("./notices.js").Remedy | undefined} Something else that would. */
  remedy;
}

/**
 * Waits for the engine if it is not ready. Every failure is an Error that is fit to show.
 * @param {{ask: string} & Record<string, unknown>} request
 * @param {keyof typeof lanes} lane Moves and background work are answered in order. Other lanes
 *   want the newest only.
 * @returns {Promise<any>} Null when a newer request took its place.
 */
export async function ask(request, lane) {
  if (lane !== "moves" && lane !== "background") lanes[lane].dropUnfinished();
  const reply = await lanes[lane].ask(request).catch((fault) => {
    if (fault instanceof Outage) watchForReturn(lane);
    throw fault;
  });
  if (!reply?.error) return reply;
  const { kind, message } = reply.error;
  throw kind === "internal" ? new Error(message) : new Refusal(message);
}

/**
 * Does what the player asked for, or says why it failed.
 * @template T
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
export async function attempt(work) {
  moveOn();
  try {
    return await work();
  } catch (fault) {
    report(fault, work);
  }
}

/**
 * @param {unknown} fault
 * @param {() => unknown} work What failed, so that it can be tried again.
 */
export function report(fault, work) {
  const again = { label: "Try again", run: () => attempt(work) };
  warn(fault, { remedy: fault instanceof Refusal ? fault.remedy : again });
}

/** @param {keyof typeof lanes} lane */
function watchForReturn(lane) {
  recheck ??= setTimeout(async () => {
    const answered = await lanes[lane].ask({ ask: "ping" }).catch(() => null);
    recheck = undefined;
    if (!answered) return watchForReturn(lane);
    retract((fault) => fault instanceof Outage);
    engine.dispatchEvent(new Event("back"));
  }, RECHECK_MS);
}
