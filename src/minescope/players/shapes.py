"""Pairs and 2×2 blocks that a few more mines would seal into a 50/50."""

from typing import Final

from minescope.solver.knowledge import MINE, UNKNOWN
from minescope.solver.what_if import WhatIf

# For each shape: its mines, its safe cells, and the cells whose numbers could tell it from its
# flip. All are (down, across) from its top left cell.
SHAPES: Final = [
    ([(0, 0)], [(0, 1)], [(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]),
    ([(0, 0)], [(1, 0)], [(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]),
    ([(0, 0), (1, 1)], [(0, 1), (1, 0)], [(-1, -1), (-1, 2), (2, -1), (2, 2)]),
]
# The board gets a wall of mines this thick, so that no shape needs a bounds check.
_WALL: Final = 2
# Past this risk, a shape makes candidates of its cells and of the one that would seal it.
_NOTABLE: Final = 0.025


class _Shape:
    """A shape as steps through the walled board, and its risk wherever that has been counted."""

    def __init__(self, kind: int, stride: int) -> None:
        mines, safe, seals = SHAPES[kind]
        self.mines = [down * stride + across for down, across in mines]
        self.safe = [down * stride + across for down, across in safe]
        self.seals = [down * stride + across for down, across in seals]
        self.members = self.mines + self.safe
        self.risks: dict[int, float] = {}


class FiftyFiftyShapes:
    """A shape's risk is the chance that it is sealed, with one given arrangement: a lost game."""

    def __init__(self, what_if: WhatIf) -> None:
        knowledge = what_if.odds.knowledge
        self._what_if = what_if
        self._width = width = knowledge.width
        self._stride = width + _WALL
        self._first = _WALL * self._stride + _WALL
        wall = bytes([MINE])
        rows = [knowledge.state[at : at + width] for at in range(0, len(knowledge.state), width)]
        self._state = wall * self._first + (wall * _WALL).join(rows) + wall * (_WALL + self._first)
        self._shapes = [_Shape(kind, self._stride) for kind in range(len(SHAPES))]
        # The risk of the notable shapes that a cell would seal.
        self._sealing: dict[int, float] = {}
        self.notable: list[int] = []
        for at, state in enumerate(self._state):
            if state == UNKNOWN:
                for shape in self._shapes:
                    if self._can_seal(shape, at, 1) and self._risk(shape, at) > _NOTABLE:
                        self.notable += self._unknown(at, shape.members + shape.seals)
                        for cell in self._unknown(at, shape.seals):
                            self._sealing[cell] = self._sealing.get(cell, 0.0) + shape.risks[at]

    def defused_by(self, cell: int) -> float:
        """The risk that opening this cell now takes away."""
        at = self._first + cell // self._width * self._stride + cell % self._width
        defused = self._sealing.get(cell, 0.0)
        for shape in self._shapes:
            largest = 0.0
            for step in shape.members:
                if self._can_seal(shape, at - step, 3):
                    largest = max(largest, self._risk(shape, at - step))
            defused += largest
        return defused

    def _can_seal(self, shape: _Shape, at: int, more_mines: int) -> bool:
        state = self._state
        for step in shape.seals:
            seal = state[at + step]
            if seal != MINE:
                if seal != UNKNOWN or not more_mines:
                    return False
                more_mines -= 1
        return all(state[at + step] == UNKNOWN for step in shape.members)

    def _risk(self, shape: _Shape, at: int) -> float:
        if at not in shape.risks:
            mines = self._unknown(at, shape.mines + shape.seals)
            case = self._what_if.given(mines, self._unknown(at, shape.safe))
            shape.risks[at] = 0.0 if case is None else case.chance
        return shape.risks[at]

    def _unknown(self, at: int, steps: list[int]) -> list[int]:
        """The unknown cells among these, as indexes of the real board."""
        places = [at + step - self._first for step in steps if self._state[at + step] == UNKNOWN]
        return [place - place // self._stride * _WALL for place in places]
