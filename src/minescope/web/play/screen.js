// The Play screen: ties its controls to the game on show.

import { ask } from "../ask.js";
import { listenToKeyboard } from "../board/keyboard.js";
import { listenToPointer } from "../board/pointer.js";
import { addBoardTools } from "../board/tools.js";
import { Zoom } from "../board/zoom.js";
import { find } from "../dom.js";
import { chooseFile } from "../files.js";
import { LEVELS, levelButtons } from "../levels.js";
import { dismiss, warn } from "../notices.js";
import { downloadRecord, newRecord } from "../record.js";
import { go } from "../router.js";
import { Autoplay } from "./autoplay.js";
import { CallFirst } from "./call-first.js";
import { askForBoard } from "./custom-board.js";
import { loadGame, saveClock } from "./saved-game.js";
import { newGame } from "./session.js";
import { bindSettings, changeSettings, settings } from "./settings.js";
import { showStatistics } from "./statistics.js";
import { GameView } from "./game-view.js";

/**
 * @import { Cell } from "../board/view.js"
 * @import { Gesture } from "../board/pointer.js"
 * @import { GameRecord, Level } from "../record.js"
 * @import { Game } from "./session.js"
 */

/** @param {HTMLElement} root */
export function mount(root) {
  return new PlayScreen(root);
}

class PlayScreen {
  #root;
  #gameView;
  #autoplay;
  #callFirst;
  #zoom;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#addButtons();
    bindSettings(root, (name) => this.#settingChanged(name));
    const first = loadGame() ?? { game: dealGame(settings.level), ms: 0 };
    this.#gameView = new GameView(root, first, (refusal) => this.#startAfresh(refusal));
    this.#autoplay = new Autoplay(root, this.#gameView);
    this.#callFirst = new CallFirst(this.#gameView);
    this.#zoom = new Zoom(this.#gameView.view);
    this.#gameView.panel.tapExplains = () => this.#explaining;
    listenToPointer(this.#gameView.view, (gesture, cell) => this.#touched(gesture, cell));
    listenToKeyboard(this.#gameView.view, (gesture, cell) => this.#play(gesture, cell));
    this.#bindButtons();
    this.#showSettings();
    document.addEventListener("visibilitychange", () => {
      const { game, clock } = this.#gameView.session;
      if (document.hidden && game.scene.begun) saveClock(game, clock.ms);
    });
  }

  /** @param {{record: GameRecord}} [handover] */
  enter(handover) {
    if (handover) this.#present(newGame(handover.record));
    else this.#gameView.refreshPanel();
  }

  leave() {
    this.#autoplay.stop();
    this.#gameView.panel.show(null, false);
  }

  #addButtons() {
    this.#button("custom-level").before(...levelButtons((level) => this.#changeLevel(dealGame(level))));
    addBoardTools(find(this.#root, ".toolbar", HTMLElement), {
      undo: () => this.#takeBack("undo"),
      redo: () => this.#takeBack("redo"),
      zoom: (factor, click) => this.#zoom.step(factor, click),
    });
  }

  #bindButtons() {
    const gameView = this.#gameView;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      "new-game": () => this.#open(dealGame(gameView.session.game.record)),
      again: () => this.#playAgain(),
      "to-analyse": () => this.#analyse(),
      "to-review": () => go("review", { record: structuredClone(gameView.session.game.record) }),
      "download-game": () => downloadRecord(gameView.session.game.record),
      "open-game": () => chooseFile((file) => go("review", { file }).catch(warn)),
      hint: () => gameView.hint(),
      "custom-level": () => this.#askForLevel(),
      "overlay-off": () => this.#toggle("overlay"),
      overlay: () => this.#toggle("overlay"),
      "flag-mode": () => this.#toggle("flagMode"),
      explain: () => (this.#button("explain").ariaPressed = String(!this.#explaining)),
      "show-statistics": () => showStatistics(this.#dialog("statistics")),
      "show-shortcuts": () => this.#dialog("shortcuts").showModal(),
    };
    for (const [id, action] of Object.entries(actions)) {
      this.#button(id).onclick = () => Promise.resolve(action()).catch(warn);
    }
    for (const button of this.#root.querySelectorAll("dialog .close")) {
      button.addEventListener("click", () => button.closest("dialog")?.close());
    }
  }

  get #explaining() {
    const { hidden, ariaPressed } = this.#button("explain");
    return !hidden && ariaPressed === "true";
  }

