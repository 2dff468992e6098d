// Files on their way to the engine, and out to the user.

import { ask } from "./ask.js";
import { element } from "./dom.js";
import { READS_PICTURES } from "./engine/transport.js";

const MEGABYTE = 2 ** 20;
const LIMITS_MB = { text: 1, "a replay": 10, "a picture": 48 };
// An Expert replay is about half of this.
const QUICK_BYTES = 250_000;

const picker = document.createElement("input");
picker.type = "file";

/** @param {(file: File) => void} onChosen */
export function chooseFile(onChosen) {
  picker.value = ""; // Or choosing the same file again would be no change.
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (file) onChosen(file);
  };
  picker.click();
}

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
 * Has the engine read a file, without holding up a game.
 * @param {"open" | "game"} request
 * @param {File} file
 * @returns {Promise<any>} Null when a later file took its place.
 */
export async function read(request, file) {
  const slow = isPicture(file) ? READS_PICTURES : file.size > QUICK_BYTES;
  return ask({ ask: request, content: await base64Of(file) }, slow ? "reading" : "moves");
}

/** @param {File} file */
function isPicture(file) {
  return file.type.startsWith("image/");
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  // With a text type, browsers add ".txt" to a name whose ending they do not know.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
