"""What the benchmarks share: the real cases, playing a game, and reading the clock and memory."""

import json
import resource
import sys
from pathlib import Path
from time import perf_counter

from minescope import Position, analyse, player

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


def shared_positions(name):
    """The named positions of a shared case file; none when it is absent."""
    path = CASES / name
    cases = map(json.loads, path.read_text("utf-8").splitlines()) if path.exists() else []
    return {case["name"]: Position.parse(case["position"]) for case in cases}


def play(game, name, start="classic"):
    """Play to the end, yielding each position that the player is shown."""
    bot = player(name, game.seed, start)
    while game.status == "playing":
        position = game.position
        yield position
        for move in bot.moves(position):
            game.play(move.action, move.row, move.col)


def finished(game, name, start="classic"):
    for _ in play(game, name, start):
        pass
    return game


def forget():
    """Analysing another board drops the counts kept from the last one."""
    analyse(Position(1, 1, 0, "H"))


def fastest_ms(work, before=lambda: None):
    times = []
    for _ in range(7):
        before()
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return min(times) * 1000


def process_megabytes():
    """The most memory that this process has held."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
