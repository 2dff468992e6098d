// Brings files into the library one at a time, with progress, Cancel and a list of those that failed.

import { Refusal, ask } from "../ask.js";
import { element, find } from "../dom.js";
import { Outage } from "../engine/lane.js";
import { base64Of, checkedFile } from "../files.js";
import { messageOf, warn } from "../notices.js";
import { TaskQueue } from "../task-queue.js";
import { isBackup, restore } from "./backup.js";
import { StorageFault } from "./database.js";
import { addGame, entryFor } from "./library.js";

/** @typedef {(File | FileSystemEntry)[]} Sources */

export class Importer {
  #box;
  #queue = new TaskQueue();
  #cancelled = false;
  #onDone;

  /**
   * @param {HTMLElement} box
   * @param {() => void} onDone
   */
  constructor(box, onDone) {
    this.#box = box;
    this.#onDone = onDone;
    find(box, "button", HTMLButtonElement).onclick = () => {
      this.#cancelled = true;
      this.#queue.dropWaiting();
    };
  }

  putAwayReport() {
    this.#box.hidden ||= find(this.#box, ".running", HTMLElement).hidden;
  }

  /** @param {Sources} sources */
  add(sources) {
    this.#queue.add(async () => {
      const running = find(this.#box, ".running", HTMLElement);
      this.#cancelled = this.#box.hidden = running.hidden = false;
      await this.#run(sources).catch(warn);
      running.hidden = true;
      this.#onDone();
    });
  }

  /** @param {Sources} sources */
  async #run(sources) {
    const [bar, failures] = [find(this.#box, "progress", HTMLProgressElement), find(this.#box, "ul", HTMLElement)];
    const counts = { added: 0, known: 0 };
    /** @param {string} verb */
    const tell = (verb) => {
      const known = counts.known ? `, ${counts.known} already here` : "";
      const failed = failures.childElementCount ? `, ${failures.childElementCount} not read` : "";
      find(this.#box, "p", HTMLElement).textContent = `${verb}: ${counts.added} new${known}${failed}.`;
    };
    failures.replaceChildren();
    bar.removeAttribute("value");
    tell("Importing");
    const files = await filesIn(sources);
    bar.max = files.length;
    try {
      for (const [done, source] of files.entries()) {
        if (this.#cancelled) break;
        bar.value = done;
        try {
          for await (const game of gamesIn(source)) {
            counts[(await addGame(game)) ? "added" : "known"] += 1;
            tell("Importing");
            if (this.#cancelled) break;
          }
        } catch (fault) {
          // These would befall every later file too.
          if (fault instanceof StorageFault || fault instanceof Outage) throw fault;
          failures.append(element("li", {}, element("b", {}, source.name), `: ${messageOf(fault)}`));
        }
      }
    } catch (fault) {
      this.#cancelled = true;
      throw fault;
    } finally {
      tell(this.#cancelled ? "Import stopped" : "Imported");
    }
  }
}

/** @param {File} file */
export async function importFile(file) {
  try {
    for await (const game of gamesIn(file)) await addGame(game);
  } catch (fault) {
    // Review has had its say on the file, and on an engine that is out of reach.
    if (fault instanceof StorageFault) throw fault;
  }
}

/**
 * @param {File | FileSystemFileEntry} source
 * @returns {AsyncGenerator<import("./library.js").Whole>}
 */
async function* gamesIn(source) {
  /** @type {File} */
  const file = source instanceof File ? source : await new Promise((resolve, reject) => source.file(resolve, reject));
  if (await isBackup(file)) return yield* restore(file);
  const { games } = await ask({ ask: "import", content: await base64Of(checkedFile(file)) }, "background");
  for (const { record, status, fingerprint } of games) {
    if (record.moves.length === 0) throw new Refusal("It holds no moves.");
    const id = `${fingerprint}-${record.moves.at(-1)[3]}`;
    yield { entry: { ...entryFor(id, record, status, "imported"), fingerprint }, stored: { id, record }, drills: [] };
  }
}

/**
 * @param {Sources} sources
 * @returns {Promise<(File | FileSystemFileEntry)[]>} Those in folders too, but for hidden ones.
 */
async function filesIn(sources) {
  const files = [];
  for (const source of sources.filter(({ name }) => !name.startsWith("."))) {
    if (source instanceof File || source.isFile) {
      files.push([/** @type {File | FileSystemFileEntry} */ (source)]);
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (source).createReader();
    /** @returns {Promise<FileSystemEntry[]>} A folder is listed some entries at a time. */
    const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await more(); batch.length > 0; batch = await more()) files.push(await filesIn(batch));
  }
  return files.flat();
}
