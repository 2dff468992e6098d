// The page's one way to reach the Python engine, whichever transport carries the messages.

import { Lane } from "./lane.js";
import { kind, openChannels } from "./transport.js";

/**
 * @typedef {{fraction: number, label: string}} Progress The engine is ready when fraction is 1.
 *
 * @typedef {object} Engine
 * @property {"server" | "worker"} kind
 * @property {(request: object, lane: "moves" | "analysis") => Promise<any>} ask
 *   Resolves with the reply, or rejects with an Error fit to show. Moves are answered in order.
 *   Analysis runs apart, and a newer request makes older unfinished ones resolve with null.
 */

/**
 * Returns at once. Requests made before the engine is ready wait for it.
 * @param {{onProgress?: (progress: Progress) => void}} [options]
 * @returns {Engine}
 */
export function connect({ onProgress = () => {} } = {}) {
  const channels = openChannels(onProgress);
  const moves = new Lane(channels.moves);
  const analysis = new Lane(channels.analysis);
  return {
    kind,
    ask(request, lane) {
      if (lane === "moves") return moves.ask(request);
      analysis.dropUnfinished();
      return analysis.ask(request);
    },
  };
}
