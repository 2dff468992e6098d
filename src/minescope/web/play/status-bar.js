// The figures and words round the board, and which of its buttons can be pressed.

import { find } from "../dom.js";
import { nameOf, sizeOf } from "../levels.js";
import { lastMoveMs } from "../record.js";

/** @import { Game } from "./session.js" */

const TICK_MS = 200;

/** @type {Record<string, string>} */
const HARDEST_STEPS = { rules: "simple rules", patterns: "patterns", any: "longer reasoning" };

export class StatusBar {
  #root;
  #tick;

  /**
   * @param {HTMLElement} root
   * @param {() => number} elapsedMs
   */
  constructor(root, elapsedMs) {
    this.#root = root;
    this.#tick = () => this.#write("#timer", String(Math.floor(elapsedMs() / 1000)));
    setInterval(this.#tick, TICK_MS);
  }

  /** @param {Game} game */
  show(game) {
    const { record, scene, undone } = game;
    this.#tick();
    this.#write("#counter", String(scene.counter));
    this.#write("#facts", factsOf(game).join(" · "));
    this.announce(outcomeOf(game));
    this.#root.dataset.status = scene.status;
    this.#enable("#overlay", scene.begun);
    this.#enable("#hint", scene.status === "playing");
    this.#enable("[name=undo]", record.moves.length > 0);
    this.#enable("[name=redo]", undone.length > 0);
    for (const id of ["#again", "#to-analyse", "#download-game"]) this.#enable(id, scene.begun);
    find(this.#root, "#to-review", HTMLElement).hidden = scene.status === "playing";
    for (const button of this.#root.querySelectorAll("#levels button")) {
      button.ariaPressed = String(button.textContent === (nameOf(record) ?? "Custom"));
    }
  }

  /** @param {string} text */
  announce(text) {
    this.#write("#status", text);
  }

  /** @param {string} text For a screen reader alone. */
  speak(text) {
    this.#write("#spoken", text);
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  #write(selector, text) {
    const readout = find(this.#root, selector, HTMLElement);
    if (readout.textContent !== text) readout.textContent = text;
  }

  /**
   * @param {string} selector
   * @param {boolean} enabled
   */
  #enable(selector, enabled) {
    find(this.#root, selector, HTMLButtonElement).disabled = !enabled;
  }
}

/** @param {Game} game */
function outcomeOf({ record, scene }) {
  if (scene.status === "won") return `Game won in ${(lastMoveMs(record) / 1000).toFixed(2)} s`;
  return scene.status === "lost" ? "Game lost" : "";
}

/** @param {Game} game */
function factsOf({ record, noGuess }) {
  const facts = [sizeOf(record)];
  // A board that was brought in has mines that no seed dealt.
  if (!record.layout || record.seed > 0) facts.push(`Seed ${record.seed}`);
  if (record.hardest) {
    facts.push(`No-guess, hardest step: ${HARDEST_STEPS[record.hardest] ?? record.hardest}`);
  } else if (noGuess) {
    facts.push("No-guess");
  }
  if (record.assisted) facts.push("Assisted");
  return facts;
}
