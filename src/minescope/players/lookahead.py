"""Score a guess by the chance of surviving it and the move after it."""

from typing import Final

from minescope.players.shapes import FiftyFiftyShapes
from minescope.solver.budget import OverBudget
from minescope.solver.knowledge import MINE, OPEN, SAFE, UNKNOWN, Knowledge
from minescope.solver.what_if import ALMOST_ONE, Case, WhatIf

# The weight of the second safest cell in the next move: one safe cell alone often leads nowhere.
_SECOND_WEIGHT: Final = 0.2
# A tie-break for outcomes that prove a cell safe. Thirty times as much wins fewer games.
_PROGRESS_BONUS: Final = 0.001
# The share of a future 50/50's risk that a guess is credited with for defusing it.
_DEFUSING_WEIGHT: Final = 0.9
# How safe, next to the safest, a cell must be to get rated. Lower costs time and wins no more.
_FRONTIER_SHARE: Final = 0.9
_INTERIOR_SHARE: Final = 0.95
# With fewer interior cells than this, all are rated and not just the promising ones.
_FEW_INTERIOR: Final = 30
# Scores this close are equal but for rounding, so the earlier candidate keeps its place.
_TIE: Final = 1e-12


class Rating:
    """What the lookahead thinks of opening one cell."""

    def __init__(self, cell: int) -> None:
        self.cell = cell
        self.score = 0.0
        self.living = True  # It can show more than one number.
        self.progress = 0.0  # The chance of surviving with a safe cell to open next.

    def beats(self, other: "Rating") -> bool:
        if self.living != other.living:
            return self.living
        return self.score > other.score + _TIE


class Lookahead:
    def __init__(self, what_if: WhatIf) -> None:
        self._what_if = what_if
        self._odds = what_if.odds
        self._shapes = FiftyFiftyShapes(what_if)

    def choose(self, cells: list[int]) -> Rating | None:
        """The best of the cells, or of as many as the budget reaches."""
        ratings = self.shortlist(cells, 1, 1.0)
        return ratings[0] if ratings else None

    def shortlist(self, cells: list[int], length: int, share: float) -> list[Rating]:
        """The best, and then the next best living cells that reach this share of its score."""
        ratings: list[Rating] = []
        floor = 0.0
        try:
            for cell in cells:
                rating = self.rate(cell, floor)
                at = len(ratings)
                while at and rating.beats(ratings[at - 1]):
                    at -= 1
                ratings.insert(at, rating)
                del ratings[length:]
                if ratings[0].living:
                    floor = max(floor, ratings[0].score * share)
                if len(ratings) == length and ratings[-1].living:
                    floor = max(floor, ratings[-1].score)
        except OverBudget:
            pass
        return [
            rating
            for at, rating in enumerate(ratings)
            if not at or (rating.living and rating.score > ratings[0].score * share)
        ]

    def rate(self, cell: int, to_beat: float) -> Rating:
        """The score is only an upper bound when it is not over `to_beat`."""
        rating = Rating(cell)
        chance = self._odds.chance[cell]
        safety = 1.0 - chance
        defused = min(self._shapes.defused_by(cell), chance, safety)
        bonus = 1.0 + _DEFUSING_WEIGHT * defused / safety
        perfect = 1.0 + _PROGRESS_BONUS
        # Start as if every outcome were perfect, and take off what each falls short by.
        rating.score = safety * perfect * bonus
        if rating.score <= to_beat:
            return rating
        cases = self._what_if.outcomes(cell)
        rating.living = len(cases) > 1
        for case in sorted(cases, key=_likeliest_first):
            next_move = _NextMove(self._odds.knowledge, cell, case)
            value = (1.0 - _SECOND_WEIGHT) * next_move.best + _SECOND_WEIGHT * next_move.second
            if next_move.best == 1.0:
                rating.progress += case.chance
                value += _PROGRESS_BONUS
            rating.score -= case.chance * (perfect - value) * bonus
            if rating.score <= to_beat:
                break
        return rating

    def candidates(self, however_risky: bool) -> list[int]:
        """The cells worth rating, safest first, then those with the fewest unknown neighbours."""
        odds = self._odds
        knowledge, chance = odds.knowledge, odds.chance
        frontier, interior = odds.components.frontier(), knowledge.interior()
        safest = 0.0 if however_risky else 1.0 - min([chance[c] for c in frontier + interior[:1]])
        limit = 1.0 - safest * _FRONTIER_SHARE
        chosen = {cell for cell in frontier if chance[cell] <= limit}
        if 1.0 - odds.interior > safest * _INTERIOR_SHARE:
            few = len(interior) < _FEW_INTERIOR
            promising = [cell for cell in interior if few or self._is_promising(cell)]
            chosen.update(promising or interior[:1])
        for cell in self._shapes.notable:
            if chance[cell] - self._shapes.defused_by(cell) <= limit:
                chosen.add(cell)
        ranked = [(chance[cell], len(knowledge.unknown_around(cell)), cell) for cell in chosen]
        return [cell for _, _, cell in sorted(ranked)]

    def frontier(self) -> list[int]:
        """Safest first."""
        ranked = [(self._odds.chance[cell], cell) for cell in self._odds.components.frontier()]
        return [cell for _, cell in sorted(ranked)]

    def _is_promising(self, cell: int) -> bool:
        """An interior cell likely to be a zero, or one that faces a clue across three cells."""
        knowledge = self._odds.knowledge
        width, state = knowledge.width, knowledge.state
        unknown = 0
        for near in knowledge.neighbours[cell]:
            if state[near] == UNKNOWN:
                unknown += 1
                if unknown > 3:
                    break
        col = cell % width
        return (
            unknown <= 3
            or (col >= 2 and self._is_clue(cell - 2))
            or (col + 2 < width and self._is_clue(cell + 2))
            or (cell >= 2 * width and self._is_clue(cell - 2 * width))
            or (cell + 2 * width < len(state) and self._is_clue(cell + 2 * width))
        )

    def _is_clue(self, cell: int) -> bool:
        knowledge = self._odds.knowledge
        return knowledge.state[cell] == OPEN and knowledge.room[cell] > 0


