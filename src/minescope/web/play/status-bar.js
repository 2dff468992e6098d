// The figures and words round the board, and which of its buttons can be pressed.

import { find, write } from "../dom.js";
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
    this.#tick = () => this.#write("#timer", minutesAndSeconds(elapsedMs()));
    setInterval(this.#tick, TICK_MS);
  }

  /** @param {Game} game */
  show(game) {
    const { record, scene, undone } = game;
    const level = nameOf(record) ?? `${record.width}×${record.height}`;
    this.#tick();
    this.#write("#counter", String(scene.counter));
    this.#write("#facts", factsOf(game).join(" · "));
    this.#write("#prompt", promptOf(game));
    find(this.#root, "#elsewhere", HTMLElement).hidden = scene.begun;
    this.#write("#level", level);
    find(this.#root, "#level", HTMLElement).ariaLabel = `Level: ${level}`;
    this.announce(outcomeOf(game));
    if (this.#root.dataset.status !== scene.status) this.#root.dataset.status = scene.status;
    this.#enable("#overlay", scene.begun);
    this.#enable("#hint", scene.status === "playing");
    this.#enable("[name=undo]", record.moves.length > 0);
    this.#enable("[name=redo]", undone.length > 0);
    for (const id of ["#again", "#to-analyse", "#download-game", "#download-rawvf"]) this.#enable(id, scene.begun);
    for (const button of this.#root.querySelectorAll("#levels button")) {
      button.ariaPressed = String(button.textContent === level);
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
    write(find(this.#root, selector, HTMLElement), text);
  }

  /**
   * @param {string} selector
   * @param {boolean} enabled
   */
  #enable(selector, enabled) {
    find(this.#root, selector, HTMLButtonElement).disabled = !enabled;
  }
}

/** @param {number} ms */
function minutesAndSeconds(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Game} game */
function outcomeOf({ record, scene }) {
  const time = `${(lastMoveMs(record) / 1000).toFixed(2)} s`;
  return { playing: "", won: `Game won in ${time}`, lost: `Game lost after ${time}` }[scene.status];
}

/** @param {Game} game */
function promptOf({ record, scene }) {
  if (scene.begun) return "Stuck? Try Hint, or the probabilities (%).";
  if (!record.layout) return "Open any cell to begin. The first is safe.";
  return record.first ? "Begin at the ringed cell. Any other may be a mine." : "Even the first cell may be a mine.";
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
