// Requests to the engine, with its refusals turned into exceptions.

import { connect } from "./engine/connect.js";
import { retract, showProgress } from "./notices.js";

const engine = connect({ onProgress: showProgress });

/** @type {unknown} */
let outage = null;

/** The engine answered, and its answer was that the request is at fault. */
export class Refusal extends Error {}

/**
 * @param {{ask: string} & Record<string, unknown>} request
 * @param {"moves" | "analysis"} lane
 * @returns {Promise<any>} Null when a newer request on the analysis lane took its place.
 */
export async function ask(request, lane) {
  const reply = await engine.ask(request, lane).catch((fault) => {
    outage = fault;
    throw fault;
  });
  if (reply && outage && lane === "moves") retract(outage);
  if (!reply?.error) return reply;
  const { kind, message } = reply.error;
  throw kind === "internal" ? new Error(message) : new Refusal(message);
}
