// A button can open a dialog or scroll the page. The second half of a double tap or a double click
// on it must not press whatever has taken its place.

const DOUBLE_MS = 500;
const DOUBLE_PX = 24;

export function ignoreStrayDoubleTaps() {
  /** @type {{button: Element, click: MouseEvent} | null} The latest click, if it was on a button. */
  let first = null;
  let doubled = false;

  /** @param {MouseEvent} event */
  function follows({ timeStamp, x, y }) {
    if (!first) return false;
    const { click } = first;
    return timeStamp - click.timeStamp < DOUBLE_MS && Math.hypot(x - click.x, y - click.y) < DOUBLE_PX;
  }

  /** @param {Element} target */
  function isStray(target) {
    if (!first || !doubled) return false;
    const { button, click } = first;
    return !button.contains(target) && !button.contains(document.elementFromPoint(click.x, click.y));
  }

  /** @param {MouseEvent} event */
  function sift(event) {
    const { type, target, detail } = event;
    // A click that counts none in `detail` comes from the keyboard or a screen reader.
    if (!(target instanceof Element) || (type === "click" && detail === 0)) return;
    if (type === "pointerdown") doubled = follows(event);
    if (isStray(target)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === "click") {
      const button = target.closest("button");
      first = button && { button, click: event };
      doubled = false;
    }
  }

  addEventListener("pointerdown", sift, true);
  addEventListener("click", sift, true);
}
