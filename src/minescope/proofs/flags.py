"""Flags are claims: which of them are not proven."""

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.grid import Cell
from minescope.board.position import FLAG, Position
from minescope.proofs.evidence import evidence_of, marked
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL


def unproven_flags(
    position: Position,
    open_edges: OpenEdges = CLOSED,
    budget: int = FULL,
    density: float | None = None,
) -> frozenset[Cell]:
    """The flags that the numbers and the total alone do not prove.

    Raises Contradiction when the position is impossible even without its flags.
    """
    flags = frozenset(marked(position, FLAG))
    if not flags:
        return flags
    analysis = analysis_of(position.without_flags(), open_edges, budget, density)
    return (
        flags - analysis.proven_mines if analysis.exact else unreasoned_flags(position, open_edges)
    )


def unreasoned_flags(position: Position, open_edges: OpenEdges) -> frozenset[Cell]:
    """The flags that steps of one or two numbers do not prove. It takes no counting."""
    flags = frozenset(marked(position, FLAG))
    if not flags:
        return flags
    deduction = evidence_of(position.without_flags(), open_edges).deduction
    mines = filter(deduction.is_mine, deduction.settled)
    return flags.difference(mines)
