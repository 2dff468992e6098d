"""A position read as clues."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from minescope.board.edges import OpenEdges
from minescope.board.grid import Cell, neighbours
from minescope.board.position import COVERED, FLAG, Position
from minescope.proofs.clues import Clue, ClueGraph
from minescope.proofs.deduction import Deduction, Step
from minescope.solver.analysis import Analysis, workings


class Evidence:
    """A position's numbers, each reduced by its flags.

    Beyond an open edge lie covered cells, whose rows or columns are off the board.
    """

    def __init__(self, position: Position, open_edges: OpenEdges) -> None:
        self.position = position
        self._rows = range(-("top" in open_edges), position.height + ("bottom" in open_edges))
        self._cols = range(-("left" in open_edges), position.width + ("right" in open_edges))
        self._is_cropped = bool(open_edges)
        self.clues = {clue.at: clue for clue in self._read() if clue.cells or clue.mines}
        self.graph = ClueGraph(self.clues.values())

    @cached_property
    def deduction(self) -> Deduction:
        """All that steps of one or two numbers show, anywhere on the board."""
        return Deduction(self.clues.values())

    @property
    def mines_left(self) -> int | None:
        """What the mine counter shows."""
        total = self.position.mines
        return None if total is None else total - self.position.cells.count(FLAG)

    @cached_property
    def covered(self) -> list[Cell]:
        return marked(self.position, COVERED)

    def clues_of(self, steps: Iterable[Step]) -> list[Clue]:
        """The clues that some steps use, those of the last step first."""
        used = [clue.at for step in steps for clue in step.clues]
        return [self.clues[at] for at in dict.fromkeys(reversed(used))]

    def is_on_board(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.position.height and 0 <= cell[1] < self.position.width

    def _read(self) -> Iterable[Clue]:
        marks, width = self.position.cells, self.position.width
        for index, around in enumerate(neighbours(width, self.position.height)):
            if marks[index] in (COVERED, FLAG):
                continue
            at = divmod(index, width)
            cells = [divmod(near, width) for near in around if marks[near] == COVERED]
            flags = [marks[near] for near in around].count(FLAG)
            if self._is_cropped:
                cells += self._beyond(*at)
            yield Clue(at, frozenset(cells), int(marks[index]) - flags)

    def _beyond(self, row: int, col: int) -> list[Cell]:
        rows = [near for near in (row - 1, row, row + 1) if near in self._rows]
        cols = [near for near in (col - 1, col, col + 1) if near in self._cols]
        return [(r, c) for r in rows for c in cols if not self.is_on_board((r, c))]


def marked(position: Position, mark: str) -> list[Cell]:
    """The cells that show a mark, in reading order."""
    return [divmod(at, position.width) for at, each in enumerate(position.cells) if each == mark]


@lru_cache(maxsize=2)
def evidence_of(position: Position, open_edges: OpenEdges) -> Evidence:
    """Kept, because one position is asked about cell after cell."""
    return Evidence(position, open_edges)


def evidence_in(analysis: Analysis) -> Evidence:
    return evidence_of(analysis.position, workings(analysis).open_edges)
