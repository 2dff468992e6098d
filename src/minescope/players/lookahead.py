"""Score a guess by the chance of surviving it and the move after it."""

from typing import Final

from minescope.players.outlook import Outlook
from minescope.players.shapes import Shapes
from minescope.solver.budget import OverBudget
from minescope.solver.knowledge import OPEN, UNKNOWN
from minescope.solver.suppose import Case, Supposer

T: Final = [
    0.2,
    0.001,
    0.9,
    0.9,
    0.95,
    1.0,
    0.0,
    0.0,
    0.0,
    0.0,
    0.0,
    0.0,
    400.0,
    300000.0,
    1.0,
    0.0,
    0.0,
    0.0,
    0.0,
    0.0,
]

_FEW_INTERIOR: Final = 30


class Rating:
    def __init__(self, cell: int, safety: float) -> None:
        self.cell = cell
        self.safety = safety
        self.score = 0.0
        self.living = True
        self.progress = 0.0  # The chance of surviving with a safe cell to open next.

    def beats(self, other: "Rating") -> bool:
        if self.living != other.living:
            return self.living
        return self.score > other.score + 1e-12


class Lookahead:
    def __init__(self, supposer: Supposer) -> None:
        self._supposer = supposer
        self._odds = supposer.odds
        self._shapes = Shapes(supposer)

    def choose(self, cells: list[int]) -> Rating | None:
        """The best of the cells, or of as many as the budget reaches."""
        best: Rating | None = None
        try:
            for cell in cells:
                rating = self.rate(cell, best.score if best is not None and best.living else 0.0)
                if best is None or rating.beats(best):
                    best = rating
        except OverBudget:
            return best
        return best

    def rate(self, cell: int, to_beat: float) -> Rating:
        """The score is only an upper bound when it is not over `to_beat`."""
        chance = self._odds.chance[cell]
        rating = Rating(cell, 1.0 - chance)
        if not rating.safety:
            rating.living = False
            return rating
        defused = min(self._shapes.defused_by(cell), chance, rating.safety) if T[2] else 0.0
        bonus = 1.0 + T[2] * defused / rating.safety
        top = 1.0 + T[1]
        hope = rating.safety * top
        if hope * bonus > to_beat:
            cases = self._supposer.outcomes(cell)
            rating.living = len(cases) > 1
            for case in sorted(cases, key=_unlikeliness):
                outlook = Outlook(self._odds.knowledge, cell, case)
                value = (1.0 - T[0]) * outlook.best + T[0] * outlook.second
                value = 1.0 - (1.0 - value) * (1.0 + T[9])
                if outlook.living_safe:
                    rating.progress += case.chance
                    value += T[1]
                hope -= case.chance * (top - value)
                if hope * bonus <= to_beat:
                    break
        rating.score = hope * bonus
        return rating

    def candidates(self, share: float) -> list[int]:
        """The cells worth rating, safest first: those nearly as safe as the safest."""
        odds = self._odds
        knowledge, chance = odds.knowledge, odds.chance
        cells = [cell for part in odds.survey.counted for box in part.boxes for cell in box.cells]
        interior = knowledge.interior()
        lowest = min([chance[cell] for cell in cells + interior[:1]])
        limit = 1.0 - (1.0 - lowest) * share
        chosen = {cell for cell in cells if chance[cell] <= limit}
        if interior and 1.0 - odds.interior > (1.0 - lowest) * T[4] * share / T[3]:
            few = len(interior) < _FEW_INTERIOR
            chosen.update([cell for cell in interior if few or self._is_promising(cell)])
            if chosen.isdisjoint(interior):
                chosen.add(interior[0])
        for cell in self._shapes.notable:
            if chance[cell] - self._shapes.defused_by(cell) <= limit:
                chosen.add(cell)
        ranked = [(chance[cell], len(knowledge.unknown_around(cell)), cell) for cell in chosen]
        return [cell for _, _, cell in sorted(ranked)]

    def _is_promising(self, cell: int) -> bool:
        """An interior cell likely to be a zero, or whose number would overlap a clue's."""
        knowledge = self._odds.knowledge
        width, state = knowledge.width, knowledge.state
        unknown = frontier = 0
        for near in knowledge.neighbours[cell]:
            if state[near] == UNKNOWN:
                unknown += 1
                if knowledge.owner[near] is not None:
                    frontier += 1
        if unknown <= 3:
            return True
        if not frontier:
            return False
        row, col = cell // width, cell % width
        for down, across in ((-2, 0), (0, -2), (0, 2), (2, 0)):
            if 0 <= row + down < knowledge.height and 0 <= col + across < width:
                clue = cell + down * width + across
                if state[clue] == OPEN and knowledge.room[clue]:
                    return True
        return False


def _unlikeliness(case: Case) -> float:
    return -case.chance
