// The Games screen: every game that is kept, whether the player is improving, and what costs most.

import { Refusal, attempt, report } from "../ask.js";
import { element, find, write } from "../dom.js";
import { chooseFiles } from "../files.js";
import { bindButtons, closeDialogs, furnish } from "../frame.js";
import { warn } from "../notices.js";
import { loadGame } from "../play/saved-game.js";
import { showStatistics } from "../play/statistics.js";
import { go } from "../router.js";
import { THIS_TAB, load, save } from "../storage.js";
import { exportEverything } from "./backup.js";
import { Importer } from "./importing.js";
import { trendsOf, weaknessesOf } from "./insights.js";
import { awaitsJudging, judgeAll, unreadable } from "./judging.js";
import { isWaiting, keepNow, keepSoon } from "./keep.js";
import { deleteGame, listGames, loadStored } from "./library.js";
import { GameList, isResumable } from "./list.js";
import { countOfGames, helpOf, levelOf } from "./words.js";

/**
 * @import { Entry } from "./library.js"
 * @typedef {{view: string, filters: Record<string, string>, rows: number, top: number}} Place
 */

// How often the figures are worked out again while games are being judged.
const REDRAW_MS = 5000;

/** @param {HTMLElement} root */
export function mount(root) {
  return new GamesScreen(root);
}

