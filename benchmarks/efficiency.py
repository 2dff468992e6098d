"""The efficient player beside the best, on the same fresh Expert boards.

Run it on a compiled build: python benchmarks/efficiency.py [GAMES [FIRST_SEED]]
It fails under 120% efficiency, over 0.2 s of CPU a game, or when the win rates can be told apart.
"""

import sys
from statistics import stdev

from minescope.bench.batch import Deal, Match
from minescope.bench.score import Score, paired_difference, won_alone
from minescope.board.level import EXPERT

TARGET_EFFICIENCY = 1.2
TARGET_MS = 200


def main(games=1000, first_seed=5_000_000):
    match = Match(("efficient", "best"), EXPERT, "classic")
    ours, theirs, each = Score(), Score(), []
    for seed in range(first_seed, first_seed + games):
        efficient, best = match.play([Deal(seed)])
        ours.extend(efficient)
        theirs.extend(best)
        each += [efficient.efficiency] * efficient.wins
    for name, score in zip(match.players, (ours, theirs), strict=True):
        print(
            f"{name:10} won {score.wins} of {games}, {score.efficiency:.1%} efficiency, "
            f"{score.cpu_ms_per_game:.0f} ms a game"
        )
    ahead, behind = won_alone(ours, theirs), won_alone(theirs, ours)
    print(f"Standard error of efficient's mean: {stdev(each) / len(each) ** 0.5:.1%}")
    print(f"efficient alone won {ahead}, and best alone {behind}")
    _, low, high = paired_difference(ahead, behind, games)
    met = ours.efficiency > TARGET_EFFICIENCY and ours.cpu_ms_per_game < TARGET_MS
    return not (met and low <= 0 <= high)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
