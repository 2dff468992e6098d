// Writing a draft out, with all that it assumes, as a link or a file.

import { ask, attempt } from "../ask.js";
import { find } from "../dom.js";
import { download } from "../files.js";
import { LinkBox } from "../link-box.js";
import { lacksTotal, questionOf, totalOf } from "./draft.js";

export class Sharing {
  #box;
  #link;
  #panel;

  /**
   * @param {HTMLElement} box
   * @param {import("../panel/solver-panel.js").SolverPanel} panel It is shown the same drafts.
   */
  constructor(box, panel) {
    this.#panel = panel;
    this.#box = box;
    this.#link = new LinkBox(find(box, ".link-box", HTMLElement));
  }

  /** @param {import("./draft.js").Draft} draft */
  show(draft) {
    /** @param {string} format */
    const written = async (format) => (await ask({ ask: "write", format, ...questionOf(draft) }, "moves")).text;
    this.#link.clear();
    this.#offer("share", true, () => this.#link.offer(written("share")));
    this.#offer("jsminesweeper", totalOf(draft) !== null, () => this.#link.offer(written("jsminesweeper")));
    this.#offer("mine", true, async () => download("position.mine", await written("mine")));
    this.#offer("svg", !lacksTotal(draft), async () => {
      const reply = await this.#panel.ask({ ask: "write", format: "svg" });
      if (reply) download("position.svg", reply.text);
    });
  }

  /**
   * @param {string} name
   * @param {boolean} possible
   * @param {() => Promise<void>} action
   */
  #offer(name, possible, action) {
    const button = find(this.#box, `[name=${name}]`, HTMLButtonElement);
    button.disabled = !possible;
    button.onclick = () => attempt(action);
  }
}
