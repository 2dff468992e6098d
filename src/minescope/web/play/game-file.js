// A game as a file: saving our record, and opening a record or a replay.

import { ask } from "../ask.js";
import { base64Of, saveFile } from "../files.js";

/** @import { GameRecord } from "./record.js" */

const LIMIT_MB = 10;
const picker = document.createElement("input");
picker.type = "file";

/** @param {GameRecord} record */
export function download(record) {
  saveFile(`minescope-${record.width}x${record.height}.json`, JSON.stringify(record));
}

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
 * @param {File} file
 * @returns {Promise<GameRecord>}
 */
export async function readGame(file) {
  if (file.size > LIMIT_MB * 2 ** 20) {
    throw new Error(`The file is too large: the limit for a replay is ${LIMIT_MB} MB.`);
  }
  return (await ask({ ask: "game", file: await base64Of(file) }, "moves")).record;
}
