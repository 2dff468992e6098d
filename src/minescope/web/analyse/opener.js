// The text box and the file picker: ways in for a phone, which cannot paste or drop on a page.

import { find } from "../dom.js";
import { bringIn } from "./intake.js";

/** @param {HTMLFormElement} form */
export function bindOpener(form) {
  const box = find(form, "textarea", HTMLTextAreaElement);
  const picker = find(form, "[type=file]", HTMLInputElement);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = box.value;
    // Text that cannot be read stays, to be put right.
    if ((await bringIn(text)) && box.value === text) box.value = "";
  };
  box.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) form.requestSubmit();
  });
  find(form, "[name=choose]", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) bringIn(file);
    picker.value = ""; // Or the same file could not be chosen twice.
  };
}
