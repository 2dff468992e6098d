// Shows the screen that the address names: `#play`, or `#name?anything` for the screen to read.

import { engine } from "./ask.js";
import { find } from "./dom.js";
import { closeDialogs } from "./frame.js";
import { RELOAD, moveOn, notices, warn } from "./notices.js";

/**
 * @typedef {object} Screen
 * @property {(handover?: any) => void} enter Takes whatever another screen passed to `go`. It is
 *   called again when the engine comes back, to finish whatever could not be done without it.
 * @property {() => void} leave
 *
 * @typedef {{mount: (root: HTMLElement) => Screen}} ScreenModule
 *   A screen's root is the element `#NAME-screen`. Play's is in index.html; the others are filled
 *   from `NAME/screen.html` when they are first shown.
 */

const NOT_LOADED = "That screen could not be loaded. Check your connection, and reload the page.";

/** @type {Record<string, () => Promise<ScreenModule>>} The first is the home screen. */
let loaders = {};
/** @type {Map<string, Screen>} */
const mounted = new Map();
let shown = "";

/** @param {typeof loaders} screens */
export function route(screens) {
  loaders = screens;
  addEventListener("hashchange", () => {
    moveOn();
    show();
  });
  engine.addEventListener("back", () => mounted.get(shown)?.enter());
  show();
}

/**
 * @param {string} name
 * @param {unknown} [handover] For Play, `{record}` starts a game from that record.
 */
export function go(name, handover) {
  // Left in the address, a link to a board would undo every later move at a reload.
  if (name === addressed()) history.replaceState(null, "", `#${name}`);
  else history.pushState(null, "", `#${name}`);
  return show(handover);
}

/** @returns {string} The link to a board that the address holds, if any. */
export function linkInAddress() {
  return location.hash.includes("?") ? location.hash : "";
}

function addressed() {
  const [name] = location.hash.slice(1).split("?");
  return Object.hasOwn(loaders, name) ? name : Object.keys(loaders)[0];
}

/** @param {unknown} [handover] */
async function show(handover) {
  const name = addressed();
  const loaded = await Promise.all([loaders[name](), fill(name)]).catch(() => null);
  if (name !== addressed()) return;
  if (!loaded) return warn(NOT_LOADED, { remedy: RELOAD });
  closeDialogs();
  if (shown) {
    mounted.get(shown)?.leave();
    rootOf(shown).hidden = true;
  }
  shown = name;
  rootOf(name).hidden = false;
  find(rootOf(name), ".panel", HTMLElement).prepend(notices);
  if (!mounted.has(name)) mounted.set(name, loaded[0].mount(rootOf(name)));
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  mounted.get(name)?.enter(handover);
}

/** @param {string} name */
async function fill(name) {
  const root = rootOf(name);
  if (root.hasChildNodes()) return;
  const response = await fetch(new URL(`${name}/screen.html`, import.meta.url));
  if (!response.ok) throw new Error(NOT_LOADED);
  const markup = await response.text();
  // eslint-disable-next-line no-restricted-properties -- Our own file, with no user's text in it.
  if (!root.hasChildNodes()) root.innerHTML = markup;
}

/** @param {string} name */
function rootOf(name) {
  return find(document, `#${name}-screen`, HTMLElement);
}
