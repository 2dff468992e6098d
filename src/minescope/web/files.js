// Files on their way to the engine, and out to the user.

import { element } from "./dom.js";

const MEGABYTE = 2 ** 20;
const LIMITS_MB = { text: 1, "a replay": 10, "a picture": 48 };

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

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/");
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
 * @param {string} text
 */
export function saveFile(name, text) {
  // With a text type, browsers add ".txt" to a name whose ending they do not know.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
