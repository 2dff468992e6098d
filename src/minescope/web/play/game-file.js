// A game as a file: saving our record, and opening a record or a replay.

import { ask } from "../ask.js";
import { base64Of, checkedFile, saveFile } from "../files.js";

/** @import { GameRecord } from "./record.js" */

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
  return (await ask({ ask: "game", file: await base64Of(checkedFile(file)) }, "moves")).record;
}
