// What every screen shares beside its bar, board, panel and controls: the menu and dialogs.

import { attempt } from "./ask.js";
import { element, find } from "./dom.js";

/**
 * Adds the shared parts to a screen's own markup.
 * @param {HTMLElement} root
 * @param {import("./board/camera.js").Camera} [camera] That of its board, if it has one.
 */
export function furnish(root, camera) {
  const menu = find(root, ".menu", HTMLDialogElement);
  const opener = iconButton("menu", "Menu", () => menu.showModal());
  opener.ariaHasPopup = "dialog";
  find(root, ".bar", HTMLElement).append(opener);

  const keys = find(document, "#shortcuts", HTMLDialogElement);
  menu.prepend(find(document, ".site-header nav", HTMLElement).cloneNode(true));
  menu.append(element("button", { className: "mouse-only", ariaKeyShortcuts: "?", onclick: () => keys.showModal() }, "Keyboard shortcuts"));
  for (const link of menu.querySelectorAll("a")) link.onclick = closeDialogs;
  for (const button of root.querySelectorAll("[data-opens]")) {
    const dialog = find(root, `#${button.getAttribute("data-opens")}`, HTMLDialogElement);
    button.addEventListener("click", () => dialog.showModal());
  }
  furnishDialogs(root.querySelectorAll("dialog"));
  if (!camera) return;

  const whole = iconButton("whole", "Show the whole board", () => camera.toggleWhole());
  whole.classList.add("quiet");
  camera.onChange = () => {
    whole.ariaPressed = String(camera.showsWhole);
    root.classList.toggle("board-fits", !camera.pans);
  };
  camera.onChange();
  find(root, ".controls .extra", HTMLElement).append(whole);
}

/**
 * Gives each a heading and a way out. A click beside a dialog closes it too.
 * @param {Iterable<Element>} dialogs
 */
export function furnishDialogs(dialogs) {
  for (const dialog of /** @type {Iterable<HTMLDialogElement>} */ (dialogs)) {
    const close = iconButton("close", "Close", () => dialog.close());
    const header = element("header", {}, element("h2", {}, dialog.ariaLabel ?? ""), close);
    dialog.replaceChildren(header, element("div", { className: "body" }, ...dialog.childNodes));
    // A press that begins inside, as to select text, and ends outside is a click on the dialog too.
    let beganOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (beganOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => beganOutside && target === dialog && dialog.close());
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Ties a screen's buttons to what they do. A failure gets a notice.
 * @param {HTMLElement} root
 * @param {Record<string, () => unknown>} actions By the button's selector.
 */
export function bindButtons(root, actions) {
  for (const [selector, action] of Object.entries(actions)) {
    find(root, selector, HTMLButtonElement).onclick = () => attempt(action);
  }
}

/**
 * @param {string} icon
 * @param {string} name
 * @param {() => void} onclick
 */
function iconButton(icon, name, onclick) {
  return element("button", { className: `icon ${icon}-icon`, ariaLabel: name, title: name, onclick });
}
