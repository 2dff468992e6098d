"""ZiNi: a short way to clear a known layout with flags and chords. It is not always the shortest.

The variants, and the order in which ties break, are those of ms_toollib.
"""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from minescope.board.bbbv import NO_PART, Parts
from minescope.board.flood import COVERED, FLAG, MINE, ZERO
from minescope.board.game import Action
from minescope.board.layout import Layout


class Step(NamedTuple):
    """One click. Cells are named by their index."""

    action: Action
    cell: int
    changed: list[int]


def greedy_zini(layout: Layout) -> list[Step]:
    """It knows every number, so it may open a cell only to chord it."""
    return _Clearing(layout, sees_covered=True).finish()


def human_zini(layout: Layout) -> list[Step]:
    """It clicks every opening first, and then chords only numbers that are already open."""
    clearing = _Clearing(layout, sees_covered=False)
    for cell in clearing.scan:
        if clearing.numbers[cell] == ZERO:
            clearing.open(cell)
    return clearing.finish()


class _Clearing:
    """A number's *premium* is the 3BV that chording it would solve, less the clicks that takes."""

    def __init__(self, layout: Layout, sees_covered: bool) -> None:
        parts = Parts(layout)
        self.numbers = parts.numbers
        size, width = len(self.numbers), layout.width
        self.scan = [cell for col in range(width) for cell in range(col, size, width)]
        self._rank = {cell: rank for rank, cell in enumerate(self.scan)}
        self._neighbours, self._part_of = parts.neighbours, parts.part_of
        self._sees_covered = sees_covered
        self._marks = bytearray([COVERED]) * size
        self._steps: list[Step] = []
        # The numbers worth chording, best first. An entry goes stale when its premium changes.
        self._queue = [entry for cell in self.scan if (entry := self._entry(cell))]
        heapify(self._queue)

    def finish(self) -> list[Step]:
        plain = (cell for cell in self.scan if self._part_of[cell] != NO_PART)
        while True:
            while self._queue:
                entry = heappop(self._queue)
                if entry == self._entry(cell := self.scan[entry[1]]):
                    self._chord(cell)
            covered = next((cell for cell in plain if self._marks[cell] == COVERED), None)
            if covered is None:
                return self._steps
            self.open(covered)

    def open(self, cell: int) -> None:
        if self._marks[cell] == COVERED:
            self._step("open", cell, self._spread([cell]))

    def _chord(self, cell: int) -> None:
        self.open(cell)
        for near in self._neighbours[cell]:
            if self.numbers[near] == MINE and self._marks[near] == COVERED:
                self._marks[near] = FLAG
                self._step("flag", near, [near])
        self._step("chord", cell, self._spread(list(self._neighbours[cell])))

    def _spread(self, reached: list[int]) -> list[int]:
        opened = []
        for cell in reached:
            if self._marks[cell] == COVERED:
                self._marks[cell] = self.numbers[cell]
                opened.append(cell)
                if self.numbers[cell] == ZERO:
                    reached += self._neighbours[cell]
        return opened

    def _step(self, action: Action, cell: int, changed: list[int]) -> None:
        self._steps.append(Step(action, cell, changed))
        for near in set(changed).union(*(self._neighbours[each] for each in changed)):
            if entry := self._entry(near):
                heappush(self._queue, entry)

    def _entry(self, cell: int) -> tuple[int, int] | None:
        """The cell's place in the queue; None unless it is a number with a premium of 0 or more."""
        is_covered = self._marks[cell] == COVERED
        if self.numbers[cell] in (ZERO, MINE) or (is_covered and not self._sees_covered):
            return None
        clicks = 2 if is_covered and self._part_of[cell] == NO_PART else 1
        solves = set()
        for near in self._neighbours[cell]:
            if self._marks[near] == COVERED:
                clicks += self.numbers[near] == MINE
                solves.add(self._part_of[near])
        premium = len(solves - {NO_PART}) - clicks
        return (-premium, self._rank[cell]) if premium >= 0 else None
