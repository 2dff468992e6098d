// Games that come in on other screens. The code that stores them loads only when one does.

import { warn } from "../notices.js";

/**
 * @param {DataTransfer} transfer
 * @returns {import("./importing.js").Sources | null} Several files, a folder or an export; else null.
 */
export function filesToImport(transfer) {
  const files = [...transfer.files];
  if (files.every(({ type }) => type.startsWith("image/"))) return null;
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const folders = items.map((item) => item.webkitGetAsEntry()).map((entry) => (entry?.isDirectory ? entry : null));
  const isImport = folders.some(Boolean) || files.length > 1 || files[0].name.endsWith(".jsonl");
  return isImport ? items.flatMap((item, at) => folders[at] ?? item.getAsFile() ?? []) : null;
}

/** @param {File} file A replay or record that has been opened for review. */
export function keepFile(file) {
  import("./importing.js").then(({ importFile }) => importFile(file)).catch(warn);
}