class GamesScreen {
  #root;
  #ledger;
  #list;
  #importer;
  #filters;
  /** @type {Entry[]} */
  #entries = [];
  #damaged = 0;
  /** @type {Place} */
  #place = load("place", ({ filters, rows }) => filters && rows >= 0, THIS_TAB) ?? { view: "list", filters: {}, rows: 0, top: 0 };
  /** @type {(() => Promise<void>)[]} What undoes each deletion. */
  #undos = [];
  #visit = new AbortController();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    furnish(root);
    this.#ledger = this.#part(".ledger");
    this.#list = new GameList(this.#part("#game-list"), {
      open: (entry) => attempt(() => this.#open(entry)),
      remove: (entry) => attempt(() => this.#delete(entry)),
    });
    this.#importer = new Importer(this.#part("#importing"), () => this.#load());
    this.#filters = [...root.querySelectorAll("select")];
    for (const select of this.#filters) {
      select.onchange = () => this.#moveTo({ filters: { ...this.#place.filters, [select.name]: select.value } });
    }
    for (const button of this.#views) button.onclick = () => this.#moveTo({ view: button.value });
    this.#ledger.onscroll = () => root.hidden || this.#remember({ rows: this.#list.rows, top: this.#ledger.scrollTop });
    bindButtons(root, {
      "#import-files": () => chooseFiles((files) => this.#importer.add(files)),
      "#import-folder": () => {
        closeDialogs();
        chooseFiles((files) => this.#importer.add(files), { folder: true });
      },
      "#export": exportEverything,
      "#undo-delete": () => this.#undoDelete(),
    });
    // Another tab may have played meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || this.#load());
  }

  /** @param {{files: import("./importing.js").Sources}} [handover] */
  enter(handover) {
    if (handover) this.#importer.add(handover.files);
    this.#load();
  }

  leave() {
    this.#importer.putAwayReport();
    this.#visit.abort();
  }

  async #load() {
    if (this.#root.hidden) return;
    this.#visit.abort();
    const { signal } = (this.#visit = new AbortController());
    // The game on Play may be older than the library, or its page may have crashed.
    const current = loadGame();
    if (current && !isWaiting(current.game)) keepSoon(current.game, current.ms);
    await keepNow();
    const { entries, damaged } = await listGames().catch((fault) => {
      warn(fault);
      return { entries: [], damaged: 0 };
    });
    if (signal.aborted) return;
    [this.#entries, this.#damaged] = [entries, damaged];
    this.#draw();
    let drawnAt = performance.now();
    const onJudged = () => {
      this.#list.showResults();
      if (this.#showJudging() > 0 && performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      this.#drawInsights();
    };
    await judgeAll(entries, signal, onJudged).catch((fault) => signal.aborted || report(fault, () => this.#load()));
  }

  /** @param {Partial<Place>} changes */
  #remember(changes) {
    save("place", Object.assign(this.#place, changes), THIS_TAB);
  }

  /** @param {Partial<Place>} changes */
  #moveTo(changes) {
    this.#remember({ ...changes, rows: 0, top: 0 });
    this.#part("#insights").replaceChildren();
    this.#draw();
  }

  #draw() {
    const { view, filters, rows, top } = this.#place;
    const levels = [...new Set(this.#entries.map(levelOf))].sort();
    this.#filters[0].replaceChildren(new Option("Any level", ""), ...levels.map((level) => new Option(level)));
    for (const select of this.#filters) {
      select.value = filters[select.name] ?? "";
      if (select.selectedIndex < 0) select.value = "";
      // Figures from wins alone, or losses alone, would mislead.
      select.disabled = select.name === "status" && view !== "list";
    }
    for (const button of this.#views) button.ariaPressed = String(button.value === view);
    const [chosen, all] = [this.#chosen(), this.#entries.length];
    write(this.#part("#games-count"), `${chosen.length < all ? `${chosen.length} of ` : ""}${countOfGames(all)}`);
    this.#part("#no-games").hidden = all > 0;
    this.#part("#totals").hidden = !showStatistics(this.#root) || (view !== "trends" && all > 0);
    this.#list.show(view === "list" ? chosen : [], rows);
    this.#showJudging();
    this.#ledger.scrollTop = top;
    this.#drawInsights();
  }

  #chosen() {
    const [level, status, source] = this.#filters.map((select) => (select.disabled ? "" : select.value));
    return this.#entries.filter(
      (entry) =>
        (!level || levelOf(entry) === level) &&
        (!status || entry.status === status) &&
        (!source || [entry.source, helpOf(entry).toLowerCase() || "unassisted"].includes(source)),
    );
  }

  async #drawInsights() {
    const { view, filters, top } = this.#place;
    const insights = this.#part("#insights");
    if (view === "list" || this.#entries.length === 0) return insights.replaceChildren();
    const chosen = this.#chosen();
    // Mistakes are the player's own, unless the filter asks for others.
    const own = ["assisted", "ai"].includes(filters.source) ? chosen : chosen.filter((entry) => !helpOf(entry));
    const leftOut = view === "trends" ? 0 : chosen.length - own.length;
    const onExample = (/** @type {Entry} */ entry, /** @type {number} */ at) => attempt(() => this.#open(entry, at));
    try {
      const parts = await (view === "trends" ? trendsOf(chosen) : weaknessesOf(own, onExample));
      if (!parts || view !== this.#place.view) return;
      const wasEmpty = !insights.hasChildNodes();
      if (leftOut) parts.push(element("p", {}, `This leaves out ${countOfGames(leftOut)} played with help. Choose Assisted, in place of All games, to see those mistakes.`));
      if (parts.length === 0) parts.push(element("p", {}, "Figures appear here once a game is finished and judged."));
      insights.replaceChildren(...parts);
      if (wasEmpty) this.#ledger.scrollTop = top;
    } catch (fault) {
      report(fault, () => this.#drawInsights());
    }
  }

  /** @returns {number} How many games are still to be judged. */
  #showJudging() {
    const waiting = this.#entries.filter(awaitsJudging).length;
    const damaged = this.#damaged + unreadable.size;
    const lines = [waiting && `Judging ${countOfGames(waiting)}…`, damaged && `${countOfGames(damaged)} in storage could not be read. The others are whole.`];
    write(this.#part("#games-judging"), lines.filter(Boolean).join(" "));
    return waiting;
  }

  /**
   * @param {Entry} entry
   * @param {number} [at] The move to review.
   */
  async #open(entry, at) {
    const stored = await loadStored(entry.id);
    if (!stored) throw new Refusal("That game is damaged, or has been deleted in another tab.");
    if (isResumable(entry)) await go("play", { record: stored.record, resumed: { ...stored, byAi: entry.source === "ai" } });
    else await go("review", { record: stored.record, at });
  }

  /** @param {Entry} entry */
  async #delete(entry) {
    this.#undos.push(await deleteGame(entry.id));
    unreadable.delete(entry.id);
    this.#showDeleted();
    this.#part("#undo-delete").focus();
  }

  async #undoDelete() {
    await this.#undos.at(-1)?.();
    this.#undos.pop();
    this.#showDeleted();
  }

  #showDeleted() {
    this.#part("#game-deleted").hidden = this.#undos.length === 0;
    write(this.#part("#game-deleted span"), `${countOfGames(this.#undos.length)} deleted.`);
    this.#load();
  }

  get #views() {
    return this.#part("#games-views").querySelectorAll("button");
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#root, selector, HTMLElement);
  }
}
