"""No-guess dealing beside ms_toollib's `laymine_solvable`: median CPU time per board.

Run it on a compiled build: python benchmarks/no_guess.py
It fails when Expert is slower than the peer, or 30×16/130 takes over half a second.
"""

import sys
from functools import partial
from statistics import median

from measuring import cpu_ms
from ms_toollib import laymine_solvable

from minescope.board.level import EXPERT, Level
from minescope.dealing.no_guess import LOGICS, deal_no_guess

FIRST = (3, 3)
DENSE = Level(30, 16, 130)
DENSE_TARGET_MS = 500


def median_ms(deal, boards):
    deal(boards)  # Warm up.
    return median(cpu_ms(deal, seed) for seed in range(boards))


def ours(level, boards, hardest="any"):
    return median_ms(partial(deal_no_guess, level, first=FIRST, hardest=hardest), boards)


def peer(level, boards):
    width, height, mines = level
    return median_ms(lambda _: laymine_solvable(height, width, mines, *FIRST), boards)


def main():
    print(f"{'median ms':12}", *(f"{name:>10}" for name in (*LOGICS, "ms_toollib")))
    times = {}
    for level, boards, peer_boards in (
        (EXPERT, 300, 300),
        (DENSE, 100, 5),
        (Level(30, 16, 170), 30, 0),
    ):
        row = times[level] = {step: ours(level, boards, step) for step in LOGICS}
        if peer_boards:
            row["peer"] = peer(level, peer_boards)
        print(f"{level!s:12}", *(f"{ms:10.1f}" for ms in row.values()))
    if times[EXPERT]["any"] > times[EXPERT]["peer"] or times[DENSE]["any"] > DENSE_TARGET_MS:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