  /**
   * @param {Gesture} gesture
   * @param {Cell} cell
   */
  #touched(gesture, cell) {
    // A finger cannot point without pressing, so Explain makes its presses harmless.
    if (this.#explaining && this.#gameView.session.game.scene.begun) return;
    const flagging = settings.flagMode && gesture === "press";
    this.#play(flagging ? "flag-or-chord" : gesture, cell);
  }

  /**
   * @param {string} gesture
   * @param {Cell} cell
   */
  #play(gesture, cell) {
    (settings.callFirst ? this.#callFirst : this.#gameView).play(gesture, cell);
  }

  /** @param {keyof typeof settings} name */
  #settingChanged(name) {
    const { record } = this.#gameView.session.game;
    this.#showSettings();
    if (name === "delay") this.#autoplay.wake();
    if (["overlay", "ignoreFlags", "callFirst"].includes(name)) this.#gameView.refreshPanel();
    // A board that is not dealt yet can still follow a new way of dealing.
    const undealt = record.moves.length === 0 && !record.layout;
    if (undealt && ["opening", "noGuess", "hardest"].includes(name)) {
      const game = dealGame(record, record.seed);
      game.record.assisted = record.assisted;
      this.#open(game);
    }
  }

  #showSettings() {
    find(this.#root, "#delay-shown", HTMLElement).textContent = `${settings.delay} ms`;
    find(this.#root, "#hardest", HTMLSelectElement).disabled = !settings.noGuess;
    this.#button("flag-mode").ariaPressed = String(settings.flagMode);
    this.#button("overlay").ariaPressed = String(settings.overlay);
    this.#button("overlay").hidden = settings.callFirst;
    this.#button("explain").hidden = settings.callFirst || !settings.overlay;
  }

  /** @param {"overlay" | "flagMode"} name */
  #toggle(name) {
    changeSettings({ [name]: !settings[name] });
    this.#settingChanged(name);
  }

  #askForLevel() {
    askForBoard(this.#dialog("custom"), settings.level, async (custom, seed) => {
      const game = dealGame(custom, seed);
      await ask({ ask: "replay", record: game.record }, "moves");
      this.#changeLevel(game);
    });
  }

  /** @param {Game} game */
  #changeLevel(game) {
    const { width, height, mines } = game.record;
    changeSettings({ level: { width, height, mines } });
    this.#zoom.reset();
    this.#present(game);
  }

  async #analyse() {
    const { session } = this.#gameView;
    await session.load();
    this.#gameView.markAssisted();
    await go("analyse", { position: session.position });
  }

  async #playAgain() {
    const record = await this.#gameView.session.again();
    if (record) this.#present(newGame(record));
  }

  /** @param {"undo" | "redo"} change */
  #takeBack(change) {
    this.#autoplay.stop();
    this.#gameView.session[change]().catch(warn);
  }

  /**
   * On a phone, the button that chose this game can be a whole screen below the board.
   * @param {Game} game
   */
  #present(game) {
    this.#open(game);
    find(this.#root, ".scoreboard", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @param {Game} game */
  #open(game) {
    dismiss();
    this.#autoplay.reset();
    this.#gameView.open(game);
  }

  /** @param {Error} refusal */
  #startAfresh(refusal) {
    // With no moves, the fault may lie in the settings, and dealing from them would fail again.
    const { moves } = this.#gameView.session.game.record;
    this.#open(dealGame(moves.length > 0 ? settings.level : LEVELS.Easy));
    warn(`${refusal.message} Another board has been dealt instead.`);
  }

  /** @param {string} id */
  #button(id) {
    return find(this.#root, `#${id}`, HTMLButtonElement);
  }

  /** @param {string} id */
  #dialog(id) {
    return find(this.#root, `#${id}`, HTMLDialogElement);
  }
}

/**
 * @param {Level} level
 * @param {number} [seed]
 */
function dealGame(level, seed) {
  const record = newRecord(level, settings.opening ? "opening" : "classic", seed);
  return newGame(record, settings.noGuess ? settings.hardest : null);
}
