// Carries requests to the local server, which kills a request's process when we hang up.

/** @import { Channel, OpenChannels } from "./lane.js" */

export const READS_PICTURES = true;

const UNREACHABLE = "The minescope server is not answering. Start it again, and carry on from here.";

/** @type {OpenChannels} */
export function openChannels() {
  // The server gives each request a process, so reading needs no pool of its own.
  return { moves: serverChannel("moves"), analysis: serverChannel("analysis"), reading: serverChannel("analysis") };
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
    async send(body) {
      call = new AbortController();
      const response = await fetch(address, { method: "POST", body, signal: call.signal }).catch(
        (cause) => Promise.reject(new Error(UNREACHABLE, { cause })),
      );
      if (!response.ok) throw new Error(await response.text());
      return response.text();
    },
  };
}
