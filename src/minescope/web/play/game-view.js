// Keeps the board, the status bar, the panel and the saved copy in step with the game on show.

import { Refusal, attempt, report } from "../ask.js";
import { find } from "../dom.js";
import { keepNow, keepSoon } from "../games/keep.js";
import { NOTICEABLE_MS } from "../notices.js";
import { SolverPanel } from "../panel/solver-panel.js";
import { notePlayed, wasPlayed } from "./boards-played.js";
import { Ending } from "./ending.js";
import { PointerTrail } from "./pointer-trail.js";
import { saveGame } from "./saved-game.js";
import { Session } from "./session.js";
import { effort, settings } from "./settings.js";
import { countGame } from "./statistics.js";
import { StatusBar } from "./status-bar.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Remark } from "../panel/remark.js"
 * @import { Game } from "./session.js"
 */

export class GameView {
  #root;
  #statusBar;
  #ending;
  #onRefused;
  #trail;
  /** @type {Set<Cell>} Clicks that the engine has not answered yet. */
  #pending = new Set();

  /**
   * @param {HTMLElement} root
   * @param {{game: Game, ms: number}} first
   * @param {(refusal: Refusal) => void} onRefused Called when the engine cannot replay a record.
   */
  constructor(root, { game, ms }, onRefused) {
    this.#root = root;
    this.panel = new SolverPanel(root, "Minesweeper board", {
      removeFlags: (flags) => flags.forEach((flag) => this.play("unflag", flag)),
    });
    this.view = this.panel.view;
    this.#statusBar = new StatusBar(root, () => this.session.clock.ms);
    this.#ending = new Ending(root);
    this.#onRefused = onRefused;
    this.#trail = new PointerTrail(this.view, () => this.session.miss());
    this.session = new Session(game, ms, () => this.#changed(), this.#trail);
  }

  /**
   * @param {Game} game
   * @param {number} [ms] The time played so far, in a game that is resumed.
   */
  async open(game, ms = 0) {
    game.record.assisted ||= !game.noted && wasPlayed(game.record);
    // At once, since the new game is about to replace its saved copy.
    this.#keep();
    keepNow();
    this.session.close();
    this.session = new Session(game, ms, () => this.#changed(), this.#trail);
    this.#pending.clear();
    this.view.highlight("pending", []);
    await this.load();
  }

  /** Puts the game on show among those on the Games screen. */
  #keep() {
    keepSoon(this.session.game, this.session.clock.ms);
  }

  /** Draws the game as it was saved, and again once the engine has replayed it. */
  async load() {
    const { session } = this;
    this.#draw();
    try {
      await session.load();
    } catch (fault) {
      if (session !== this.session) return;
      if (fault instanceof Refusal) this.#onRefused(fault);
      else report(fault, () => this.load());
    }
  }

  /**
   * @param {string} gesture
   * @param {Cell} cell
   */
  async play(gesture, cell) {
    const { session } = this;
    if (gesture === "press") this.view.highlight("pending", [...this.#pending.add(cell)]);
    const changed = await attempt(() => session === this.session && this.move(gesture, cell));
    if (session !== this.session) return;
    this.#pending.delete(cell);
    this.view.highlight("pending", [...this.#pending]);
    if (changed) this.#statusBar.speak(this.view.elementAt(cell).ariaLabel ?? "");
  }

  /**
   * A press lasts some tens of milliseconds, which is time enough to work out its move and the next odds.
   * @param {string} gesture
   * @param {Cell} cell
   */
  async prepare(gesture, cell) {
    const position = await this.session.foresee(gesture, cell);
    if (position && settings.overlay && !settings.callFirst) this.panel.prepare(position);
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
    // On a covered board it has nothing to give away.
    if (this.session.game.scene.begun) this.markAssisted();
    await this.panel.hint();
  }

  markAssisted() {
    const { game } = this.session;
    if (game.record.assisted || game.scene.status !== "playing") return;
    game.record.assisted = true;
    saveGame(game);
    this.#keep();
    this.#statusBar.show(game);
  }

  /** @param {string} text Stands in the status region until the next move. */
  announce(text) {
    this.#statusBar.announce(text);
  }

  /** The verdict on the player's call, which stands until another cell is opened. */
  get verdict() {
    const { call } = this.session.game;
    return settings.callFirst && call?.numbers === this.#numbers() ? call?.verdict : undefined;
  }

  /**
   * @param {Remark} verdict
   * @param {string} outcome
   */
  showVerdict(verdict, outcome) {
    const { game } = this.session;
    game.call = { numbers: this.#numbers() ?? "", verdict, outcome };
    saveGame(game);
    this.refreshPanel();
  }

  refreshPanel() {
    const { position, game } = this.session;
    const ready = position !== null && !this.#root.hidden;
    const live = ready && game.scene.status === "playing";
    const verdict = live ? this.verdict : undefined;
    const wanted = settings.callFirst ? Boolean(verdict) : settings.overlay;
    const overlaid = live && wanted && game.scene.begun;
    const ignoreFlags = settings.ignoreFlags || Boolean(verdict);
    this.panel.show(live ? { position, inGame: true, ignoreFlags, start: game.record.start, effort: effort() } : null, overlaid, verdict);
    this.#ending.show(ready && !live ? game.record : null);
    if (overlaid) this.markAssisted();
    if (verdict) this.announce(game.call?.outcome ?? "");
    // The overlay's own button is disabled until the first click, and by then it would be too late.
    find(this.#root, "#overlay-left-on", HTMLElement).hidden = !wanted || game.scene.begun || game.record.assisted;
  }

  #numbers() {
    return this.session.position?.replaceAll("F", "H");
  }

  #changed() {
    const { game } = this.session;
    if (game.scene.begun && !game.noted) {
      // Another tab may have played this board since it was dealt.
      game.record.assisted ||= wasPlayed(game.record);
      game.noted = true;
      notePlayed(game.record);
    }
    this.#draw();
    saveGame(game);
    this.#keep();
    if (game.scene.status !== "playing") countGame(game);
  }

  #draw() {
    const { game } = this.session;
    const { width, height, first } = game.record;
    this.view.draw({ width, height, marks: game.scene.marks });
    // A stored record's `first` is on the board only once the engine has accepted the record.
    const start = first && this.session.position !== null && !game.scene.begun ? [first] : [];
    this.view.highlight("start", start);
    this.panel.camera.reveal(start);
    this.#statusBar.show(game);
    this.refreshPanel();
  }
}
