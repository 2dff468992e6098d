// Everything that the player has, as one file of JSON lines, and merging such a file back in.

import { Refusal } from "../ask.js";
import { loadTally, mergeTally } from "../calls.js";
import { download } from "../files.js";
import { loadPlayed, mergePlayed } from "../play/boards-played.js";
import { loadSettings, mergeSettings } from "../play/settings.js";
import { mergeStatistics, statisticsByBrowser } from "../play/statistics.js";
import { passes } from "../storage.js";
import { result, transact } from "./database.js";
import { isSoundDrill } from "./drills.js";
import { isSoundEntry, isSoundStored, wholeGame } from "./library.js";

const FORMAT = "minescope-backup";
const VERSION = 1;

export async function exportEverything() {
  const ids = await transact("readonly", ({ entries }) => result(entries.getAllKeys()));
  const kept = { settings: loadSettings(), statistics: statisticsByBrowser(), tally: loadTally(), boards: loadPlayed() };
  // As blobs, which the browser can keep on disk.
  const lines = [new Blob([JSON.stringify({ format: FORMAT, version: VERSION, games: ids.length, ...kept }), "\n"])];
  for (const id of ids) {
    const game = await transact("readonly", (stores) => wholeGame(stores, String(id)));
    lines.push(new Blob([JSON.stringify(game), "\n"]));
  }
  download(`minescope-${new Date().toISOString().slice(0, 10)}.jsonl`, new Blob(lines));
}

/** @param {File} file */
export async function isBackup(file) {
  return (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);
}

/**
 * Merges the settings and figures, and then gives the games.
 * @param {File} file
 * @returns {AsyncGenerator<import("./library.js").Whole>} Throws at the end if any were damaged.
 */
export async function* restore(file) {
  const lines = linesOf(file);
  const head = parsed((await lines.next()).value ?? "");
  if (Number.isInteger(head?.version) && head.version !== VERSION) {
    throw new Refusal(`The export has version ${head.version}, and this minescope reads version ${VERSION}.`);
  }
  if (head?.version !== VERSION || !Number.isInteger(head.games)) throw new Refusal("The export is damaged: its first line cannot be read.");
  mergeSettings(head.settings);
  mergeStatistics(head.statistics);
  mergeTally(head.tally);
  mergePlayed(head.boards);
  let missing = head.games;
  for await (const line of lines) {
    const game = parsed(line);
    if (!passes(isSoundGame, game)) continue;
    missing -= 1;
    yield { entry: game.entry, stored: game.stored, drills: game.drills.filter(isSoundDrill) };
  }
  if (missing > 0) throw new Refusal(`The export is cut short or damaged: ${missing} of its games could not be read.`);
}

/** @param {import("./library.js").Whole} game */
function isSoundGame({ entry, stored, drills }) {
  if (!isSoundEntry(entry) || !isSoundStored(stored) || stored.id !== entry.id || !Array.isArray(drills)) return false;
  // The page makes text of these, which a list or an object may not allow.
  const shown = [entry.player, entry.fingerprint, entry.digest?.loss, ...stored.record.moves.flat()];
  return shown.every((value) => value === null || typeof value !== "object");
}

/** @param {string} line */
function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** @param {File} file It may be too large for one string. */
async function* linesOf(file) {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = piece.value.split(/[\r\n]/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}
