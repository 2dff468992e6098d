// Plays a game in real time: its board, pointer, counters and verdicts, with pause and scrub.

import { find } from "../dom.js";
import { cellOf } from "./playback.js";
import { PointerTrace } from "./pointer-trace.js";

/**
 * @import { Remark } from "../panel/remark.js"
 * @import { SolverPanel } from "../panel/solver-panel.js"
 * @import { Costs } from "./measures.js"
 * @import { Playback } from "./playback.js"
 * @typedef {{width: number, height: number, playback: Playback, unusedFlags: Costs["unusedFlags"]}} Film
 */

/** The clock starts a moment before the first opening, so that the covered board is seen. */
export const LEAD_IN_MS = 400;
const TRAIL_MS = 1500;
const KEY_STEP_MS = 500;

export class Watch {
  #box;
  #toggle;
  #slider;
  #speed;
  #panel;
  #trace;
  #verdictAt;
  /** @type {Film | null} */
  #film = null;
  #ms = 0;
  /** How many clicks the board on show has had. */
  #made = -1;
  /** @type {number | null} The request for the next frame, while it plays. */
  #frame = null;
  #pointed = -1;
  /** @type {Record<string, Text>} By the `data-shows` of their elements. */
  #texts = {};

  /**
   * @param {HTMLElement} root
   * @param {SolverPanel} panel
   * @param {(steps: number) => Remark} verdictAt Told how many moves are made, it gives the next one's.
   */
  constructor(root, panel, verdictAt) {
    this.#box = find(root, "#watch", HTMLElement);
    this.#toggle = find(root, "#watch-toggle", HTMLButtonElement);
    this.#slider = find(this.#box, "input", HTMLInputElement);
    this.#speed = find(this.#box, "select", HTMLSelectElement);
    this.#panel = panel;
    this.#trace = new PointerTrace(panel.view);
    this.#verdictAt = verdictAt;
    for (const part of this.#box.querySelectorAll("[data-shows]")) {
      this.#texts[part.getAttribute("data-shows") ?? ""] = part.appendChild(new Text());
    }
    this.#slider.min = String(-LEAD_IN_MS);
    this.#slider.oninput = () => this.seek(this.#slider.valueAsNumber);
    // Playing on would pull the thumb out of the hand that holds it.
    this.#slider.onpointerdown = () => this.pause();
    this.#slider.onkeydown = (event) => {
      const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      this.seek(this.#ms + way * KEY_STEP_MS);
    };
    document.addEventListener("visibilitychange", () => this.pause());
  }

  get isOpen() {
    return this.#film !== null;
  }

  /** @param {Film} film */
  open(film) {
    this.#film = film;
    this.#made = -1;
    this.#box.hidden = false;
    this.#slider.max = String(film.playback.ms);
    this.#panel.view.draw({ ...film, marks: film.playback.marksAfter(0) });
    this.#trace.show();
  }

  close() {
    this.pause();
    this.#film = null;
    this.#box.hidden = true;
    this.#trace.hide();
    for (const name of /** @type {const} */ (["pressed", "wasted", "unused"])) this.#panel.view.highlight(name, []);
  }

  /**
   * @param {number} ms
   * @param {Remark} [remark] Said in place of the verdict, until the clock moves.
   */
  seek(ms, remark) {
    this.#ms = Math.min(Math.max(ms, -LEAD_IN_MS), this.#film?.playback.ms ?? 0);
    this.#draw();
    this.#panel.show(null, false, remark);
  }

  toggle() {
    if (this.#frame !== null) return this.pause();
    const end = this.#film?.playback.ms ?? 0;
    this.seek(this.#ms < end ? this.#ms : -LEAD_IN_MS);
    let before = performance.now();
    const tick = (/** @type {number} */ now) => {
      this.#ms = Math.min(this.#ms + Math.max(now - before, 0) * Number(this.#speed.value), end);
      before = now;
      if (this.#ms === end) return this.pause();
      this.#frame = requestAnimationFrame(tick);
      this.#draw();
    };
    this.#frame = requestAnimationFrame(tick);
    this.#showToggle();
  }

  pause() {
    if (this.#frame === null) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.#showToggle();
    this.#draw();
  }

  #showToggle() {
    const playing = this.#frame !== null;
    this.#toggle.ariaLabel = this.#toggle.title = playing ? "Pause" : "Watch in real time";
    this.#toggle.classList.toggle("pause-icon", playing);
  }

  #draw() {
    if (!this.#film) return;
    const { playback, width, height } = this.#film;
    const ms = this.#ms;
    const made = playback.clicksBy(ms);
    if (made !== this.#made) this.#drawClicks(this.#film, (this.#made = made));
    this.#panel.view.highlight("pressed", playback.pressedAt(ms).map((cell) => cellOf(cell, width)));
    const recent = playback.path(ms - TRAIL_MS, ms);
    this.#trace.draw(recent, this.#frame === null ? playback.path(0, ms) : []);
    const [col, row] = recent.at(-1)?.map(Math.floor) ?? [-1, -1];
    if (row >= 0 && row < height && col >= 0 && col < width && row * width + col !== this.#pointed) {
      this.#pointed = row * width + col;
      this.#panel.camera.reveal([[row, col]]);
    }
    const seconds = Math.max(ms, 0) / 1000;
    this.#slider.valueAsNumber = ms;
    if (this.#frame === null) this.#slider.ariaValueText = `${seconds.toFixed(2)} seconds`;
    this.#write({ time: seconds.toFixed(2), pace: seconds ? (playback.countersAfter(made).solved / seconds).toFixed(2) : "–" });
  }

  /**
   * @param {Film} film
   * @param {number} made
   */
  #drawClicks({ playback, width, height, unusedFlags }, made) {
    const { view } = this.#panel;
    view.draw({ width, height, marks: playback.marksAfter(made) });
    const wasted = playback.clicks.slice(0, made).filter((click) => click.wasted);
    view.highlight("wasted", wasted.flatMap(({ cell }) => (cell === null ? [] : [cellOf(cell, width)])));
    const unused = unusedFlags.filter(({ at }) => Math.round(at * 1000) <= this.#ms);
    view.highlight("unused", unused.map(({ cell }) => cell));
    const { left, right, double, solved, mines } = playback.countersAfter(made);
    const clicks = left + right + double;
    const [headline, reason = ""] = this.#verdictAt(playback.stepsAfter(made)).lines;
    const efficiency = clicks ? `${Math.round((100 * solved) / clicks)}%` : "–";
    this.#write({ mines, solved, clicks, efficiency, headline, reason });
    this.#write({
      buttons: `${left} left, ${right} right, ${double} double`,
      wasted: `${wasted.length} wasted`,
      unused: `${unused.length} unused`,
    });
  }

  /**
   * Changes the text in place, since a new node would have the whole screen's styles checked.
   * @param {Record<string, string | number>} values
   */
  #write(values) {
    for (const [name, value] of Object.entries(values)) {
      if (this.#texts[name].data !== String(value)) this.#texts[name].data = String(value);
    }
  }
}
