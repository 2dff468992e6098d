"""Checking a reading against the rules. Flags are left out of it: players get them wrong."""

from typing import Final

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import COVERED, Position, with_covered
from minescope.proofs.diagnosis import diagnose
from minescope.solver.analysis import Analysis, analysis_of

_BUDGET: Final = 400_000  # Small, as a misread cell clashes with its near neighbours.
_MOST_CLASHES: Final = 12
_CELLS_DIAGNOSED: Final = 20_000  # Each clash costs a reading of the whole board.


def is_possible(position: Position, open_edges: OpenEdges = CLOSED) -> bool:
    return _analysed(position, open_edges) is not None


def is_won(position: Position) -> bool:
    """Whether every cell of a whole board that is not open must be a mine."""
    analysis = _analysed(position, CLOSED)
    if analysis is None:
        return False
    return len(analysis.proven_mines) == analysis.position.cells.count(COVERED)


def find_clashes(position: Position, open_edges: OpenEdges) -> frozenset[Cell]:
    """Numbers that cannot all have been read right. All of them, if too many clash."""
    clashing: frozenset[Cell] = frozenset()
    rest = position.without_flags()
    for _ in range(min(_MOST_CLASHES, 2 + _CELLS_DIAGNOSED // len(rest.cells))):
        if is_possible(rest, open_edges):
            return clashing
        clues = diagnose(rest, open_edges=open_edges, budget=_BUDGET).clues
        clashing |= clues
        rest = with_covered(rest, clues)
    numbers = (at for at, mark in enumerate(position.cells) if mark in "12345678")
    return clashing | {divmod(at, position.width) for at in numbers}


def _analysed(position: Position, open_edges: OpenEdges) -> Analysis | None:
    try:
        return analysis_of(position.without_flags(), open_edges, _BUDGET)
    except Contradiction:
        return None
