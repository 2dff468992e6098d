"""At high effort: follow the closest guesses through their likely numbers, many moves on.

The network misjudges a position by a few percent, and rival guesses differ by less. Its errors
partly cancel over the many positions at the ends of a tree, and a small endgame there has none.
"""

from typing import Final

from minescope.players.endgame import Endgame
from minescope.players.lookahead import Lookahead, Rating
from minescope.players.runoff import Outcome, WinEstimator, entrants, next_cell
from minescope.players.value.network import Network
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.odds import Odds
from minescope.solver.what_if import WhatIf

# How many guesses enter, and how well they must score beside the lookahead's best.
_ENTRANTS: Final = 16
_ENTRY_SHARE: Final = 0.93
# Each round follows the lines of play that are at least so likely. The lookahead's score counts
# for less as the search deepens. Then at most so many guesses go on, if they are this near the
# lead: about what a deeper search may change.
_ROUNDS: Final = [
    # Least chance, lookahead's weight, most kept, margin
    (1.0, 0.25, 8, 0.03),
    (0.1, 0.1, 5, 0.015),
    (0.03, 0.05, 3, 0.008),
    (0.01, 0.03, 2, 0.004),
    (0.003, 0.02, 1, 0.0),
]
# With fewer layouts than this the network errs twice as much, and so the margins double.
_LATE: Final = 1e60
# The normal choice keeps its place against a lead this small.
_HEAD_START: Final = 1.0015
# Guesses that the lookahead and the network rate this alike are taken for mirror images, such as
# two bare corners. The network's features are not quite symmetric.
_SAME_SCORE: Final = 1e-9
_SAME_VALUE: Final = 0.002

# An endgame this small is searched exactly, even on a line a third as likely as the others.
_FEW_LAYOUTS: Final = 500
_FEW_CELLS: Final = 60
_ENDGAME_WORK: Final = 100_000
_ENDGAME_WORTH: Final = 3.0


class _Node:
    """A position in the tree. Once it is followed, it has a next move or a final value."""

    def __init__(self, outcome: Outcome) -> None:
        self.value = outcome.value
        self.followed = False
        self.estimator: WinEstimator | None = None
        self.cell = -1
        # How much there is to learn here. With many safe cells, the next number changes little.
        self.worth = 1.0 if len(outcome.safe) <= 2 else 1.5 / len(outcome.safe)


class GameTree:
    """Grows as it is asked. Raises OverBudget when the work allowed to `what_if` runs out."""

    def __init__(self, what_if: WhatIf, network: Network) -> None:
        self._meter = what_if.meter
        self._network = network
        self._root = WinEstimator(what_if, network)
        self._nodes: dict[Outcome, _Node] = {}

    def win_chance(self, cell: int, least: float) -> float:
        """After opening the cell, following each line whose chance is over `least`."""
        return self._after(self._root, cell, least)

    def _after(self, estimator: WinEstimator, cell: int, least: float) -> float:
        values = [
            self._value(estimator, cell, outcome, least / outcome.chance)
            for outcome in estimator.outcomes_of(cell)
        ]
        return estimator.mean(cell, values)

    def _value(self, estimator: WinEstimator, cell: int, outcome: Outcome, least: float) -> float:
        layouts = outcome.layouts
        if layouts < 1.5:  # Just one, but for rounding.
            return 1.0
        small = layouts < _FEW_LAYOUTS + 0.5
        if least >= (_ENDGAME_WORTH if small else 1.0):
            return outcome.value
        node = self._nodes.get(outcome)
        if node is None:
            node = self._nodes[outcome] = _Node(outcome)
        if not node.followed and (small or least < node.worth):
            node.followed = True
            what_if = estimator.what_if_after(cell, outcome)
            if what_if is not None and not (small and self._solve(node, what_if.odds)):
                node.cell = next_cell(what_if, outcome.safe)
                if node.cell >= 0:
                    node.estimator = WinEstimator(what_if, self._network)
        if node.estimator is None:
            return node.value
        return self._after(node.estimator, node.cell, least)

    def _solve(self, node: _Node, odds: Odds) -> bool:
        knowledge = odds.knowledge
        if knowledge.unknown > _FEW_CELLS:
            return False
        meter, solved = Meter(_ENDGAME_WORK), True
        try:
            components, interior = odds.components.counted, knowledge.interior()
            endgame = Endgame(knowledge, components, interior, odds.mines, meter)
            node.value = endgame.wins() / endgame.size
        except OverBudget:
            solved = False
        self._meter.charge(_ENDGAME_WORK - meter.left)
        return solved


def deep_choice(what_if: WhatIf, normal: Rating, network: Network) -> Rating:
    """A better guess than the `normal` one, or that. A round that runs out of work is dropped."""
    field = [normal]
    try:
        tree = GameTree(what_if, network)
        rivals = entrants(Lookahead(what_if), _ENTRANTS, _ENTRY_SHARE)
        running = _distinct(tree, [normal, *rivals])
        doubt = 2.0 if what_if.layouts < _LATE else 1.0
        for least, weight, most, margin in _ROUNDS:
            if len(running) == 1:
                break
            scores = [
                tree.win_chance(rating.cell, least)
                * (1.0 + weight * (rating.score / normal.score - 1.0))
                * (_HEAD_START if rating is normal else 1.0)
                for rating in running
            ]
            floor = max(scores) * (1.0 - margin * doubt)
            ranked = sorted([(-score, at) for at, score in enumerate(scores) if score >= floor])
            running = [running[at] for _, at in ranked[:most]]
            if least < 1.0:  # The first round sees less than the normal choice did.
                field = running
            elif normal not in running:
                running.append(normal)
    except OverBudget:
        pass
    return field[0]


def _distinct(tree: GameTree, ratings: list[Rating]) -> list[Rating]:
    """The first of each set of mirror images. Between those a search would find only noise."""
    kept: dict[Rating, float] = {}
    for rating in ratings:
        value = tree.win_chance(rating.cell, 1.0)
        if not any(
            abs(rating.score - other.score) < _SAME_SCORE
            and abs(value - theirs) <= _SAME_VALUE * theirs
            for other, theirs in kept.items()
        ):
            kept[rating] = value
    return list(kept)
