// Carries requests to the local server, which kills a request's process when we hang up.

/** @import { Progress } from "./connect.js" */
/** @import { Channel } from "./lane.js" */

export const kind = "server";

const UNREACHABLE = "The minescope server is not answering. Start it again, and carry on from here.";
// The server takes 64 MB, and base64 makes a file a third longer.
const TOO_LARGE = "That file is over the limit of 48 MB.";

/** @param {(progress: Progress) => void} onProgress */
export function openChannels(onProgress) {
  queueMicrotask(() => onProgress({ fraction: 1, label: "Ready" }));
  return { moves: serverChannel("moves"), analysis: serverChannel("analysis") };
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
      if (response.status === 413) throw new Error(TOO_LARGE);
      if (!response.ok) throw new Error(await response.text());
      return response.text();
    },
  };
}
