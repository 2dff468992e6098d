// Shows the screen that the address names: `#play`, or `#name?anything` for the screen to read.

import { find } from "./dom.js";
import { warn } from "./notices.js";

/**
 * @typedef {object} Screen
 * @property {(handover?: any) => void} enter Takes whatever another screen passed to `go`.
 * @property {() => void} leave
 *
 * @typedef {{mount: (root: HTMLElement) => Screen}} ScreenModule
 *   A screen's root is the element `#NAME-screen` of index.html.
 */

/** @type {Record<string, () => Promise<ScreenModule>>} The first is the home screen. */
let loaders = {};
/** @type {Map<string, Screen>} */
const mounted = new Map();
/** @type {string | undefined} */
let shown;

/** @param {typeof loaders} screens */
export function route(screens) {
  loaders = screens;
  addEventListener("hashchange", () => show().catch(warn));
  return show();
}

/**
 * @param {string} name
 * @param {unknown} [handover] For Play, `{record}` starts a game from that record.
 */
export function go(name, handover) {
  if (name !== addressed()) history.pushState(null, "", `#${name}`);
  return show(handover);
}

function addressed() {
  const [name] = location.hash.slice(1).split("?");
  return Object.hasOwn(loaders, name) ? name : Object.keys(loaders)[0];
}

/** @param {unknown} [handover] */
async function show(handover) {
  const name = addressed();
  const { mount } = await loaders[name]();
  if (name !== addressed()) return;
  if (shown) {
    mounted.get(shown)?.leave();
    rootOf(shown).hidden = true;
  }
  shown = name;
  rootOf(name).hidden = false;
  for (const link of document.querySelectorAll(".site-header nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  if (!mounted.has(name)) mounted.set(name, mount(rootOf(name)));
  mounted.get(name)?.enter(handover);
}

/** @param {string} name */
function rootOf(name) {
  return find(document, `#${name}-screen`, HTMLElement);
}
