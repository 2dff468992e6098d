// The dialog that asks for a board of any size, and perhaps its seed.

import { find } from "../dom.js";
import { messageOf } from "../notices.js";

/** @import { Level } from "../record.js" */

/**
 * @param {HTMLDialogElement} dialog
 * @param {Level} level The numbers to start from.
 * @param {(level: Level, seed?: number) => Promise<void>} deal If it fails, the dialog says why.
 */
export function askForBoard(dialog, level, deal) {
  const fault = find(dialog, ".fault", HTMLElement);
  const [width, height, mines, seed] = dialog.querySelectorAll("input");
  width.valueAsNumber = level.width;
  height.valueAsNumber = level.height;
  mines.valueAsNumber = level.mines;
  seed.value = fault.textContent = "";
  find(dialog, "form", HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    try {
      await deal(
        { width: width.valueAsNumber, height: height.valueAsNumber, mines: mines.valueAsNumber },
        seed.value ? seed.valueAsNumber : undefined,
      );
      dialog.close();
    } catch (error) {
      fault.textContent = messageOf(error);
    }
  };
  dialog.showModal();
}
