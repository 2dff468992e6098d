"""Compare two settings of the best player on classic Expert, far more finely than plain games do.

The first plays a game in which every guess survives. Wherever the second would guess otherwise,
both guesses are played out over the same fresh layouts with the quick settings. A game's gain is
the sum of those differences, each weighed by the chance of getting that far.
"""

import argparse
import gc
from collections import Counter
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from minescope.board.level import HARD
from minescope.players.best import Settings, best_guess
from minescope.players.guess import ENDGAME, LOOKAHEAD
from minescope.players.value.network import Network
from minescope.solver.odds import Odds
from survivor import QUICK, Survivor

# Guesses by lookahead are told apart by the unknown cells that are left.
STAGES = (465, 400, 150, 0)


def settings_of(text: str) -> Settings:
    """Settings such as `depth=1,most_layouts=600,network=FILE`. The rest are the player's own."""
    chosen = Settings()
    for name, value in (setting.split("=") for setting in text.split(",")):
        setattr(chosen, name, Network(Path(value).read_text()) if name == "network" else int(value))
    return chosen


def played_out(game: Survivor, odds: Odds, cell: int) -> float:
    chance = 1.0
    while True:
        chance *= 1 - odds.chance[cell]
        game.guess(cell)
        if (following := game.next_guess()) is None:
            return chance
        odds, guess = following, best_guess(following, QUICK)
        if guess.kind == ENDGAME:
            return chance * guess.figure
        cell = guess.cell


def advantage(game: Survivor, odds: Odds, cell: int, rival: int, seeds: list[str]) -> float:
    return fmean(
        played_out(twin.branch(), odds, rival) - played_out(twin, odds, cell)
        for twin in map(game.redealt, seeds)
    )


def play(
    seed: int, first: Settings, second: Settings, rollouts: int, losses: Counter[str]
) -> float:
    game, reach, gain = Survivor(HARD, seed, 0), 1.0, 0.0
    while odds := game.next_guess():
        guess, unknown = best_guess(odds, first), odds.knowledge.unknown
        rival = best_guess(odds, second)
        if guess.kind == ENDGAME:
            losses[ENDGAME] += reach * (1 - guess.figure)
            break
        if rival.cell != guess.cell:
            seeds = [f"{seed} {unknown} {number}" for number in range(rollouts)]
            gain += reach * advantage(game, odds, guess.cell, rival.cell, seeds)
        stage = f", over {next(s for s in STAGES if unknown > s)} cells" * (guess.kind == LOOKAHEAD)
        losses[guess.kind + stage] += reach * odds.chance[guess.cell]
        reach *= 1 - odds.chance[guess.cell]
        game.guess(guess.cell)
    return gain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs=2, type=settings_of, help=settings_of.__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--rollouts", type=int, default=8)
    options = parser.parse_args()
    if options.settings[0].most_layouts > options.settings[1].most_layouts:
        parser.error("A searched endgame ends the game, so give the smaller search first.")
    gc.set_threshold(50_000)
    losses: Counter[str] = Counter()
    seeds = range(options.seed, options.seed + options.games)
    gains = [100 * play(seed, *options.settings, options.rollouts, losses) for seed in seeds]
    print(f"Gain: {fmean(gains):+.3f} ± {1.96 * stdev(gains) / sqrt(len(gains)):.3f} points")
    for kind, lost in losses.most_common():
        print(f"The first loses {lost / len(gains):6.2%} of games to: {kind}")


if __name__ == "__main__":
    main()
