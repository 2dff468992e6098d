// Shows the screen that the address names: `#play`, or `#name?anything` for the screen to read.

import { find } from "./dom.js";
import { dismiss, warn } from "./notices.js";

/**
 * @typedef {object} Screen
 * @property {(handover?: any) => void} enter Takes whatever another screen passed to `go`.
 * @property {() => void} leave
 *
 * @typedef {{mount: (root: HTMLElement) => Screen}} ScreenModule
 *   A screen's root is the element `#NAME-screen`. Play's is in index.html; the others are filled
 *   from `NAME/screen.html` when they are first shown.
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
  addEventListener("hashchange", () => {
    dismiss();
    show().catch(warn);
  });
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
  const [{ mount }] = await Promise.all([loaders[name](), fill(name)]);
  if (name !== addressed()) return;
  if (shown) {
    mounted.get(shown)?.leave();
    // A modal dialog that is merely hidden would leave the whole page inert.
    for (const dialog of rootOf(shown).querySelectorAll("dialog")) dialog.close();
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
async function fill(name) {
  const root = rootOf(name);
  if (root.hasChildNodes()) return;
  const response = await fetch(`${name}/screen.html`);
  if (!response.ok) throw new Error("That screen could not be loaded.");
  const markup = await response.text();
  if (root.hasChildNodes()) return;
  // eslint-disable-next-line no-restricted-properties -- Our own file, with no user's text in it.
  root.innerHTML = markup;
  await Promise.all([...root.querySelectorAll("link")].map(settled));
}

/** @param {HTMLLinkElement} stylesheet */
function settled(stylesheet) {
  return new Promise((resolve) => (stylesheet.onload = stylesheet.onerror = resolve));
}

/** @param {string} name */
function rootOf(name) {
  return find(document, `#${name}-screen`, HTMLElement);
}