def _likeliest_first(case: Case) -> float:
    return -case.chance


class _NextMove:
    """How safe the next move would be, once a guess has shown one particular number.

    Only *living* cells count. A dead one can show just one number, so opening it tells nothing.
    """

    def __init__(self, knowledge: Knowledge, opened: int, case: Case) -> None:
        self._knowledge = knowledge
        self._state = state = knowledge.state.copy()
        state[opened] = OPEN
        interior = 1.0 - case.interior_chance()
        self.best = self.second = interior  # The two highest safeties.
        boxes, chances = case.change.frontier, case.chances()
        for at, chance in enumerate(chances):
            if chance == 0.0 or chance > ALMOST_ONE:
                for cell in boxes[at].cells:
                    state[cell] = SAFE if chance == 0.0 else MINE
        riskiest_dead = 1.0
        for at, chance in enumerate(chances):
            safety = 1.0 - chance
            if safety <= self.second or chance > ALMOST_ONE:
                continue
            for cell in boxes[at].cells:
                if safety <= self.second:
                    break
                if self._is_dead(cell):
                    riskiest_dead = min(riskiest_dead, safety)
                elif safety > self.best:
                    self.best, self.second = safety, self.best
                else:
                    self.second = safety
        if self.best == 0.0:
            self.best = self.second = riskiest_dead

    def _is_dead(self, cell: int) -> bool:
        """A quick test: its undecided neighbours are none, or are all that some clue still has."""
        knowledge = self._knowledge
        around = self._undecided_around(cell, cell)
        if not around:
            return True
        for clue in knowledge.neighbours[cell]:
            if (
                self._state[clue] == OPEN
                and _touch(clue, around[0], knowledge.width)
                and _touch(clue, around[-1], knowledge.width)
                and self._undecided_around(clue, cell) == around
            ):
                return True
        return False

    def _undecided_around(self, centre: int, besides: int) -> list[int]:
        state, around = self._state, self._knowledge.neighbours[centre]
        return [cell for cell in around if state[cell] == UNKNOWN and cell != besides]


def _touch(one: int, other: int, width: int) -> bool:
    return -1 <= one // width - other // width <= 1 and -1 <= one % width - other % width <= 1
