// The header and the list of chapters, which every guide page has.

import { element, find } from "../dom.js";

const SCREENS = { Play: "../#play", Analyse: "../#analyse", Games: "../#games", Practise: "../#practise", Learn: "index.html" };
const CHAPTERS = { "How to play": "index.html", Strategy: "strategy.html", "How it works": "how-it-works.html" };

const main = find(document, "main", HTMLElement);
const chapter = find(main, "h1", HTMLElement).textContent;
const icon = element("img", { src: "../icon.svg", alt: "", width: 22, height: 22 });
const brand = element("a", { className: "brand", href: "../" }, icon, "minescope");

main.before(element("header", { className: "site-header" }, brand, navigation("Main", SCREENS, "Learn")));
main.prepend(navigation("Guide", CHAPTERS, chapter));

/**
 * @param {string} ariaLabel
 * @param {Record<string, string>} addresses By name.
 * @param {string} current
 */
function navigation(ariaLabel, addresses, current) {
  const links = Object.entries(addresses).map(([name, href]) =>
    element("a", { href, ariaCurrent: name === current ? "page" : null }, name),
  );
  return element("nav", { ariaLabel }, ...links);
}
