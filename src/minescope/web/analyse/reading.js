// Has the engine read a text or a file, without holding up a game.

import { ask } from "../ask.js";
import { connect } from "../engine/connect.js";
import { kind } from "../engine/transport.js";
import { base64Of } from "../files.js";

const MEGABYTE = 2 ** 20;
const LIMITS_MB = { text: 1, "a replay": 10, "a picture": 48 };
const QUICK_BYTES = 50_000;

/** @type {import("../engine/connect.js").Engine | undefined} For slow reads alone. */
let reader;

/**
 * @param {File | string} source
 * @returns {File} Throws when it is too large to be worth sending.
 */
export function checkedFile(source) {
  const file = source instanceof File ? source : new File([source], "The text");
  const sort = file !== source ? "text" : isPicture(file) ? "a picture" : "a replay";
  if (file.size <= LIMITS_MB[sort] * MEGABYTE) return file;
  const limits = Object.entries(LIMITS_MB).map(([name, limit]) => `${limit} MB for ${name}`);
  throw new Error(`That is too large: the limit is ${new Intl.ListFormat("en-GB").format(limits)}.`);
}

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

/** @param {File} file */
function isPicture(file) {
  return file.type.startsWith("image/");
}
