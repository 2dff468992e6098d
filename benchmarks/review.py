"""CPU time to read and review each shared Expert replay, and Expert games by two players.

Run it on a compiled build: python benchmarks/review.py
It fails when any game takes over a second.
"""

import sys
from statistics import median

from measuring import CASES, cpu_ms, finished

from minescope import Game, read
from minescope.board.level import EXPERT
from minescope.board.record import Record, TimedMove
from minescope.coach.review import review

GAMES = 40
TARGET_MS = 1000


def played(name, seed):
    game = finished(Game(*EXPERT, seed), name)
    return Record(EXPERT, seed, moves=tuple(TimedMove(*move, 0) for move in game.moves))


def read_and_review(source):
    review(read(source) if isinstance(source, bytes) else source)


def main():
    groups = {
        "real replays": [path.read_bytes() for path in sorted(CASES.glob("replays/*expert*"))],
        # One player guesses badly and early; the other goes on to the endgames.
        "rules player": [played("rules", seed) for seed in range(GAMES)],
        "safest player": [played("safest", seed) for seed in range(GAMES)],
    }
    slowest = 0
    for name, games in groups.items():
        if times := [cpu_ms(read_and_review, game) for game in games]:
            spread = f"median {median(times):5.0f} ms  max {max(times):5.0f} ms"
            print(f"{name:14} {len(times):3} games  {spread}")
            slowest = max(slowest, *times)
    return slowest > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
