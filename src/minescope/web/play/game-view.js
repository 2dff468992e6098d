// Keeps the board, the status bar, the overlay and the saved copy in step with the game on show.

import { Refusal } from "../ask.js";
import { BoardView } from "../board/view.js";
import { find } from "../dom.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { NOTICEABLE_MS, warn } from "../notices.js";
import { StatusBar } from "./status-bar.js";
import { saveGame } from "./saved-game.js";
import { Session } from "./session.js";
import { settings } from "./settings.js";
import { countGame } from "./statistics.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Remark } from "../panel/remark.js"
 * @import { Game } from "./session.js"
 */

export class GameView {
  #root;
  #statusBar;
  #onRefused;
  /** @type {Set<Cell>} Clicks that the engine has not answered yet. */
  #pending = new Set();
  /** @type {{numbers: string | undefined, verdict: Remark} | null} The latest call. */
  #call = null;

  /**
   * @param {HTMLElement} root
   * @param {{game: Game, ms: number}} first
   * @param {(refusal: Refusal) => void} onRefused Called when the engine cannot replay a record.
   */
  constructor(root, { game, ms }, onRefused) {
    this.#root = root;
    this.view = new BoardView(find(root, ".viewport", HTMLElement), "Minesweeper board");
    this.panel = new SolverPanel(this.view, find(root, ".solver-panel", HTMLElement), (flags) => {
      for (const flag of flags) this.play("unflag", flag);
    });
    this.#statusBar = new StatusBar(root, () => this.session.clock.ms);
    this.#onRefused = onRefused;
    this.session = new Session(game, ms, () => this.#changed());
    this.#load();
  }

  /** @param {Game} game */
  open(game) {
    this.session.close();
    this.session = new Session(game, 0, () => this.#changed());
    this.#call = null;
    this.#pending.clear();
    this.view.highlight("pending", []);
    this.#load();
  }

  /**
   * @param {string} gesture
   * @param {Cell} cell
   */
  async play(gesture, cell) {
    const { session } = this;
    this.view.highlight("pending", [...this.#pending.add(cell)]);
    const changed = await this.move(gesture, cell).catch((fault) => {
      if (session === this.session) warn(fault);
    });
    if (session !== this.session) return;
    this.#pending.delete(cell);
    this.view.highlight("pending", [...this.#pending]);
    if (changed) this.#statusBar.speak(this.view.elementAt(cell).ariaLabel ?? "");
  }

  /**
   * A move by the player or the AI. The first can take seconds, when it deals a no-guess board.
   * @param {Parameters<Session["play"]>} move
   */
  async move(...move) {
    const { session } = this;
    if (!session.awaitsNoGuessDeal) return session.play(...move);
    /** @param {string} text */
    const tell = (text) => session === this.session && session.awaitsNoGuessDeal && this.announce(text);
    const timer = setTimeout(() => tell("Dealing a no-guess board…"), NOTICEABLE_MS);
    try {
      return await session.play(...move);
    } finally {
      clearTimeout(timer);
      tell("");
    }
  }

  async hint() {
    await this.session.load();
    this.markAssisted();
    await this.panel.hint();
  }

  markAssisted() {
    const { game } = this.session;
    if (game.record.assisted || game.scene.status !== "playing") return;
    game.record.assisted = true;
    saveGame(game);
    this.#statusBar.show(game);
  }

  /** @param {string} text Stands in the status region until the next move. */
  announce(text) {
    this.#statusBar.announce(text);
  }

  /** The verdict on the player's call, which stands until another cell is opened. */
  get verdict() {
    const stands = settings.callFirst && this.#call?.numbers === this.#numbers();
    return stands ? this.#call?.verdict : undefined;
  }

  /** @param {Remark} verdict */
  showVerdict(verdict) {
    this.#call = { numbers: this.#numbers(), verdict };
    this.refreshPanel();
  }

  refreshPanel() {
    const { position, game } = this.session;
    // Out of sight, its questions would cancel those of the screen on show.
    const live = position !== null && game.scene.status === "playing" && !this.#root.hidden;
    const verdict = live ? this.verdict : undefined;
    const wanted = settings.callFirst ? Boolean(verdict) : settings.overlay;
    const overlaid = live && wanted && game.scene.begun;
    if (overlaid) this.markAssisted();
    // The overlay's own button is disabled until the first click, and by then it would be too late.
    find(this.#root, "#overlay-left-on", HTMLElement).hidden = !wanted || game.scene.begun || game.record.assisted;
    const ignoreFlags = settings.ignoreFlags || Boolean(verdict);
    const asked = live ? { position, ignoreFlags, start: game.record.start } : null;
    this.panel.show(asked, overlaid, verdict);
  }

  #numbers() {
    return this.session.position?.replaceAll("F", "H");
  }

  #load() {
    const { session } = this;
    this.#draw();
    session.load().catch((fault) => {
      if (session !== this.session) return;
      if (fault instanceof Refusal) this.#onRefused(fault);
      else warn(fault);
    });
  }

  #changed() {
    const { game } = this.session;
    this.#draw();
    saveGame(game);
    if (game.scene.status !== "playing") countGame(game);
  }

  #draw() {
    const { game } = this.session;
    const { width, height, first } = game.record;
    this.view.draw({ width, height, marks: game.scene.marks });
    this.view.highlight("played", []);
    // A stored record's `first` is on the board only once the engine has accepted the record.
    const showFirst = first && this.session.position !== null && !game.scene.begun;
    this.view.highlight("start", showFirst ? [first] : []);
    this.#statusBar.show(game);
    this.refreshPanel();
  }
}
