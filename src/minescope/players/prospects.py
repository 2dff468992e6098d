"""The chance of winning a counted position, and of winning after opening any of its cells.

It is exact where the endgame can be searched, the network's estimate on the boards that the network
knows, and otherwise None.
"""

from contextlib import suppress
from functools import cached_property
from math import isclose
from typing import Final, NamedTuple

from minescope.players.best import MOST_LAYOUTS, MOST_SEARCHED, whole_board
from minescope.players.effort import Effort
from minescope.players.endgame import Endgame
from minescope.players.lookahead import Lookahead, Rating
from minescope.players.runoff import WinEstimator
from minescope.players.value.network import NETWORK, is_familiar
from minescope.solver.budget import FULL, Meter, OverBudget
from minescope.solver.deduce import settled_odds
from minescope.solver.knowledge import SAFE, UNKNOWN, Knowledge
from minescope.solver.odds import Odds, share
from minescope.solver.what_if import WhatIf

# How many times the layouts, and the work, each effort may search.
_SCALE: Final[dict[Effort, int]] = {"normal": 1, "high": 10}
# The work for one question: a search of one move, or an estimate of one.
_SEARCH_WORK: Final = 4_000_000
_ESTIMATE_WORK: Final = 700_000
# A review asks about every move, so a position with safe cells left gets only a short search.
GLANCE_WORK: Final = 100_000
# The estimates were checked on boards up to this size. Play makes no longer frontier than this, and
# leaves no larger share of mines in the unknown cells.
_MOST_CELLS: Final = 480
_LONGEST_FRONTIER: Final = 100
_DENSEST_REST: Final = 0.55
# The network learned mostly from Expert, and is too gloomy with fewer mines: by about 2 points on
# Easy. This corrects that. It was fitted to games with seeds from 30,000,000.
_GLOOM: Final = 2.2
# No estimate comes nearer than this to a certainty.
_LEAST_DOUBT: Final = 0.001


class WinChance(NamedTuple):
    value: float
    exact: bool


LOST: Final = WinChance(0.0, True)
WON: Final = WinChance(1.0, True)


class Prospects:
    """Cells are indexes. Every cell that can be proven must be settled in `odds`."""

    def __init__(self, odds: Odds, effort: Effort = "normal") -> None:
        self.odds = odds
        self._scale = _SCALE[effort]

    def before_safe_move(self) -> WinChance | None:
        """The position's own chance, while it has a safe cell to open or nothing left to find."""
        if not self.odds.knowledge.unknown:
            return WON
        searched = self.searched([], GLANCE_WORK if self._is_usual else _ESTIMATE_WORK)
        if searched or not self._is_usual:
            return searched
        return WinChance(self._calibrated(NETWORK.value_of(self.odds)), False)

    def searched(
        self, cells: list[int], work: int = _SEARCH_WORK, spared: bool = False
    ) -> WinChance | None:
        """The exact chance after opening the cells. `spared` says that the game spares them."""
        if (endgame := self._endgame) is None:
            return None
        layouts = endgame.sparing(cells)
        try:
            wins = endgame.wins_among(layouts, work * self._scale)
        except OverBudget:
            return None
        return WinChance(share(wins, layouts.bit_count() if spared else endgame.size), True)

    def estimated(self, cells: list[int]) -> float | None:
        """The network's chance after opening the cells, given that they are all safe."""
        if not self._is_usual:
            return None
        odds: Odds | None = self.odds
        if len(cells) > 1:
            knowledge = self.odds.knowledge.copy()
            knowledge.settle(cells, [])
            odds = settled_odds(knowledge, self.odds.mines + self.odds.knowledge.mines, FULL)
        if odds is None:
            return None
        if not odds.knowledge.unknown:
            return self._calibrated(1.0)
        with suppress(OverBudget):
            estimator = WinEstimator(WhatIf(odds, Meter(_ESTIMATE_WORK)), NETWORK)
            return self._calibrated(estimator.one_move_on(cells[0]) / (1 - odds.chance[cells[0]]))
        return None

    def rating(self, cell: int) -> Rating | None:
        """The lookahead's score and the chance of progress, for a cell that is no proven mine."""
        with suppress(OverBudget):
            rating = self._lookahead().rate(cell, -1.0)
            safety = 1 - self.odds.chance[cell]
            if isclose(rating.progress, safety):  # It is a sum of rounded parts.
                rating.progress = safety
            return rating
        return None

    def promising(self, count: int) -> list[int]:
        """The cells that the lookahead likes best, or the safe ones if there are any."""
        knowledge = self.odds.knowledge
        if safe := knowledge.settled(SAFE):
            return safe[:count]
        if UNKNOWN in knowledge.state:
            with suppress(OverBudget):
                lookahead = self._lookahead()
                cells = lookahead.candidates(however_risky=False)
                cells += [cell for cell in lookahead.frontier() if cell not in cells]
                return [rating.cell for rating in lookahead.shortlist(cells, count, 0.0)]
        return []

    def _calibrated(self, chance: float) -> float:
        """From the network's chance of winning once the next move is survived."""
        mines = self.odds.mines + self.odds.knowledge.mines
        chance += _GLOOM / mines * chance * (1 - chance)
        return min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)

    def _lookahead(self) -> Lookahead:
        """One is kept for all questions, and each question gets the whole allowance."""
        self._what_if.meter.left = _ESTIMATE_WORK
        return self._kept_lookahead

    @cached_property
    def _what_if(self) -> WhatIf:
        return WhatIf(self.odds, Meter(0))

    @cached_property
    def _kept_lookahead(self) -> Lookahead:
        return Lookahead(self._what_if)

    @cached_property
    def _endgame(self) -> Endgame | None:
        if not self.odds.knowledge.unknown:
            return None
        return whole_board(self.odds, MOST_LAYOUTS * self._scale)

    @cached_property
    def _is_usual(self) -> bool:
        odds = self.odds
        frontier = odds.knowledge.unknown - odds.components.interior_cells
        small = len(odds.chance) <= _MOST_CELLS and frontier <= _LONGEST_FRONTIER
        return small and odds.mines <= _DENSEST_REST * odds.knowledge.unknown and is_familiar(odds)


def may_have_chance(knowledge: Knowledge) -> bool:
    """A quick test: a large board has no chance of winning until it is nearly cleared."""
    return len(knowledge.state) <= _MOST_CELLS or knowledge.unknown <= 2 * MOST_SEARCHED
