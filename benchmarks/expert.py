"""Every probability of an Expert position, beside ms_toollib on the same work.

The positions come from play and have no flags. They are shuffled, and each solver sees each once.
An argument gives the first seed; without one, the games are new ones.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from time import perf_counter

from measuring import play
from peer import peer_analysis

from minescope import Game, analyse

POSITIONS = 600
# Few from each game, so that no two are much alike.
PER_GAME = 3
# The solvers take turns of this many, so that a slow spell of the machine falls on both alike.
TURN = 50
TARGET = 10


def positions_from_play(first_seed):
    """Each turn of a game is equally likely to be drawn, so long games give more."""
    rng = random.Random(first_seed)
    games = (Game(30, 16, 99, first_seed + at) for at in range(POSITIONS // PER_GAME))
    played = [position.without_flags() for game in games for position in play(game, "best")]
    return rng.sample([position for position in played if position.cells.strip("H")], POSITIONS)


def timed(*solvers):
    """For each solver's jobs, their milliseconds and their answers."""
    results = [([], []) for _ in solvers]
    for first in range(0, POSITIONS, TURN):
        for jobs, (times, answers) in zip(solvers, results, strict=True):
            for job in jobs[first : first + TURN]:
                began = perf_counter()
                answers.append(job())
                times.append((perf_counter() - began) * 1000)
    return results


def largest_difference(ours, theirs):
    return max(
        abs(chance - other)
        for rows, (other_rows, _) in zip(ours, theirs, strict=True)
        for row, other_row in zip(rows, other_rows, strict=True)
        for chance, other in zip(row, other_row, strict=True)
        if chance is not None
    )


def main():
    first_seed = int(sys.argv[1]) if sys.argv[1:] else random.randrange(10**9)
    # Elsewhere, so that the solver remembers nothing of these games.
    with ProcessPoolExecutor(1) as elsewhere:
        positions = elsewhere.submit(positions_from_play, first_seed).result()
    (ours, answers), (theirs, peer_answers) = timed(
        [lambda p=p: analyse(p).probabilities for p in positions],
        [peer_analysis(position) for position in positions],
    )
    print(f"{len(positions)} positions from seed {first_seed}")
    for name, pick in (("median", median), ("slowest", max)):
        a, b = pick(ours), pick(theirs)
        print(f"  {name}: {a:.3f} ms, ms_toollib {b:.3f} ms, {b / a:.1f}× faster")
    print(f"  largest difference in a probability: {largest_difference(answers, peer_answers):.0e}")
    sys.exit(median(theirs) < TARGET * median(ours))


if __name__ == "__main__":
    main()
