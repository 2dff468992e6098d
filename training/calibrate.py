"""Check the estimates for the best player's guesses, on games in which every guess survives.

Such games show a bias far sooner than plain ones. A bias on every level calls for a change to the
correction in `players/prospects.py`, and the last column says by how much.
"""

import argparse
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from minescope.board.level import Level, parse_level
from minescope.players.best import best_guess
from minescope.players.guess import ENDGAME
from minescope.players.prospects import Prospects
from survivor import Survivor


class Guessed(NamedTuple):
    estimate: float
    result: float  # The product of the safeties from this guess on, which stands for a win.
    leverage: float  # What one more unit of the correction would add to the estimate.


def play(level: Level, seed: int, opening: bool) -> list[Guessed]:
    first = (3 if level.height > 10 else 2) * (level.width + 1) if opening else 0
    game, result = Survivor(level, seed, first, opening), 1.0
    guesses: list[tuple[float, float | None]] = []
    while odds := game.next_guess():
        guess = best_guess(odds)
        if guess.kind == ENDGAME:
            result = guess.figure
            break
        guesses.append((1 - odds.chance[guess.cell], Prospects(odds).estimated([guess.cell])))
        game.guess(guess.cell)
    made = []
    for safety, if_safe in reversed(guesses):
        result *= safety
        if if_safe is not None:
            leverage = safety * if_safe * (1 - if_safe) / level.mines
            made.append(Guessed(safety * if_safe, result, leverage))
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", type=parse_level)
    parser.add_argument("--opening", action="store_true")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--games", type=int, required=True)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    made = [each for seed in seeds for each in play(options.level, seed, options.opening)]
    made.sort(key=lambda each: each.estimate)
    gaps, count = [100 * (each.result - each.estimate) for each in made], len(made)
    tenths = [fmean(gaps[count * at // 10 : count * (at + 1) // 10]) for at in range(10)]
    change = fmean(gaps) / 100 / fmean(each.leverage for each in made)
    print(
        f"| {count:,} | {' '.join(f'{gap:+.1f}' for gap in tenths)} "
        f"| {pstdev(gaps) / sqrt(count / 10):.1f} | {change:+.1f} |"
    )


if __name__ == "__main__":
    main()
