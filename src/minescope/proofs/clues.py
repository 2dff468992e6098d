"""Numbers as constraints, and the ways in which they link up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minescope.board.grid import Cell


class Clue(NamedTuple):
    """The number `at` a cell says that exactly `mines` of `cells` are mines."""

    at: Cell
    cells: frozenset[Cell]
    mines: int


def is_undecided(clue: Clue) -> bool:
    """Whether the clue alone leaves a choice."""
    return 0 < clue.mines < len(clue.cells)


def is_full(clue: Clue) -> bool:
    """Whether all of its cells are mines. Most numbers on a board with no flags are like this."""
    return clue.mines == len(clue.cells)


def supposing(cell: Cell, is_mine: bool) -> Clue:
    """A claim about one cell, in the form of a clue."""
    return Clue(cell, frozenset([cell]), int(is_mine))


def cells_under(clues: Iterable[Clue]) -> set[Cell]:
    return {cell for clue in clues for cell in clue.cells}


class LinkedClues:
    """Clues, found by the cells that they touch."""

    def touching(self, cell: Cell) -> list[Clue]:
        raise NotImplementedError

    def touching_any(self, cells: Iterable[Cell]) -> list[Clue]:
        """The clues that touch any of the cells, in reading order."""
        found = {clue.at: clue for cell in cells for clue in self.touching(cell)}
        return [found[at] for at in sorted(found)]

    def rings(self, cell: Cell) -> Iterator[list[Clue]]:
        """The clues that touch a cell, then the further clues that overlap those, and so on."""
        seen: set[Cell] = set()
        ring = self.touching(cell)
        while ring:
            yield ring
            seen.update(clue.at for clue in ring)
            ring = [clue for clue in self.touching_any(cells_under(ring)) if clue.at not in seen]

    def component(self, cell: Cell) -> list[Clue]:
        """Every clue linked to a cell, nearest first."""
        return [clue for ring in self.rings(cell) for clue in ring]


class ClueGraph(LinkedClues):
    """Some given clues."""

    def __init__(self, clues: Iterable[Clue]) -> None:
        self.clues = list(clues)
        self._touching: dict[Cell, list[Clue]] = {}
        for clue in self.clues:
            for cell in clue.cells:
                self._touching.setdefault(cell, []).append(clue)

    def touching(self, cell: Cell) -> list[Clue]:
        return self._touching.get(cell, [])

    def components(self) -> list[list[Clue]]:
        """The clues in groups that share no cell."""
        seen: set[Cell] = set()
        groups: list[list[Clue]] = []
        for clue in self.clues:
            if clue.at not in seen:
                groups.append(self.component(min(clue.cells)) if clue.cells else [clue])
                seen.update(member.at for member in groups[-1])
        return groups
