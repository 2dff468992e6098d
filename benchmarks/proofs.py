"""How long a proof takes on Expert, from cold. Fails when the 95th percentile is over 20 ms.

python benchmarks/proofs.py [GAMES]
"""

import sys
from collections import Counter
from itertools import islice
from random import Random
from statistics import quantiles
from time import process_time

from measuring import forget

from minescope import Game, analyse, explain
from minescope.board.layout import shuffled
from minescope.board.level import EXPERT
from minescope.board.position import COVERED
from minescope.board.scan import marked
from minescope.proofs.evidence import evidence_of
from minescope.solver.analysis import cached_analyse

TARGET_MS = 20
CELLS_PER_POSITION = 2


def positions(seed):
    """A game in which every proven cell is played at once, and a guess never hits a mine."""
    game = Game(*EXPERT, seed=seed, start="opening")
    game.play("open", 3, 3)
    while game.status == "playing":
        yield game.position
        analysis = analyse(game.position)
        for cell in analysis.proven_mines:
            game.play("flag", *cell)
        lucky = [cell for cell in marked(game.position, COVERED) if cell not in game.layout.mines]
        for cell in analysis.safe or [min(lucky, key=lambda cell: analysis.probability(*cell))]:
            game.play("open", *cell)


def timed_proofs(position, random):
    analysis = analyse(position)
    proven = sorted(analysis.safe | analysis.proven_mines)
    for cell in islice(shuffled(proven, random), CELLS_PER_POSITION):
        cached_analyse.cache_clear()
        evidence_of.cache_clear()
        forget()
        start = process_time()
        proof = explain(position, *cell)
        yield (process_time() - start) * 1000, proof.kind


def main(games=20):
    flagged = [position for seed in range(games) for position in positions(seed)]
    is_met = True
    for name, boards in ("flags", flagged), ("no flags", [p.without_flags() for p in flagged]):
        random = Random(0)
        times, kinds = zip(*(t for p in boards for t in timed_proofs(p, random)), strict=True)
        cuts = quantiles(times, n=100)
        print(
            f"{name}: {len(times)} proofs, median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms, "
            f"slowest {max(times):.0f} ms, {dict(Counter(kinds).most_common())}"
        )
        is_met &= cuts[94] <= TARGET_MS
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
