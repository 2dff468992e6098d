// Takes whatever is pasted, dropped, typed or chosen, on any screen, to the screen that can show it.

import { attempt, engine } from "../ask.js";
import { BoardView } from "../board/view.js";
import { element, find } from "../dom.js";
import { Outage } from "../engine/lane.js";
import { checkedFile, chooseFiles, isPicture, read } from "../files.js";
import { filesToImport, keepFile } from "../games/arrivals.js";
import { NOTICEABLE_MS, messageOf, showProgress, warn } from "../notices.js";
import { go } from "../router.js";

/**
 * @typedef {object} Read What else is known of a board that was read.
 * @property {string[]} [skipped] The lines of its text that were not read as cells.
 * @property {import("../board/view.js").Cell[]} [doubtful]
 * @property {"won" | "lost" | null} [ending]
 * @property {import("../board/view.js").Cell | null} [exploded]
 * @property {import("./picture.js").Picture} [picture]
 *
 * @typedef {import("../panel/position-requests.js").Question & Read} Opened What Analyse is handed.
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
 * @param {string} [notice] Shown once it has opened.
 */
export function bringIn(source, notice) {
  attempt(() =>
    open(source, notice).catch((fault) => {
      // An outage's notice goes by itself, and its Try again with it.
      const turn = latest;
      if (fault instanceof Outage) engine.addEventListener("back", () => turn === latest && bringIn(source, notice), { once: true });
      throw fault;
    }),
  );
}

/** Files that are chosen go where they would if they were dropped. */
export function chooseAndBringIn() {
  chooseFiles((files) => {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    take(new Event("drop"), transfer);
  });
}

/**
 * The text box: a way in for a phone, which cannot paste on a page.
 * @param {HTMLFormElement} form
 */
export function bindOpenForm(form) {
  const box = find(form, "textarea", HTMLTextAreaElement);
  const fault = find(form, ".fault", HTMLElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    // Text that cannot be read stays, to be put right.
    open(box.value).then(
      () => form.reset(),
      (error) => (fault.textContent = messageOf(error)),
    );
  };
  box.addEventListener("input", (event) => {
    fault.textContent = "";
    if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) form.requestSubmit();
  });
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function take(event, transfer) {
  if (!transfer || event.defaultPrevented) return;
  const files = filesToImport(transfer);
  if (files) {
    event.preventDefault();
    return void go("games", { files });
  }
  const text = transfer.getData("text/plain");
  const hasRows = text.trim().includes("\n");
  // A spreadsheet's cells come with a picture of them, and a file comes with its name.
  const source = hasRows ? text : (transfer.files[0] ?? text);
  if (source === "") return;
  // A field keeps a plain value, but only a text box keeps a board or a link.
  const takers = hasRows || text.includes("=") ? "textarea" : ":read-write";
  if (source === text && event.target instanceof Element && event.target.matches(takers)) return;
  event.preventDefault();
  const isOneOfMany = source instanceof File && transfer.files.length > 1;
  bringIn(source, isOneOfMany ? `This is ${source.name}, the first of ${transfer.files.length} pictures. Open the others one at a time.` : "");
}

/**
 * @param {File | string} source
 * @param {string} [notice]
 */
async function open(source, notice) {
  const turn = ++latest;
  const file = checkedFile(source);
  const timer = setTimeout(() => showProgress({ fraction: 0.5, label: "Reading the board" }), NOTICEABLE_MS);
  const reply = await readBoard(file).finally(() => {
    clearTimeout(timer);
    showProgress({ fraction: 1, label: "" });
  });
  if (turn !== latest) return;
  if (reply.isSet) return go("games", { files: [file] });
  if (reply.game) keepFile(file);
  if (reply.readings) askWhich(reply.doubt, reply.readings, show);
  else await show(reply);
  if (notice) warn(notice);
}

/** @param {File} file Its type may not say that it is a picture. */
async function readBoard(file) {
  const reply = isPicture(file) ? { isPicture: true } : await read(file);
  return reply?.isPicture ? (await import("./picture.js")).readPicture(file) : reply;
}

/** @param {any} reply */
function show({ game, record, ...opened }) {
  if (game) return go("review", { record: game });
  if (record) return go("play", { record });
  return go("analyse", opened);
}

/**
 * Shows each board that a text could mean. Until one is chosen, nothing else changes.
 * @param {string} doubt
 * @param {{meaning: string, board: import("../board/view.js").Board}[]} readings
 * @param {(reading: object) => void} onChoose
 */
function askWhich(doubt, readings, onChoose) {
  const dialog = find(document, "#readings", HTMLDialogElement);
  const choices = readings.map((reading) => {
    const preview = element("div", { className: "preview" });
    new BoardView(preview, reading.meaning).draw(reading.board);
    const choose = element("button", { className: "primary", onclick: () => onChoose(reading) }, reading.meaning);
    return element("div", { className: "reading" }, choose, preview);
  });
  find(dialog, ".body", HTMLElement).replaceChildren(element("p", {}, doubt), ...choices);
  dialog.showModal();
}
