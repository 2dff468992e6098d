// Has the engine read a text or a file, without holding up a game.

import { ask } from "../ask.js";
import { connect } from "../engine/connect.js";
import { kind } from "../engine/transport.js";
import { base64Of, isPicture } from "../files.js";

const QUICK_BYTES = 50_000;

/** @type {import("../engine/connect.js").Engine | undefined} For slow reads alone. */
let reader;

/**
 * @param {File} file
 * @returns {Promise<any>} Null when a later file took its place.
 */
export async function read(file) {
  const request = { ask: "open", content: await base64Of(file) };
  // The static site turns a picture down at once.
  const slow = isPicture(file) ? kind === "server" : file.size > QUICK_BYTES;
  if (!slow) return ask(request, "moves");
  // On the page's own engine, moves would wait for it, or the next analysis would cancel it.
  reader ??= connect();
  const reply = await reader.ask(request, "analysis");
  if (reply?.error) throw new Error(reply.error.message);
  return reply;
}
