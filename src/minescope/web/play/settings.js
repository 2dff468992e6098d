// The player's choices, kept on the device, and the controls that set them.

import { load, save } from "../storage.js";
import { isDrawable } from "../levels.js";

const DEFAULTS = {
  level: { width: 10, height: 10, mines: 15 },
  opening: false,
  noGuessUpTo: "",
  overlay: false,
  ignoreFlags: false,
  flagMode: false,
  callFirst: false,
  player: "best",
  thinkLonger: false,
  delay: 500,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @param {any} stored */
function isSound(stored) {
  const fits = Object.entries(DEFAULTS).every(
    ([name, value]) => !(name in stored) || typeof stored[name] === typeof value,
  );
  return fits && isDrawable(stored.level ?? DEFAULTS.level);
}

/** @returns {Partial<Settings> | null} */
export function loadSettings() {
  const stored = load("settings", isSound);
  // Release 0.1.0 had two settings for this one.
  if (stored?.noGuess) stored.noGuessUpTo ??= stored.hardest ?? "any";
  return stored;
}

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...loadSettings() };

/** @type {{name: keyof Settings, follow: () => void}[]} Each brings a control into line with its setting. */
const followers = [];

/** How long the engine is to think about a guess. */
export function effort() {
  return settings.thinkLonger ? "high" : "normal";
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  // Over what is stored now, which another tab may have changed.
  save("settings", { ...loadSettings(), ...changes });
}

/** @param {any} theirs From another browser. They fill in what has not been chosen here. */
export function mergeSettings(theirs) {
  if (theirs?.constructor !== Object || !isSound(theirs)) return;
  changeSettings({ ...theirs, ...loadSettings() });
  for (const { follow } of followers) follow();
}

/**
 * Ties each control with a `data-setting` attribute to the setting that it names.
 * @param {HTMLElement} root
 * @param {(name: keyof Settings) => void} onChange
 */
export function bindSettings(root, onChange) {
  for (const found of root.querySelectorAll("[data-setting]")) {
    const control = /** @type {HTMLInputElement} */ (found);
    const name = /** @type {keyof Settings} */ (control.dataset.setting);
    const read = () => {
      if (control.type === "checkbox") return control.checked;
      return control.type === "range" ? control.valueAsNumber : control.value || DEFAULTS[name];
    };
    const property = control.type === "checkbox" ? "checked" : "value";
    const write = () => Object.assign(control, { [property]: settings[name] });
    // A control refuses a stored value that it does not offer, and the setting then follows it.
    write();
    Object.assign(settings, { [name]: read() });
    write();
    const follow = () => {
      write();
      onChange(name);
    };
    followers.push({ name, follow });
    control.addEventListener("input", () => {
      changeSettings({ [name]: read() });
      // Another screen may have a control for the same setting.
      for (const follower of followers) if (follower.name === name) follower.follow();
    });
  }
}
