"""Checking a reading against the rules. Flags are left out of it: players get them wrong."""

from typing import Final

from minescope.board.edges import CLOSED
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import COVERED, Position, with_covered
from minescope.proofs.diagnosis import diagnose
from minescope.solver.analysis import Analysis, analysis_of

_BUDGET: Final = 400_000  # Small, as a misread cell clashes with its near neighbours.
_MAX_CLASHES: Final = 12


def is_possible(position: Position) -> bool:
    return _analysed(position) is not None


def is_won(position: Position) -> bool:
    """Whether every cell that is not open must be a mine."""
    analysis = _analysed(position)
    if analysis is None:
        return False
    return len(analysis.proven_mines) == analysis.position.cells.count(COVERED)


def clashing_clues(position: Position) -> set[Cell] | None:
    """Clues that cannot all have been read right, or None when there are too many to list."""
    clashing: set[Cell] = set()
    rest = position.without_flags()
    for _ in range(_MAX_CLASHES):
        if is_possible(rest):
            return clashing
        clues = diagnose(rest, budget=_BUDGET).clues
        clashing |= clues
        rest = with_covered(rest, clues)
    return None


def _analysed(position: Position) -> Analysis | None:
    try:
        return analysis_of(position.without_flags(), CLOSED, _BUDGET)
    except Contradiction:
        return None
