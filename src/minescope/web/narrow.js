// Where styles/screen.css drops the side of a screen below its stage.
const NARROW = matchMedia("(width < 62rem)");

/**
 * Keeps a part of the side by the board on a narrow screen, so that both are in sight.
 * @param {Element} part
 * @param {Element} anchor What it then follows.
 */
export function moveWhenNarrow(part, anchor) {
  const home = new Comment();
  part.before(home);
  const place = () => (NARROW.matches ? anchor : home).after(part);
  NARROW.addEventListener("change", place);
  place();
}

/**
 * Scrolls to an answer that would lie below the fold. A wide screen leaves room for it, and there
 * a scroll could bring the board under a pointer that rests on a button.
 * @param {Element} part
 */
export function revealWhenNarrow(part) {
  if (NARROW.matches) part.scrollIntoView({ block: "nearest" });
}
