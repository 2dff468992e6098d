"""Choose among the lookahead's best guesses by their estimated chance of winning, in two rounds."""

from typing import Final

from minescope.board.flood import ZERO
from minescope.players.lookahead import Lookahead, Rating
from minescope.players.value.features import Features
from minescope.players.value.network import Network
from minescope.players.value.view import Terrain, View
from minescope.solver.budget import OverBudget
from minescope.solver.deduce import settled_odds
from minescope.solver.what_if import WhatIf

# How many guesses enter the first round, and how well they must score beside the lookahead's best.
# More of them cost time and are seldom chosen.
_ENTRANTS: Final = 10
_ENTRY_SHARE: Final = 0.95
# The same for the second round, which looks two moves on and costs about five times as much.
_FINALISTS: Final = 3
_FINAL_SHARE: Final = 0.98
# How much the lookahead's score still counts. It is short-sighted, but exact.
_LOOKAHEAD_WEIGHT: Final = 0.6
# The lookahead's favourite keeps its place against a lead this small: the network's noise.
_HEAD_START: Final = 1.003

# A number less likely than the first is left out, and less likely than the second not followed up.
_NEGLIGIBLE: Final = 0.003
_UNLIKELY: Final = 0.03
# With more safe cells than this to open, the very next number changes little.
_FEW_SAFE: Final = 2
# How many of the safest cells are tried for the guess after this one.
_NEXT_GUESSES: Final = 8
# The work of valuing a position: for its network, and for each frontier cell.
_NETWORK_WORK: Final = 600
_CELL_WORK: Final = 40


class Outcome:
    """The position after a cell has shown one number."""

    def __init__(self, cell: int, chance: float, view: View, network: Network) -> None:
        features = Features(view)
        self.chance = chance
        self.value = network.value(features)
        self.safe = features.safe_cells()
        self.number = view.number(cell)
        self.layouts = view.layouts
        self.work = _NETWORK_WORK + _CELL_WORK * len(view.frontier)


class WinEstimator:
    """The chance of winning after a guess, as the network sees it one or two moves on.

    Raises OverBudget when the work allowed to `what_if` runs out.
    """

    def __init__(self, what_if: WhatIf, network: Network) -> None:
        self._what_if = what_if
        self._network = network
        self._terrain = Terrain(what_if.odds)
        self._outcomes: dict[int, list[Outcome]] = {}

    def one_move_on(self, cell: int) -> float:
        return self.mean(cell, [outcome.value for outcome in self.outcomes_of(cell)])

    def two_moves_on(self, cell: int) -> float:
        return self.mean(cell, [self._follow(cell, each) for each in self.outcomes_of(cell)])

    def mean(self, cell: int, values: list[float]) -> float:
        total = chances = 0.0
        for at, outcome in enumerate(self.outcomes_of(cell)):
            total += outcome.chance * values[at]
            chances += outcome.chance
        return (1.0 - self._what_if.odds.chance[cell]) * total / chances if chances else 0.0

    def outcomes_of(self, cell: int) -> list[Outcome]:
        if cell not in self._outcomes:
            outcomes: list[Outcome] = []
            for case in self._what_if.outcomes(cell):
                if case.chance > _NEGLIGIBLE:
                    view = View(self._terrain, cell, case)
                    outcomes.append(Outcome(cell, case.chance, view, self._network))
                    self._what_if.meter.charge(outcomes[-1].work + len(view.spots) // 4)
            self._outcomes[cell] = outcomes
        return self._outcomes[cell]

    def _follow(self, cell: int, outcome: Outcome) -> float:
        """The outcome's value once its likely next move is made too."""
        if outcome.chance < _UNLIKELY:
            return outcome.value
        what_if = self.what_if_after(cell, outcome) if len(outcome.safe) <= _FEW_SAFE else None
        if what_if is None:
            return outcome.value
        following = next_cell(what_if, outcome.safe)
        if following < 0:
            return outcome.value
        return WinEstimator(what_if, self._network).one_move_on(following)

    def what_if_after(self, cell: int, outcome: Outcome) -> WhatIf | None:
        """For the outcome's position; None if nothing in it is left unknown."""
        odds, meter = self._what_if.odds, self._what_if.meter
        marks = bytearray(odds.knowledge.marks)
        marks[cell] = ZERO + outcome.number
        meter.charge(outcome.work + len(marks))
        knowledge = odds.knowledge.copy()
        knowledge.see(bytes(marks))
        after = settled_odds(knowledge, odds.mines + odds.knowledge.mines, meter.left)
        return WhatIf(after, meter) if after is not None and knowledge.unknown else None


def next_cell(what_if: WhatIf, safe: list[int]) -> int:
    """The first of the safe cells, or else the lookahead's guess; -1 if that is dead."""
    if safe:
        return safe[0]
    lookahead = Lookahead(what_if)
    guess = lookahead.choose(lookahead.candidates(however_risky=False)[:_NEXT_GUESSES])
    return guess.cell if guess is not None and guess.living else -1


def entrants(
    lookahead: Lookahead, most: int = _ENTRANTS, share: float = _ENTRY_SHARE
) -> list[Rating]:
    """The lookahead's favourite first. A risky cell can pay, so the whole frontier may enter."""
    cells = lookahead.candidates(however_risky=False)
    cells += [cell for cell in lookahead.frontier() if cell not in cells]
    return lookahead.shortlist(cells, most, share)


def runoff(estimator: WinEstimator, ratings: list[Rating], depth: int) -> Rating:
    """A round that runs out of work ranks as many as it reached."""
    favourite = ratings[0]
    results = _round(estimator, ratings, deep=False)
    if not results:
        return favourite
    if depth > 1:
        # The favourite always goes on, since a large lead over it is often the network's error.
        floor = results[0].score * _FINAL_SHARE
        close = [each.rating for each in results[:_FINALISTS] if each.score > floor]
        finalists = [favourite] + [rating for rating in close if rating is not favourite]
        if len(finalists) > 1:
            deeper = _round(estimator, finalists, deep=True)
            results = deeper if len(deeper) > 1 else results
    return results[0].rating


class _Result:
    def __init__(self, rating: Rating, score: float) -> None:
        self.rating = rating
        self.score = score


def _round(estimator: WinEstimator, ratings: list[Rating], deep: bool) -> list[_Result]:
    """Takes the favourite first, and gives the best first."""
    results: list[_Result] = []
    try:
        for rating in ratings:
            cell = rating.cell
            score = estimator.two_moves_on(cell) if deep else estimator.one_move_on(cell)
            score *= 1.0 + _LOOKAHEAD_WEIGHT * (rating.score / ratings[0].score - 1.0)
            results.append(_Result(rating, score if results else score * _HEAD_START))
    except OverBudget:
        pass
    return sorted(results, key=_highest_first)


def _highest_first(result: _Result) -> float:
    return -result.score
