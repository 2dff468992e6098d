"""Frames a second while Review plays an Expert game in Chromium, with no graphics card.

python benchmarks/playback.py [REPLAY]

Without a replay, the efficient player's game is used, at four clicks a second and with the pointer
moving every 8 ms. It fails under 58 frames a second, or when the page's own work would not fit in
a frame. Other programs at work lower the first figure, but hardly raise the second.
"""

import sys
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path

from browsing import chromium, local_server
from measuring import finished

from minescope import Game, read
from minescope.board.history import events_for
from minescope.board.level import EXPERT
from minescope.board.mouse import Mouse, pack
from minescope.board.record import Record, TimedMove
from minescope.formats.record_json import to_json

TARGET_FPS = 58
FRAME_MS = 1000 / 60
CLICK_MS = 250
SAMPLE_MS = 8
WATCHED_MS = 6000
WINDOWS = [(1366, 650), (360, 640)]

OPEN = "async (record) => (await import('./router.js')).go('review', { record })"
FRAME_TIMES = """(ms) => new Promise((resolve) => {
    const times = [];
    const note = (now) => {
        times.push(now);
        if (now - times[0] < ms) requestAnimationFrame(note);
        else resolve(times);
    };
    requestAnimationFrame(note);
})"""


def won_game():
    games = (finished(Game(*EXPERT, seed), "efficient") for seed in count(9_000))
    game = next(game for game in games if game.status == "won")
    moves = tuple(TimedMove(*move, at * CLICK_MS) for at, move in enumerate(game.moves))
    record = Record(EXPERT, game.seed, moves=moves)
    return replace(record, mouse=Mouse(pack(with_motion(list(events_for(record))))))


def with_motion(events):
    yield events[0]
    for (began, _, x, y), (ended, kind, to_x, to_y) in pairwise(events):
        for ms in range(began + SAMPLE_MS, ended, SAMPLE_MS):
            share = (ms - began) / (ended - began)
            yield ms, "mv", round(x + (to_x - x) * share), round(y + (to_y - y) * share)
        yield ended, kind, to_x, to_y


def watch(page, speed):
    """Frames a second, the share that came late, and the main thread's CPU time in each."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def cpu_ms():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000 * each["value"] for each in metrics if each["name"] == "ThreadTime")

    page.get_by_label("Speed").select_option(str(speed))
    page.get_by_role("slider", name="Time").fill("5000")
    before = cpu_ms()
    gaps = [now - then for then, now in pairwise(page.evaluate(FRAME_TIMES, WATCHED_MS))]
    late = sum(gap > 1.5 * FRAME_MS for gap in gaps) / len(gaps)
    return 1000 * len(gaps) / sum(gaps), late, (cpu_ms() - before) / len(gaps)


def main(replay=None):
    record = read(Path(replay)) if replay else won_game()
    missed = False
    with local_server() as server, chromium() as browser:
        for width, height in WINDOWS:
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(server.address)
            page.evaluate(OPEN, to_json(record))
            page.get_by_role("button", name="Watch in real time").click()
            for speed in (1, 4):
                fps, late, cpu_ms = watch(page, speed)
                print(
                    f"{width}×{height} at {speed}×: {fps:.1f} frames a second, {late:.1%} late, "
                    f"{cpu_ms:.1f} ms of the main thread's CPU in each"
                )
                missed |= fps < TARGET_FPS or cpu_ms > FRAME_MS
            page.close()
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
