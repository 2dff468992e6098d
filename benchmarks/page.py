"""The static site in Chromium: start-up, and the time from a click on Expert to its probabilities.

python benchmarks/page.py
It fails when a warm start takes over 3 s, or a click over 50 ms at the 95th percentile.
"""

import sys
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from minescope.site.write import write_site

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from chromium import launch
from hosts import file_host

START_TARGET_MS = 3000
CLICK_TARGET_MS = 50
STARTS = 5
CLICKS = 200
PACE_MS = 150  # A quick player, who does not wait for the advice.

# `shown(key)` resolves with the time at which the next reply that begins with `key` is on screen.
STOPWATCH = """
const replies = new EventTarget();
window.Worker = class extends Worker {
    constructor(...options) {
        super(...options);
        this.addEventListener("message", ({ data }) => {
            if (typeof data !== "string") return;
            const key = /"status":"(won|lost)"/.test(data) ? "end" : data.split('"', 2)[1];
            replies.dispatchEvent(new Event(key));
        });
    }
};
const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
window.shown = (key) => new Promise((resolve) => {
    const note = () => afterFrame(() => resolve(performance.now()));
    replies.addEventListener(key, note, { once: true });
});
window.playable = shown("ticket");
addEventListener("pointerup", ({ timeStamp }) => {
    const overlay = shown("overlay").then((time) => time - timeStamp);
    window.wait = Promise.race([overlay, shown("end").then(() => null)]);
}, true);
"""
SAFEST_CELL = """() => {
    const step = (cell) => cell.className.match(/risk-([0-9]+)/)?.[1] ?? 0;
    const risk = (cell) => cell.matches(".tone-safe") ? -1 : step(cell);
    const cells = [...document.querySelectorAll(".covered")];
    const box = cells.sort((a, b) => risk(a) - risk(b))[0].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def start_ms(page, address):
    """From navigation until the engine has answered its first request."""
    page.goto(address)
    playable = page.evaluate("playable")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(1000)
    return playable


def deal(page, seed):
    page.get_by_role("button", name="Custom").click()
    for label, value in {"Width": 30, "Height": 16, "Mines": 99, "Seed": seed}.items():
        page.get_by_role("spinbutton", name=label).fill(str(value))
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("dialog").wait_for(state="hidden")


def click_times(page):
    """Plays game after game. A click that ends one has no probabilities to wait for."""
    page.get_by_role("gridcell").first.click()
    page.get_by_role("button", name="Show mine probabilities").click()
    for seed in count(1):
        deal(page, seed)
        while True:
            page.wait_for_timeout(PACE_MS)
            page.mouse.click(*page.evaluate(SAFEST_CELL))
            if (ms := page.evaluate("wait")) is None:
                break
            yield ms


def main():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        write_site(site)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        page = launch(playwright).new_page(viewport={"width": 1440, "height": 900})
        page.add_init_script(STOPWATCH)
        with file_host(site) as address:
            cold = start_ms(page, address)
            warm = median(start_ms(page, address) for _ in range(STARTS))
            clicks = list(islice(click_times(page), CLICKS))
    slow = quantiles(clicks, n=20)[-1]
    print(f"Site: {size / 1e6:.1f} MB")
    print(f"Playable: {cold:.0f} ms on a first visit, {warm:.0f} ms warm (median of {STARTS})")
    print(
        f"Click to probabilities on screen, {len(clicks)} clicks: median {median(clicks):.0f} ms, "
        f"95th percentile {slow:.0f} ms, slowest {max(clicks):.0f} ms"
    )
    return warm > START_TARGET_MS or slow > CLICK_TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
