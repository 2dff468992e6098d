"""Compare two settings of the best player on Expert, far more finely than plain games do.

The second plays a game. Wherever the first would guess otherwise, both guesses are played out over
the same fresh layouts, in games where every guess survives. A game's gain is the sum of those
differences. Its mean is the gap between the two win rates if the first settings do the playing out.
By default the quick ones stand in for them, at a fifth of the cost.
"""

import argparse
import gc
from collections import defaultdict
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from minescope.board.level import EXPERT
from minescope.players.best import HIGH, Settings, best_guess
from minescope.players.guess import ENDGAME
from minescope.players.value.network import Network
from rollouts import Rollouts
from survivor import QUICK, Survivor

# The gain is also given by stage: for guesses with more unknown cells left than each of these.
STAGES = (465, 400, 150, 0)
REPORT_EVERY = 100


def settings_of(text: str) -> Settings:
    """`normal`, `high`, or changes to the normal settings, such as `depth=1,network=FILE`."""
    if text in ("normal", "high"):
        return HIGH if text == "high" else Settings()
    chosen = Settings()
    for name, value in (setting.split("=") for setting in text.split(",")):
        setattr(chosen, name, Network(Path(value).read_text()) if name == "network" else int(value))
    return chosen


def play(
    seed: int,
    first: Settings,
    second: Settings,
    rollouts: int,
    opening: bool = False,
    finisher: Settings = QUICK,
) -> dict[int, float]:
    """The second's gain in one game, by stage."""
    game = Survivor(EXPERT, seed, 3 * EXPERT.width + 3 if opening else 0, opening)
    luck, gains = Random(f"luck {seed}"), defaultdict[int, float](float)
    while odds := game.next_guess():
        if (guess := best_guess(odds, first)).kind == ENDGAME:
            break
        rival, unknown = best_guess(odds, second).cell, odds.knowledge.unknown
        if rival != guess.cell:
            trials = Rollouts(game, odds, finisher)
            results = [
                trials.results([guess.cell, rival], f"{seed} {unknown} {number}")
                for number in range(rollouts)
            ]
            stage = next(stage for stage in STAGES if unknown > stage)
            gains[stage] += fmean(each[rival] - each[guess.cell] for each in results)
        if luck.random() < odds.chance[rival]:
            break
        game.guess(rival)
    return dict(gains)


def points(gains: list[float]) -> str:
    return f"{100 * fmean(gains):+.3f} ± {196 * stdev(gains) / sqrt(len(gains)):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs=2, type=settings_of, help=settings_of.__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--rollouts", type=int, default=8, help="For each guess that differs.")
    parser.add_argument("--opening", action="store_true", help="Start with an opening.")
    parser.add_argument("--exact", action="store_true", help="Play out with the first settings.")
    options = parser.parse_args()
    first, second = options.settings
    if first.most_layouts > second.most_layouts:
        parser.error("A searched endgame ends the game, so give the smaller search first.")
    gc.set_threshold(50_000)
    finisher = first if options.exact else QUICK
    games: list[dict[int, float]] = []
    for seed in range(options.seed, options.seed + options.games):
        games.append(play(seed, first, second, options.rollouts, options.opening, finisher))
        if len(games) % REPORT_EVERY == 0 or len(games) == options.games:
            print(f"{len(games):,} games: {points([sum(game.values()) for game in games])} points")
            for stage in STAGES:
                gains = [game.get(stage, 0.0) for game in games]
                print(f"  with over {stage} unknown cells: {points(gains)}", flush=True)


if __name__ == "__main__":
    main()
