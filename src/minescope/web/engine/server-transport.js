// Carries requests to the local server, which kills a request's process when we hang up.

import { Outage } from "./lane.js";

/** @import { Channel, OpenChannels } from "./lane.js" */

const UNREACHABLE = "The minescope server is not answering. Start it again, and carry on from here.";

/** @type {OpenChannels} */
export function openChannels() {
  // The server gives each request a process, so the slow lanes can share one pool.
  const slow = () => serverChannel("analysis");
  const following = serverChannel("following");
  // Its own pool, or it would take the process that has the game's counts cached.
  const background = serverChannel("background");
  return { moves: serverChannel("moves"), following, background, analysis: slow(), weighing: slow(), reading: slow() };
}

/**
 * @param {string} lane
 * @returns {Channel}
 */
function serverChannel(lane) {
  const address = new URL(`../lanes/${lane}`, import.meta.url);
  let call = new AbortController();
  return {
    patience: 300,
    ready: async () => {},
    kill: () => call.abort(),
    async send(request, pixels) {
      const body = pixels ? new Blob([request, "\0", pixels]) : request;
      call = new AbortController();
      const response = await fetch(address, { method: "POST", body, signal: call.signal }).catch(
        (cause) => Promise.reject(new Outage(UNREACHABLE, { cause })),
      );
      if (!response.ok) throw new Error(await response.text());
      return response.text();
    },
  };
}
