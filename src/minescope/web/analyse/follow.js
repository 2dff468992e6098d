// Follows a game in another window. The browser shares its frames, and Python says what is new.

import { ask, attempt } from "../ask.js";
import { element, find, write } from "../dom.js";
import { closeDialogs } from "../frame.js";
import { showProgress } from "../notices.js";
import { randomSeed } from "../record.js";
import { cellsWhere, draftOf, markAt, painted } from "./draft.js";
import { withPicture } from "./picture.js";
import { canvasOf, pixelsOf } from "./pixels.js";

/**
 * @import { Draft, OnEdit } from "./draft.js"
 * @import { Pixels } from "../engine/lane.js"
 */

const FRAME_MS = 100; // At least this long lies between two looks at the window.
// A browser takes these as wishes. A pointer that is not drawn hides no cell.
const SHARING = { video: { displaySurface: "window", frameRate: 10, cursor: "never" }, selfBrowserSurface: "exclude" };
const SAYS = {
  starting: "Looking for a board in the window…",
  none: "No board is in sight in the window yet.",
  following: "Following the window.",
  newGame: "Following a new game.",
  won: "Following the window. That game is won.",
  lost: "The board is out of sight. This is the last position seen.",
  ended: "Sharing has ended.",
};

export class Follow {
  #root;
  #onEdit;
  #onMove;
  /** @type {MediaStream | undefined} */
  #stream;
  /** @type {Draft | undefined} */
  #draft;

  /**
   * @param {HTMLElement} root
   * @param {OnEdit} onEdit
   * @param {() => void} onMove Called before each position that is read.
   */
  constructor(root, onEdit, onMove) {
    this.#root = root;
    this.#onEdit = onEdit;
    this.#onMove = onMove;
    const start = find(root, "[name=follow]", HTMLButtonElement);
    start.hidden = !navigator.mediaDevices?.getDisplayMedia;
    start.onclick = () => attempt(() => this.#start());
    find(root, "[name=unfollow]", HTMLButtonElement).onclick = () => this.stop();
  }

  /** @param {Draft} draft */
  show(draft) {
    if (!this.#stream && draft !== this.#draft) this.#say("");
    this.#draft = draft;
  }

  stop() {
    if (!this.#stream) return;
    for (const track of this.#stream.getTracks()) track.stop();
    this.#stream = undefined;
    this.#say(SAYS.ended);
  }

  async #start() {
    const stream = await navigator.mediaDevices.getDisplayMedia(SHARING).catch((cause) => {
      throw new Error("No window was shared. It was cancelled, or this browser or system does not allow it.", { cause });
    });
    this.stop();
    closeDialogs();
    this.#stream = stream;
    stream.getVideoTracks()[0].onended = () => stream === this.#stream && this.stop();
    this.#say(SAYS.starting);
    try {
      await this.#watch(stream);
    } finally {
      showProgress({ fraction: 1, label: "" });
      if (stream === this.#stream) this.stop();
    }
  }

  /** @param {MediaStream} stream */
  async #watch(stream) {
    const video = element("video", { srcObject: stream, muted: true, playsInline: true });
    await video.play();
    const canvas = element("canvas");
    const request = { ask: "frame", stream: randomSeed(), number: 0 };
    /** @type {Pixels | undefined} The last frame, unless Python wants to see it again. */
    let settled;
    /** @type {Draft | undefined} The last position, as it was read. */
    let read;
    let inSight = SAYS.following;
    for (let due; stream === this.#stream; await due) {
      due = new Promise((resume) => setTimeout(resume, FRAME_MS));
      if (!video.videoWidth) continue;
      const frame = pixelsOf(canvasOf(video, video.videoWidth, video.videoHeight, canvas));
      if (settled && areSame(settled, frame.pixels)) continue;
      const { change, reading } = (await ask({ ...request, ...frame }, "following")) ?? {};
      const next = reading && draftOf(await withPicture(reading, canvas));
      if (stream !== this.#stream) return;
      if (request.number++ === 0) showProgress({ fraction: 1, label: "" });
      settled = change === "skip" ? undefined : frame.pixels;
      const isNew = change === "new game";
      if (next) inSight = reading.ending === "won" ? SAYS.won : isNew && read ? SAYS.newGame : SAYS.following;
      if (change !== "skip") this.#say(change !== "out of sight" ? inSight : read ? SAYS.lost : SAYS.none);
      if (!next) continue;
      const edited = read && this.#draft ? withPlayersEdits(next, read, this.#draft, isNew) : next;
      this.#onMove();
      this.#onEdit(() => edited, stream);
      // An edit that changes nothing is dropped, and its picture with it.
      read = { ...next, picture: this.#draft?.picture };
    }
  }

  /** @param {string} status */
  #say(status) {
    write(find(this.#root, ".following p", HTMLElement), status);
    find(this.#root, "[name=unfollow]", HTMLElement).hidden = !this.#stream;
    this.#root.classList.toggle("out-of-sight", status === SAYS.lost);
  }
}

/**
 * What the player has said of a board holds for its next position: the total, the edges, and
 * within one game the cells that they corrected or accepted.
 * @param {Draft} next As it was read.
 * @param {Draft} last As it was read.
 * @param {Draft} shown The last, with the player's edits.
 * @param {boolean} isNewGame
 * @returns {Draft}
 */
function withPlayersEdits(next, last, shown, isNewGame) {
  if (shown.picture !== last.picture || shown.width !== next.width || shown.height !== next.height) return next;
  let draft = { ...next, ignoreFlags: shown.ignoreFlags };
  if (isNewGame && next.mines !== null && next.density === null) return draft;
  if (!isNewGame) {
    const [was, is] = [last, shown].map(({ doubtful }) => new Set(doubtful.map(([row, col]) => row * next.width + col)));
    const settled = (/** @type {number} */ at) => shown.marks[at] !== last.marks[at] || (was.has(at) && !is.has(at));
    for (const cell of cellsWhere(next, (at) => settled(at) && next.marks[at] === last.marks[at])) {
      draft = painted(draft, [cell], markAt(shown, cell));
    }
  }
  const { mines, density, openEdges } = shown;
  if (density !== last.density || `${openEdges}` !== `${last.openEdges}`) draft = { ...draft, density, openEdges };
  const isTold = mines !== null && (draft.mines === null || (!shown.fromCounter && mines !== last.mines));
  return isTold && mines !== draft.mines ? { ...draft, mines, fromCounter: false } : draft;
}

/**
 * @param {Pixels} one
 * @param {Pixels} other
 */
function areSame(one, other) {
  const [these, those] = [one, other].map(({ buffer }) => new Uint32Array(buffer));
  let at = 0;
  while (at < these.length && these[at] === those[at]) at++;
  return at === these.length && at === those.length;
}
