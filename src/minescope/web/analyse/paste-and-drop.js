// Takes whatever is pasted, dropped or chosen, on any screen, to the screen that can show it.

import { checkedFile, read } from "../files.js";
import { NOTICEABLE_MS, dismiss, showProgress, warn } from "../notices.js";
import { go } from "../router.js";
import { draftOf } from "./draft.js";
import { cropPicture } from "./picture.js";

/**
 * @typedef {object} Opened What the Analyse screen is handed.
 * @property {string} position Its canonical text.
 * @property {number | null} [density]
 * @property {string[]} [openEdges]
 * @property {import("../board/view.js").Cell[]} [doubtful]
 * @property {import("./picture.js").Picture} [picture]
 */

/** Counts the sources, so that a slow one cannot replace one that came after it. */
let latest = 0;

export function listenForBoards() {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}

/**
 * @param {File | string} source
 * @returns {Promise<boolean>} False when it could not be opened, and the page has said why.
 */
export async function bringIn(source) {
  dismiss();
  const timer = setTimeout(() => showProgress({ fraction: 0.5, label: "Reading the board" }), NOTICEABLE_MS);
  try {
    await open(source);
    return true;
  } catch (fault) {
    warn(fault);
    return false;
  } finally {
    clearTimeout(timer);
    showProgress({ fraction: 1, label: "" });
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function take(event, transfer) {
  if (!transfer || event.defaultPrevented) return;
  const text = transfer.getData("text/plain");
  const hasRows = text.trim().includes("\n");
  // A spreadsheet's cells come with a picture of them, and a file comes with its name.
  const source = hasRows ? text : (transfer.files[0] ?? text);
  if (source === "") return;
  // A field keeps a plain value, but only a text box keeps a board or a link.
  const takers = hasRows || text.includes("=") ? "textarea" : ":read-write";
  if (source === text && event.target instanceof Element && event.target.matches(takers)) return;
  event.preventDefault();
  bringIn(source);
}

/** @param {File | string} source */
async function open(source) {
  const turn = ++latest;
  const file = checkedFile(source);
  const reply = await read("open", file);
  if (turn !== latest) return;
  const { game, record, box, ...opened } = reply;
  if (game) return go("review", { record: game });
  if (record) return go("play", { record });
  const picture = box && (await cropPicture(file, box, draftOf(opened)));
  return go("analyse", { ...opened, picture });
}
