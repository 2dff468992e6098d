"""A game in which every guess survives. The product of the guesses' safeties stands for a win.

A guess that would hit a mine has the hidden mines redrawn, uniformly among the layouts that spare
it. The product then has the win rate as its mean, with about a quarter of a plain game's variance.
"""

from copy import copy
from random import Random

from minescope.board.flood import COVERED, MINE, count_around, flood
from minescope.board.grid import neighbours
from minescope.board.layout import shuffled
from minescope.board.level import Level
from minescope.players.best import Settings
from minescope.solver.budget import FULL
from minescope.solver.deduce import deduce, settled_odds
from minescope.solver.knowledge import SAFE, Knowledge
from minescope.solver.odds import ComponentCounts, Odds
from minescope.solver.sampling import draw_mines

# With no network and a small search, the player wins nearly as often in a fraction of the time.
QUICK = Settings(most_layouts=600, depth=0)


class Survivor:
    def __init__(
        self, level: Level, seed: int, first: int, opening: bool = False, alike: bool = False
    ) -> None:
        """With `alike`, one seed deals nearly the same mines wherever the first click is."""
        width, height, self._total = level
        self._seed = str(seed)
        self._neighbours = neighbours(width, height)
        spared = {first, *self._neighbours[first]} if opening else {first}
        cells = [cell for cell in range(width * height) if alike or cell not in spared]
        # Interior mines are always the first in this order, so games that part stay alike.
        self._order = [cell for cell in shuffled(cells, Random(seed)) if cell not in spared]
        self._numbers = count_around(self._order[: self._total], self._neighbours)
        self._marks = bytearray([COVERED]) * (width * height)
        self.knowledge = Knowledge(width, height)
        self.guess(first)

    def redealt(self, seed: str) -> "Survivor":
        """The same position over a fresh layout."""
        twin = self.branch()
        twin._seed = seed
        twin._order = list(shuffled(self._order, Random(seed)))
        twin._redraw()
        return twin

    def branch(self) -> "Survivor":
        twin = copy(self)
        twin._marks, twin.knowledge = self._marks.copy(), self.knowledge.copy()
        return twin

    def guess(self, cell: int) -> None:
        """Open this cell alone, even if it is a zero."""
        if self._numbers[cell] == MINE:
            self.knowledge.settle([cell], [])
            self._redraw()
        self._marks[cell] = self._numbers[cell]
        self.knowledge.see(bytes(self._marks))

    def safe_cells(self) -> list[int]:
        """Some proven cells; none only when a guess is needed or the game is won."""
        if not self.knowledge.settled(SAFE):
            deduce(self.knowledge, self._total, FULL)
        return self.knowledge.settled(SAFE)

    def open(self, safe: list[int]) -> None:
        for cell in safe:
            if self._marks[cell] == COVERED:
                flood(self._marks, self._numbers, self._neighbours, cell)
        self.knowledge.see(bytes(self._marks))

    def next_guess(self) -> Odds | None:
        """Open all that is proven, and give the odds that are then faced."""
        while safe := self.safe_cells():
            self.open(safe)
        return self.odds()

    def odds(self) -> Odds | None:
        """None when every cell is settled, which wins the game."""
        odds = settled_odds(self.knowledge, self._total, FULL)
        assert odds is not None  # An uncountable position must not pass for a win.
        return odds if self.knowledge.unknown else None

    def _redraw(self) -> None:
        random = Random(f"{self._seed} {self._marks.count(COVERED)}")
        drawn = draw_mines(ComponentCounts(self.knowledge, FULL), self._total, random)
        interior = set(self.knowledge.interior())
        mines = [mine for mine in drawn if mine not in interior]
        mines += [other for other in self._order if other in interior][: self._total - len(mines)]
        self._numbers = count_around(mines, self._neighbours)
