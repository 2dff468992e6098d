// Files on their way to the engine, and out to the user.

import { Refusal, ask } from "./ask.js";
import { element } from "./dom.js";

const MEGABYTE = 2 ** 20;
const LIMITS_MB = { text: 1, "a replay": 10, "a picture": 48 };
// An Expert replay is about half of this.
const QUICK_BYTES = 250_000;

const picker = document.createElement("input");
picker.type = "file";

/** @param {(files: File[]) => void} onChosen */
export function chooseFiles(onChosen, { folder = false } = {}) {
  Object.assign(picker, { multiple: true, webkitdirectory: folder });
  picker.value = ""; // Or choosing the same file again would be no change.
  picker.onchange = () => {
    if (picker.files?.length) onChosen([...picker.files]);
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
  throw new Refusal(`That is too large: the limit is ${new Intl.ListFormat("en-GB").format(limits)}.`);
}

/**
 * Has the engine read a file, without holding up a game.
 * @param {File} file
 * @returns {Promise<any>} Null when a later file took its place.
 */
export async function read(file) {
  const slow = file.size > QUICK_BYTES;
  return ask({ ask: "open", content: await base64Of(file) }, slow ? "reading" : "moves");
}

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/") && file.type !== "image/svg+xml";
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  // With a text type, browsers add ".txt" to a name whose ending they do not know.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
