"""The static site in Chromium: start-up, and how soon a click on Expert shows, then its odds.

CHROMIUM=$(which chromium) python benchmarks/page.py [BASELINE]

BASELINE is the folder of a site that another release wrote. The two then take turns at the same
clicks, so that whatever else the machine is doing falls on both alike. It fails when a warm start
takes over 3 s, when an opened cell takes over 20 ms at the 95th percentile, or when the
probabilities take more than two thirds of the baseline's time.
"""

import sys
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from browsing import chromium, file_host, static_site

from minescope import Game, analyse
from minescope.board.level import EXPERT
from minescope.players.advice import advise

START_TARGET_MS = 3000
CELL_TARGET_MS = 20
ODDS_TARGET_SHARE = 2 / 3
STARTS = 5
CLICKS = 200
FIRST_SEED = 7_000
# How long the button is held: by a quick player, whom the targets are for, and by a script.
PRESSES_MS = (60, 0)
PACE_MS = 200

# A click shows with the first frame after a cell opens, and its probabilities with the first frame
# after the last label changes. Both count from the release of the button.
STOPWATCH = """
const afterFrame = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
window.playable = new Promise((resolve) => {
    window.Worker = class extends Worker {
        constructor(...options) {
            super(...options);
            this.addEventListener("message", ({ data }) => {
                if (data.startsWith?.('{"ticket')) afterFrame(resolve);
            });
        }
    };
});
addEventListener("pointerup", ({ timeStamp, target }) => {
    window.watcher?.disconnect();
    if (!target.matches("[role=gridcell]")) return;
    const times = (window.times = []);
    window.watcher = new MutationObserver(() => afterFrame((now) => times.push(now - timeStamp)));
    watcher.observe(target.closest("[role=grid]"), { subtree: true, characterData: true });
}, true);
localStorage["minescope.settings"] = JSON.stringify({ version: 1, value: { overlay: true } });
"""
CENTRE = """(index) => {
    const cells = document.querySelectorAll("#play-screen [role=gridcell]");
    const box = cells[index].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def start_ms(page, address):
    """From navigation until the engine has answered its first request."""
    page.goto(address)
    playable = page.evaluate("playable")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(1000)
    return playable


def games():
    """Seeds, each with the cells that a good player opens, short of the click that ends it."""
    for seed in count(FIRST_SEED):
        game, cells = Game(*EXPERT, seed), []
        while game.status == "playing":
            cells.append(advise(analyse(game.position)).cell)
            game.play("open", *cells[-1])
        yield seed, cells[:-1][: CLICKS // 4]


def deal(page, seed):
    page.locator("#level, #custom-level").click()
    for label, value in zip(["Width", "Height", "Mines", "Seed"], [*EXPERT, seed], strict=True):
        page.get_by_role("spinbutton", name=label).fill(str(value))
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("dialog").wait_for(state="hidden")


def click_ms(page, press_ms, row, col):
    """Until the cell is on screen, and until the probabilities are."""
    page.mouse.click(*page.evaluate(CENTRE, row * EXPERT.width + col), delay=press_ms)
    page.wait_for_timeout(PACE_MS)
    times = page.wait_for_function("() => times.length > 0 && times").json_value()
    return times[0], times[-1]


def play(pages, press_ms):
    clicks, boards = {name: [] for name in pages}, games()
    while (wanted := CLICKS - len(clicks["now"])) > 0:
        seed, cells = next(boards)
        for page in pages.values():
            deal(page, seed)
        for cell in cells[:wanted]:
            for name, page in pages.items():
                clicks[name].append(click_ms(page, press_ms, *cell))
    return clicks


def report(clicks, press_ms):
    """Prints the times, and returns whether a target is missed."""
    cell, odds = (
        {name: summary([each[at] for each in clicks[name]]) for name in clicks} for at in (0, 1)
    )
    print(f"{CLICKS} presses of {press_ms} ms, median and 95th percentile:")
    for name in clicks:
        figures = "the cell in {:.1f} and {:.1f} ms, the probabilities in {:.1f} and {:.1f} ms"
        print(f"  {name}:", figures.format(*cell[name], *odds[name]))
    too_slow = "baseline" in odds and odds["now"][0] > ODDS_TARGET_SHARE * odds["baseline"][0]
    return too_slow or cell["now"][1] > CELL_TARGET_MS


def summary(times):
    return median(times), quantiles(times, n=20)[-1]


def main(baseline=None):
    with static_site() as ours, ExitStack() as hosts, chromium() as browser:
        sites = {"now": ours} | ({"baseline": Path(baseline)} if baseline else {})
        pages, warm = {}, {}
        for name, site in sites.items():
            address = hosts.enter_context(file_host(site))
            pages[name] = browser.new_page(viewport={"width": 1440, "height": 900})
            pages[name].add_init_script(STOPWATCH)
            cold = start_ms(pages[name], address)
            warm[name] = median(start_ms(pages[name], address) for _ in range(STARTS))
            size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) / 1e6
            print(f"{name}: {size:.1f} MB, playable in {cold:.0f} ms, or {warm[name]:.0f} ms warm")
        missed = [report(play(pages, press_ms), press_ms) for press_ms in PRESSES_MS]
    return warm["now"] > START_TARGET_MS or missed[0]


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
