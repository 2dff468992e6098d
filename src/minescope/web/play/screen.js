// The Play screen: ties its controls to the game on show.

import { bringIn } from "../analyse/paste-and-drop.js";
import { ask } from "../ask.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { find } from "../dom.js";
import { bindButtons, closeDialogs } from "../frame.js";
import { LEVELS } from "../levels.js";
import { moveOn, warn } from "../notices.js";
import { downloadRawvf, downloadRecord, newRecord } from "../record.js";
import { go, linkInAddress } from "../router.js";
import { Autoplay } from "./autoplay.js";
import { CallFirst } from "./call-first.js";
import { holdClocks } from "./clock.js";
import { GameView } from "./game-view.js";
import { bindNewBoard } from "./new-board.js";
import { loadGame, saveClock } from "./saved-game.js";
import { newGame } from "./session.js";
import { bindSettings, changeSettings, settings } from "./settings.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Gesture } from "../board/pointer.js"
 * @import { GameRecord, Level } from "../record.js"
 * @import { Game } from "./session.js"
 *
 * @typedef {{id: string, ms?: number, noGuess?: string | null, byAi: boolean}} Resumed
 */

const [FLAG, PRESS] = matchMedia("(pointer: coarse)").matches ? ["Hold", "tap"] : ["Right-click", "click"];
const GESTURES = {
  opening: `${FLAG} to flag a mine. Once a number has all its flags, ${PRESS} it to open the rest.`,
  flagging: `Flag mode is on, so a ${PRESS} plants a flag. Press the flag button to open cells again.`,
};

/** @param {HTMLElement} root */
export function mount(root) {
  return new PlayScreen(root);
}

class PlayScreen {
  #root;
  #gameView;
  #autoplay;
  #callFirst;
  /** A finger cannot point without pressing, so Explain makes presses harmless. */
  #explaining = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    bindNewBoard(root, (level, seed) => this.#changeLevel(level, seed));
    bindSettings(root, (name) => this.#settingChanged(name));
    const first = loadGame() ?? { game: dealGame(settings.level), ms: 0 };
    this.#gameView = new GameView(root, first, (refusal) => this.#startAfresh(refusal));
    this.#autoplay = new Autoplay(root, this.#gameView);
    this.#callFirst = new CallFirst(this.#gameView);
    listenToPointer(
      this.#gameView.view,
      (gesture, cell) => this.#touched(gesture, cell),
      (gesture, cell) => this.#gameView.prepare(this.#meaning(gesture), cell),
    );
    listenToKeyboard(this.#gameView.view, (gesture, cell) => this.#play(gesture, cell));
    this.#bindButtons();
    this.#showSettings();
    document.addEventListener("visibilitychange", () => {
      const { game, clock } = this.#gameView.session;
      if (document.hidden && game.scene.begun) saveClock(game, clock.ms);
    });
  }

  /**
   * @param {{record: GameRecord, near?: Cell, resumed?: Resumed}} [handover] `near` is where to look
   *   first. A game that is `resumed` keeps its identity and its clock.
   */
  async enter(handover) {
    holdClocks("screen", false);
    if (!handover) {
      this.#gameView.load();
      if (linkInAddress()) bringIn(linkInAddress());
      return;
    }
    const { record, near = record.moves.at(-1)?.slice(1, 3) } = handover;
    await (handover.resumed ? this.#resume(record, handover.resumed) : this.#open(newGame(record)));
    if (near && record === this.#record) this.#gameView.panel.camera.reveal([/** @type {Cell} */ (near)]);
  }

  leave() {
    holdClocks("screen", true);
    this.#autoplay.stop();
    this.#gameView.panel.show(null, false);
  }

  get #record() {
    return this.#gameView.session.game.record;
  }

  #bindButtons() {
    bindButtons(this.#root, {
      "#new-game": () => this.#open(dealGame(this.#record)),
      "#again": () => this.#playAgain(),
      "#to-analyse": () => this.#analyse(),
      "#download-game": () => downloadRecord(this.#record),
      "#download-rawvf": () => downloadRawvf(this.#record),
      "#hint": () => this.#gameView.hint(),
      "#overlay-off": () => this.#toggle("overlay"),
      "#overlay": () => this.#toggle("overlay"),
      "#flag-mode": () => this.#toggle("flagMode"),
      "#explain": () => this.#explain(!this.#explaining),
      "[name=undo]": () => this.#takeBack("undo"),
      "[name=redo]": () => this.#takeBack("redo"),
    });
  }

  /**
   * @param {Gesture} gesture
   * @param {Cell} cell
   */
  #touched(gesture, cell) {
    if (this.#explaining && this.#gameView.session.game.scene.begun) this.#gameView.panel.explain(cell);
    else this.#play(this.#meaning(gesture), cell);
  }

  /** @param {Gesture} gesture That of a mouse or a finger. Keys do not follow Flag mode. */
  #meaning(gesture) {
    return settings.flagMode && gesture === "press" ? "flag-or-chord" : gesture;
  }

  /**
   * @param {string} gesture
   * @param {Cell} cell
   */
  #play(gesture, cell) {
    (settings.callFirst ? this.#callFirst : this.#gameView).play(gesture, cell);
  }

  /** @param {boolean} on */
  #explain(on) {
    this.#explaining = on;
    this.#button("explain").ariaPressed = String(on);
  }

