// The dialog that deals a level, or a board of any size and perhaps from a given seed.

import { faultIn, find } from "../dom.js";
import { levelButtons } from "../levels.js";
import { messageOf } from "../notices.js";
import { settings } from "./settings.js";

/** @import { Level } from "../record.js" */

/**
 * @param {HTMLElement} root
 * @param {(level: Level, seed?: number) => Promise<void>} deal If it fails, the dialog says why.
 */
export function bindNewBoard(root, deal) {
  const form = find(root, "#new-board form", HTMLFormElement);
  const fault = find(form, ".fault", HTMLElement);
  const inputs = [...form.querySelectorAll("input")];
  const [width, height, mines, seed] = inputs;

  /** @type {typeof deal} */
  const start = (...board) => deal(...board).catch((error) => void (fault.textContent = messageOf(error)));

  find(root, "#levels", HTMLElement).append(...levelButtons(start));
  find(root, "#level", HTMLButtonElement).addEventListener("click", () => {
    width.valueAsNumber = settings.level.width;
    height.valueAsNumber = settings.level.height;
    mines.valueAsNumber = settings.level.mines;
    seed.value = fault.textContent = "";
  });
  form.oninput = () => (fault.textContent = "");
  form.onsubmit = (event) => {
    event.preventDefault();
    fault.textContent = inputs.map(faultIn).find(Boolean) ?? "";
    if (fault.textContent) return;
    const level = { width: width.valueAsNumber, height: height.valueAsNumber, mines: mines.valueAsNumber };
    start(level, seed.value ? seed.valueAsNumber : undefined);
  };
}
