"""3BV: the fewest clicks that clear a board without chording, and the parts that add up to it."""

from collections.abc import Iterable
from typing import Final

from minescope.board.flood import COVERED, FLAG, MINE, ZERO
from minescope.board.grid import neighbours
from minescope.board.layout import Layout

NO_PART: Final = -1


class Parts:
    """What takes one click each: an opening, which is a region of zeros, or a lone cell.

    A lone cell is a number that touches no zero. Cells are named by their index.
    """

    def __init__(self, layout: Layout) -> None:
        self.numbers = numbers = layout._numbers
        self.neighbours = neighbours(layout.width, layout.height)
        zeros = [cell for cell, number in enumerate(numbers) if number == ZERO]
        reached = set(zeros).union(*(self.neighbours[cell] for cell in zeros))
        self.openings = self._regions(zeros)
        self.lone = [
            cell for cell, number in enumerate(numbers) if number != MINE and cell not in reached
        ]
        self.cells = self.openings + [[cell] for cell in self.lone]
        self.part_of = [NO_PART] * len(numbers)
        for part, cells in enumerate(self.cells):
            for cell in cells:
                self.part_of[cell] = part

    @property
    def bbbv(self) -> int:
        return len(self.cells)

    @property
    def islands(self) -> int:
        """The regions of lone cells."""
        return len(self._regions(self.lone))

    def _regions(self, cells: list[int]) -> list[list[int]]:
        left = set(cells)
        regions = []
        for cell in cells:
            if cell in left:
                left.remove(cell)
                region = [cell]
                for member in region:
                    touching = [near for near in self.neighbours[member] if near in left]
                    left.difference_update(touching)
                    region += touching
                regions.append(region)
        return regions


class Progress:
    """The 3BV solved since the board showed `marks`: the parts whose cells have all been opened."""

    def __init__(self, parts: Parts, marks: bytes) -> None:
        self.solved = 0
        self._part_of = parts.part_of
        self._covered = [
            sum(marks[cell] in (COVERED, FLAG) for cell in cells) for cells in parts.cells
        ]

    def open(self, cells: Iterable[int]) -> None:
        for cell in cells:
            if (part := self._part_of[cell]) != NO_PART:
                self._covered[part] -= 1
                self.solved += not self._covered[part]