  /** @param {keyof typeof settings} name */
  #settingChanged(name) {
    const record = this.#record;
    this.#showSettings();
    if (name === "delay") this.#autoplay.wake();
    if (name === "overlay") this.#gameView.panel.revealNextAnswer();
    if (["overlay", "ignoreFlags", "callFirst", "thinkLonger"].includes(name)) this.#gameView.refreshPanel();
    // A board that is not dealt yet can still follow a new way of dealing.
    const undealt = record.moves.length === 0 && !record.layout;
    if (undealt && ["opening", "noGuessUpTo"].includes(name)) {
      const game = dealGame(record, record.seed);
      game.record.assisted = record.assisted;
      this.#open(game);
    }
  }

  #showSettings() {
    const overlaid = settings.overlay && !settings.callFirst;
    find(this.#root, "#delay-shown", HTMLElement).textContent = `${settings.delay} ms`;
    find(this.#root, "#gestures", HTMLElement).textContent = GESTURES[settings.flagMode ? "flagging" : "opening"];
    this.#button("flag-mode").ariaPressed = String(settings.flagMode);
    this.#button("overlay").ariaPressed = String(settings.overlay);
    // These two keep their room, so that nothing beside them moves.
    this.#button("overlay").classList.toggle("absent", settings.callFirst);
    this.#button("explain").classList.toggle("absent", !overlaid);
    if (!overlaid) this.#explain(false);
  }

  /** @param {"overlay" | "flagMode"} name */
  #toggle(name) {
    changeSettings({ [name]: !settings[name] });
    this.#settingChanged(name);
  }

  /**
   * @param {Level} level
   * @param {number} [seed]
   */
  async #changeLevel(level, seed) {
    const game = dealGame(level, seed);
    // The standard levels need no check, so they are dealt even while the engine is loading.
    if (!Object.values(LEVELS).includes(level)) await ask({ ask: "replay", record: game.record }, "moves");
    changeSettings({ level });
    closeDialogs();
    this.#open(game);
  }

  async #analyse() {
    const { session } = this.#gameView;
    await session.load();
    this.#gameView.markAssisted();
    await go("analyse", { position: session.position, ignoreFlags: settings.ignoreFlags });
  }

  async #playAgain() {
    const record = await this.#gameView.session.again();
    closeDialogs();
    if (record) this.#open(newGame(record));
  }

  /** @param {"undo" | "redo"} change */
  #takeBack(change) {
    this.#autoplay.stop();
    return this.#gameView.session[change]();
  }

  /**
   * @param {GameRecord} record
   * @param {Resumed} resumed
   */
  #resume(record, { id, ms, noGuess, byAi }) {
    const isOnShow = id === this.#gameView.session.game.id && String(record.moves) === String(this.#record.moves);
    if (isOnShow) return this.#gameView.load();
    const noted = record.moves.some(([action]) => action === "open");
    return this.#open({ ...newGame(record, noGuess), id, byAi, noted }, ms);
  }

  /**
   * @param {Game} game
   * @param {number} [ms]
   */
  #open(game, ms) {
    moveOn();
    this.#explain(false);
    this.#autoplay.reset();
    return this.#gameView.open(game, ms);
  }

  /** @param {Error} refusal */
  #startAfresh(refusal) {
    // With no moves, the fault may lie in the settings, and dealing from them would fail again.
    this.#open(dealGame(this.#record.moves.length > 0 ? settings.level : LEVELS.Easy));
    warn(`${refusal.message} Another board has been dealt instead.`);
  }

  /** @param {string} id */
  #button(id) {
    return find(this.#root, `#${id}`, HTMLButtonElement);
  }
}

/**
 * @param {Level} level
 * @param {number} [seed]
 */
function dealGame(level, seed) {
  const record = newRecord(level, settings.opening ? "opening" : "classic", seed);
  return newGame(record, settings.noGuessUpTo || null);
}
