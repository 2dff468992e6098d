// The buttons that go with a board that can be changed: undo, redo and zoom.

import { find } from "../dom.js";

const ZOOM_STEP = 1.25;

/**
 * @param {HTMLElement} toolbar
 * @param {{undo: () => void, redo: () => void, zoom: (factor: number, click: MouseEvent) => void}} actions
 */
export function addBoardTools(toolbar, { undo, redo, zoom }) {
  toolbar.append(find(document, "#board-tools", HTMLTemplateElement).content.cloneNode(true));
  /** @type {Record<string, (click: MouseEvent) => void>} */
  const actions = {
    undo,
    redo,
    "zoom-in": (click) => zoom(ZOOM_STEP, click),
    "zoom-out": (click) => zoom(1 / ZOOM_STEP, click),
  };
  for (const [name, action] of Object.entries(actions)) {
    find(toolbar, `[name=${name}]`, HTMLButtonElement).onclick = action;
  }
}
