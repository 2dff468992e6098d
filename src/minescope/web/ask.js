// The page's one way to reach the Python engine, whichever transport carries the messages.

import { Lane } from "./engine/lane.js";
import { openChannels } from "./engine/transport.js";
import { retract, showProgress } from "./notices.js";

const channels = openChannels(showProgress);
const lanes = {
  moves: new Lane(channels.moves),
  analysis: new Lane(channels.analysis),
  reading: new Lane(channels.reading),
};

/** @type {unknown} */
let outage = null;

/** The engine answered, and its answer was that the request is at fault. */
export class Refusal extends Error {}

/**
 * Waits for the engine if it is not ready. Every failure is an Error that is fit to show.
 * @param {{ask: string} & Record<string, unknown>} request
 * @param {keyof typeof lanes} lane Moves are answered in order. Other lanes want the newest only.
 * @returns {Promise<any>} Null when a newer request took its place.
 */
export async function ask(request, lane) {
  if (lane !== "moves") lanes[lane].dropUnfinished();
  const reply = await lanes[lane].ask(request).catch((fault) => {
    outage = fault;
    throw fault;
  });
  if (reply && outage && lane === "moves") retract(outage);
  if (!reply?.error) return reply;
  const { kind, message } = reply.error;
  throw kind === "internal" ? new Error(message) : new Refusal(message);
}
