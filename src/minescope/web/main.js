import { listenForBoards } from "./analyse/paste-and-drop.js";
import { furnishDialogs } from "./frame.js";
import * as play from "./play/screen.js";
import { route } from "./router.js";
import { listenForShortcuts } from "./shortcuts.js";
import { reloadWhenOutdated } from "./storage.js";

reloadWhenOutdated();
listenForShortcuts();
listenForBoards();
furnishDialogs(document.querySelectorAll("main > dialog"));
// Play comes with the page, so that its board is drawn at once. Other screens use import().
route({
  play: async () => play,
  analyse: () => import("./analyse/screen.js"),
  games: () => import("./games/screen.js"),
  practise: () => import("./practise/screen.js"),
  review: () => import("./review/screen.js"),
});
