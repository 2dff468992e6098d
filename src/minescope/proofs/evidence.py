"""A position read as clues, each when it is first needed, so that a proof costs what it reads."""

import re
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from minescope.board.edges import OpenEdges
from minescope.board.grid import Cell, neighbours
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.scan import differences, marked
from minescope.proofs.clues import Clue, LinkedClues, is_full
from minescope.proofs.deduction import Deduction, Step
from minescope.solver.analysis import Analysis, workings
from minescope.solver.first_look import unfinished_numbers

_UNREAD: Final = Clue((-1, -1), frozenset(), 0)
_BLOCK: Final = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
# With more changes than one in this many cells, little of an earlier reading would be left.
_CELLS_PER_CHANGE: Final = 20

# A position that follows the last one reuses its clues.
_last: Final["deque[Evidence]"] = deque(maxlen=1)


class Evidence(LinkedClues):
    """A position's numbers, each reduced by its flags.

    Beyond an open edge lie covered cells, whose rows or columns are off the board.
    """

    def __init__(self, position: Position, open_edges: OpenEdges) -> None:
        self.position = position
        self._marks, self._width, self._height = position.cells, position.width, position.height
        self._neighbours = neighbours(position.width, position.height)
        self._rows = range(-("top" in open_edges), position.height + ("bottom" in open_edges))
        self._cols = range(-("left" in open_edges), position.width + ("right" in open_edges))
        self.is_cropped = bool(open_edges)
        self._shape = position.width, position.height, open_edges
        self._deductions: dict[Cell, Deduction] = {}
        self._whole: Deduction | None = None
        # By index, the clue at each cell and the clues that touch it, once they have been read.
        self._read: list[Clue | None] = [_UNREAD] * len(position.cells)
        self._touching: list[list[Clue] | None] = [None] * len(position.cells)

    def follow(self, earlier: "Evidence") -> None:
        """Take over what was read of a similar position, but for the cells near each change."""
        if self._shape != earlier._shape:
            return
        changed = differences(self.position, earlier.position)
        if len(changed) * _CELLS_PER_CHANGE > len(self._marks):
            return
        self._read, self._touching = earlier._read.copy(), earlier._touching.copy()
        for cell in changed:
            for near in [cell, *self._neighbours[cell]]:
                self._read[near], self._touching[near] = _UNREAD, None
                for further in self._neighbours[near]:
                    self._touching[further] = None

    def clue(self, at: Cell) -> Clue:
        clue = self.clue_if_any(at[0], at[1])
        assert clue is not None
        return clue

    def clue_if_any(self, row: int, col: int) -> Clue | None:
        """The number there, if it has a covered neighbour or disagrees with its flags."""
        if not (0 <= row < self._height and 0 <= col < self._width):
            return None
        index = row * self._width + col
        if self._read[index] is _UNREAD:
            self._read[index] = self._clue(row, col)
        return self._read[index]

    def touching(self, cell: Cell) -> list[Clue]:
        row, col = cell
        if not self.is_on_board(cell):
            return self._clues_around(row, col)
        index = row * self._width + col
        clues = self._touching[index]
        if clues is None:
            clues = self._clues_around(row, col) if self._marks[index] == COVERED else []
            self._touching[index] = clues
        return clues

    def is_plain_mine(self, cell: Cell) -> bool:
        """Whether a single number gives it away."""
        return any(is_full(clue) for clue in self.touching(cell))

    @property
    def clues(self) -> list[Clue]:
        """All of them, in reading order."""
        every = [self.clue_if_any(row, col) for row, col in marked(self.position, "012345678")]
        return [clue for clue in every if clue is not None]

    @property
    def deduction(self) -> Deduction:
        """All that steps of one or two numbers show, anywhere on the board."""
        if self._whole is None:
            self._whole = Deduction(self.clues)
        return self._whole

    def deduction_at(self, cell: Cell) -> Deduction:
        """The part of `deduction` that bears on a covered cell, unless the numbers clash."""
        if cell not in self._deductions:
            clues = self._bearing_on(self.touching(cell))
            deduction = self._deductions[cell] = Deduction(clues)
            for clue in clues:
                if not is_full(clue):
                    self._deductions.update(dict.fromkeys(clue.cells, deduction))
        return self._deductions[cell]

    def unfinished_clues(self) -> list[Clue]:
        """The clues that bear on any cell that may be safe, in reading order."""
        if self.is_cropped:
            return self.clues
        found = re.finditer(b"\1", unfinished_numbers(self._width, self._marks.encode()))
        return self._bearing_on([self.clue(divmod(each.start(), self._width)) for each in found])

    def _bearing_on(self, clues: list[Clue]) -> list[Clue]:
        """These clues and all that are linked to them, but by no link through a full one.

        A full clue gives its mines away when it is first read, whatever lies beyond it. So what is
        left out changes neither the steps that these clues lead to, nor their order.
        """
        found = {clue.at: clue for clue in clues}
        reached = list(clues)
        seen: set[Cell] = set()
        for clue in reached:
            if not is_full(clue):
                for cell in clue.cells - seen:
                    seen.add(cell)
                    for other in self.touching(cell):
                        if other.at not in found:
                            found[other.at] = other
                            reached.append(other)
        return [found[at] for at in sorted(found)]

    @property
    def mines_left(self) -> int | None:
        """What the mine counter shows."""
        total = self.position.mines
        return None if total is None else total - self.position.cells.count(FLAG)

    @property
    def covered(self) -> list[Cell]:
        return marked(self.position, COVERED)

    def clues_of(self, steps: Iterable[Step]) -> list[Clue]:
        """The clues that some steps use, those of the last step first."""
        used = [clue.at for step in steps for clue in step.clues]
        return [self.clue(at) for at in dict.fromkeys(reversed(used))]

    def flags_around(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        marks, width, around = self._marks, self._width, self._neighbours
        touched = (near for row, col in cells for near in around[row * width + col])
        return frozenset(divmod(near, width) for near in touched if marks[near] == FLAG)

    def is_on_board(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self._height and 0 <= cell[1] < self._width

    def _clues_around(self, row: int, col: int) -> list[Clue]:
        near = [self.clue_if_any(row + down, col + across) for down, across in _BLOCK]
        return [clue for clue in near if clue is not None]

    def _clue(self, row: int, col: int) -> Clue | None:
        marks, width = self._marks, self._width
        index = row * width + col
        if marks[index] == COVERED or marks[index] == FLAG:
            return None
        mines = int(marks[index])
        cells: list[Cell] = []
        for near in self._neighbours[index]:
            if marks[near] == COVERED:
                cells.append((near // width, near % width))
            elif marks[near] == FLAG:
                mines -= 1
        if self.is_cropped:
            cells += self._beyond(row, col)
        return Clue((row, col), frozenset(cells), mines) if cells or mines else None

    def _beyond(self, row: int, col: int) -> list[Cell]:
        rows = [near for near in (row - 1, row, row + 1) if near in self._rows]
        cols = [near for near in (col - 1, col, col + 1) if near in self._cols]
        return [(r, c) for r in rows for c in cols if not self.is_on_board((r, c))]


@lru_cache(maxsize=2)
def evidence_of(position: Position, open_edges: OpenEdges) -> Evidence:
    """Kept, because one position is asked about cell after cell."""
    evidence = Evidence(position, open_edges)
    for earlier in list(_last):
        evidence.follow(earlier)
    _last.append(evidence)
    return evidence


def evidence_in(analysis: Analysis) -> Evidence:
    return evidence_of(analysis.position, workings(analysis).open_edges)
