import { listenForBoards } from "./analyse/intake.js";
import { warn } from "./notices.js";
import * as play from "./play/screen.js";
import { route } from "./router.js";
import { listenForShortcuts } from "./shortcuts.js";

listenForShortcuts();
listenForBoards();
// Play comes with the page, so that its board is drawn at once. Other screens use import().
route({
  play: async () => play,
  analyse: () => import("./analyse/screen.js"),
  practise: () => import("./practise/screen.js"),
  review: () => import("./review/screen.js"),
}).catch(warn);
