// Writing a draft out, as a link or a file.

import { ask } from "../ask.js";
import { find } from "../dom.js";
import { download } from "../files.js";
import { warn } from "../notices.js";
import { lacksTotal, askedPosition, textOf, totalOf } from "./draft.js";

/** @import { Draft } from "./draft.js" */

export class Sharing {
  #card;
  #link;
  #status;
  #panel;

  /**
   * @param {HTMLElement} card
   * @param {import("../panel/solver-panel.js").SolverPanel} panel It is shown the same drafts.
   */
  constructor(card, panel) {
    this.#panel = panel;
    this.#card = card;
    this.#link = find(card, "[name=link]", HTMLInputElement);
    this.#status = find(card, "[role=status]", HTMLElement);
  }

  /** @param {Draft} draft */
  show(draft) {
    this.#link.hidden = true;
    this.#status.textContent = "";
    this.#offer("share", true, () => this.#copyLink(draft, "share"));
    this.#offer("jsminesweeper", totalOf(draft) !== null, () => this.#copyLink(draft, "jsminesweeper"));
    this.#offer("mine", true, async () => download("position.mine", textOf(draft)));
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
    const button = find(this.#card, `[name=${name}]`, HTMLButtonElement);
    button.disabled = !possible;
    button.onclick = () => action().catch(warn);
  }

  /**
   * @param {Draft} draft
   * @param {string} format
   */
  async #copyLink(draft, format) {
    const { text } = await ask({ ask: "write", format, ...askedPosition(draft), ignoreFlags: false }, "moves");
    // Our own link is a fragment, to follow this page's address.
    this.#link.value = new URL(text, location.origin + location.pathname).href;
    this.#link.hidden = false;
    try {
      await navigator.clipboard.writeText(this.#link.value);
      this.#status.textContent = "The link has been copied.";
    } catch {
      // Plain HTTP has no clipboard, and a browser may refuse the use of it.
      this.#link.select();
      this.#status.textContent = "Copy the link from this box.";
    }
  }
}
