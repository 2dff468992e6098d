"""Compare first clicks on Expert with an opening, each against the first one given.

Every guess survives, and all the clicks get nearly the same mines. A game stops at its first guess
after the start is behind it, where the network values it. Most games have met again by then.
"""

import argparse
import gc
from math import sqrt
from statistics import fmean, stdev

from minescope.board.level import EXPERT
from minescope.players.best import best_guess
from minescope.players.value.network import NETWORK
from survivor import QUICK, Survivor

UNDER_WAY = 400  # Unknown cells.
REPORT_EVERY = 2000


def play(seed: int, first: int) -> float:
    game, chance = Survivor(EXPERT, seed, first, opening=True, alike=True), 1.0
    while odds := game.next_guess():
        if odds.knowledge.unknown < UNDER_WAY:
            return chance * NETWORK.value_of(odds)
        cell = best_guess(odds, QUICK).cell
        chance *= 1 - odds.chance[cell]
        game.guess(cell)
    return chance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", nargs="+", help="Each as ROW,COL, counted from 0.")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--games", type=int, required=True)
    options = parser.parse_args()
    gc.set_threshold(50_000)
    places = [[int(part) for part in cell.split(",")] for cell in options.cells]
    gains: dict[str, list[float]] = {cell: [] for cell in options.cells[1:]}
    for games, seed in enumerate(range(options.seed, options.seed + options.games), 1):
        first, *others = (play(seed, row * EXPERT.width + col) for row, col in places)
        for own, chance in zip(gains.values(), others, strict=True):
            own.append(100 * (chance - first))
        if games % REPORT_EVERY == 0 or games == options.games:
            for cell, own in gains.items():
                margin = 1.96 * stdev(own) / sqrt(games)
                print(f"{games:,} games, {cell}: {fmean(own):+.2f} ± {margin:.2f}", flush=True)


if __name__ == "__main__":
    main()
