// The text box and the file picker: ways in for a phone, which cannot paste or drop on a page.

import { find } from "../dom.js";
import { READS_PICTURES } from "../engine/transport.js";
import { chooseFile } from "../files.js";
import { bringIn } from "./paste-and-drop.js";

/** @param {HTMLFormElement} form */
export function bindOpenForm(form) {
  const box = find(form, "textarea", HTMLTextAreaElement);
  box.placeholder = `Paste or drop text, a link or a ${READS_PICTURES ? "screenshot" : "file"}, here or anywhere`;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = box.value;
    // Text that cannot be read stays, to be put right.
    if ((await bringIn(text)) && box.value === text) box.value = "";
  };
  box.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) form.requestSubmit();
  });
  find(form, "[name=choose]", HTMLButtonElement).onclick = () => chooseFile(bringIn);
}
