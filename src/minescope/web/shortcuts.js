// A key presses the button, on the screen being shown, that names it in aria-keyshortcuts.

const TYPING = "dialog, select, textarea, input:not([type=range], [type=checkbox])";

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(TYPING)) return;
    const buttons = document.querySelectorAll(".screen:not([hidden]) [aria-keyshortcuts]");
    const keys = keysOf(event);
    // Of two proofs in the panel, the later is the one that was last asked for.
    const button = [...buttons].findLast((each) => each.ariaKeyShortcuts?.split(" ").includes(keys));
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    button.click();
  });
}

/** @param {KeyboardEvent} event */
function keysOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.toUpperCase();
  if (!ctrlKey && !metaKey) return name;
  return shiftKey ? `Control+Shift+${name}` : `Control+${name}`;
}
