// Hands the player a link: on the clipboard if the browser allows it, and in a box either way.

import { element } from "./dom.js";

const LOCAL_HOSTS = ["127.0.0.1", "localhost", "[::1]"];
const ONLY_HERE =
  " It opens only on this computer, while minescope runs. Anyone else can paste it into their own minescope.";

export class LinkBox {
  #field = document.createElement("input");
  #message = element("p", { className: "aside", ariaLive: "polite" });

  /** @param {HTMLElement} box */
  constructor(box) {
    Object.assign(this.#field, { readOnly: true, hidden: true, ariaLabel: "Link" });
    box.append(this.#field, this.#message);
  }

  /**
   * Call it in the click, without waiting for the link: WebKit refuses to copy at any later time.
   * @param {Promise<string>} link One of our own is a fragment, to follow this page's address.
   */
  async offer(link) {
    const address = link.then((text) => new URL(text, location.origin + location.pathname));
    const copied = copy(address);
    const { href, hostname } = await address;
    this.#field.value = href;
    this.#field.hidden = false;
    let message = "The link has been copied.";
    if (!(await copied)) {
      this.#field.select();
      message = "Copy the link from this box.";
    }
    this.#message.textContent = message + (LOCAL_HOSTS.includes(hostname) ? ONLY_HERE : "");
  }

  clear() {
    this.#field.hidden = true;
    this.#message.textContent = "";
  }
}

/** @param {Promise<URL>} address */
async function copy(address) {
  const type = "text/plain";
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: address.then(({ href }) => new Blob([href], { type })) })]);
    return true;
  } catch {
    return false; // Plain HTTP has no clipboard, and a browser may refuse the use of it.
  }
}
