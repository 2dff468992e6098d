import { listenForBoards } from "./analyse/paste-and-drop.js";
import { ignoreStrayDoubleTaps } from "./double-tap.js";
import { warn } from "./notices.js";
import * as play from "./play/screen.js";
import { route } from "./router.js";
import { listenForShortcuts } from "./shortcuts.js";
import { reloadWhenOutdated } from "./storage.js";

reloadWhenOutdated();
ignoreStrayDoubleTaps();
listenForShortcuts();
listenForBoards();
// Play comes with the page, so that its board is drawn at once. Other screens use import().
route({
  play: async () => play,
  analyse: () => import("./analyse/screen.js"),
  practise: () => import("./practise/screen.js"),
  review: () => import("./review/screen.js"),
}).catch(warn);
