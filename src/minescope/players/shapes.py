"""Pairs and 2×2 blocks that a few more mines would seal into a 50/50."""

from typing import Final

from minescope.solver.knowledge import MINE, UNKNOWN
from minescope.solver.suppose import Supposer

# For each shape: its mines, its safe cells, and the cells whose numbers could tell it from its
# flip. All are (down, across) from its top left cell.
_SHAPES: Final = [
    ([(0, 0)], [(0, 1)], [(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]),
    ([(0, 0)], [(1, 0)], [(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]),
    ([(0, 0), (1, 1)], [(0, 1), (1, 0)], [(-1, -1), (-1, 2), (2, -1), (2, 2)]),
]
# A shape is worth a guess of its own, or one on the cell that would seal it, past this risk.
_NOTABLE: Final = 0.025


class Shapes:
    """A shape's risk is the chance that it is sealed, with one given arrangement: a lost game."""

    def __init__(self, supposer: Supposer) -> None:
        self._supposer = supposer
        self._knowledge = supposer.odds.knowledge
        self._risks: dict[int, float] = {}
        self.sealers: dict[
            int, float
        ] = {}  # The risk of the notable shapes that a cell would seal.
        self.notable: list[int] = []

    def scan(self) -> None:
        for cell, state in enumerate(self._knowledge.state):
            if state == UNKNOWN:
                for kind in range(len(_SHAPES)):
                    missing = self._missing(kind, cell, 1)
                    if missing is not None and self._risk(kind, cell, missing) > _NOTABLE:
                        self.notable.extend(missing)
                        self.notable.extend(self._cells(cell, _SHAPES[kind][0] + _SHAPES[kind][1]))
                        for sealer in missing:
                            risk = self._risk(kind, cell, missing)
                            self.sealers[sealer] = self.sealers.get(sealer, 0.0) + risk

    def defused_by(self, cell: int) -> float:
        """The risk that opening this cell now takes away."""
        width = self._knowledge.width
        defused = self.sealers.get(cell, 0.0)
        for kind, (mines, safe, _) in enumerate(_SHAPES):
            largest = 0.0
            for down, across in mines + safe:
                if cell // width >= down and cell % width >= across:
                    corner = cell - down * width - across
                    missing = self._missing(kind, corner, 3)
                    if missing is not None:
                        largest = max(largest, self._risk(kind, corner, missing))
            defused += largest
        return defused

    def _missing(self, kind: int, corner: int, most: int) -> list[int] | None:
        """The unknown cells that must be mines to seal the shape; None if it cannot be sealed."""
        width, height, state = self._knowledge.width, self._knowledge.height, self._knowledge.state
        row, col = corner // width, corner % width
        mines, safe, seals = _SHAPES[kind]
        missing: list[int] = []
        for down, across in seals:
            if 0 <= row + down < height and 0 <= col + across < width:
                cell = corner + down * width + across
                if state[cell] == UNKNOWN and len(missing) < most:
                    missing.append(cell)
                elif state[cell] != MINE:
                    return None
        for down, across in mines + safe:
            inside = row + down < height and col + across < width
            if not inside or state[corner + down * width + across] != UNKNOWN:
                return None
        return missing

    def _risk(self, kind: int, corner: int, missing: list[int]) -> float:
        key = corner * len(_SHAPES) + kind
        if key not in self._risks:
            mines = self._cells(corner, _SHAPES[kind][0]) + missing
            case = self._supposer.given(mines, self._cells(corner, _SHAPES[kind][1]))
            self._risks[key] = 0.0 if case is None else case.chance
        return self._risks[key]

    def _cells(self, corner: int, offsets: list[tuple[int, int]]) -> list[int]:
        return [corner + down * self._knowledge.width + across for down, across in offsets]
