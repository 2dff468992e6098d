"""What the benchmarks share: the real cases, playing a game, and reading the clock and memory."""

import json
import resource
import sys
from pathlib import Path
from time import process_time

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


def cpu_ms(work, *arguments):
    began = process_time()
    work(*arguments)
    return 1000 * (process_time() - began)


def process_megabytes(usage=None):
    """The most memory that a process has held: this one, unless another's `usage` is given."""
    peak = (usage or resource.getrusage(resource.RUSAGE_SELF)).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
