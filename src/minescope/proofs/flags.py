"""Flags are claims: which of them are not proven."""

from collections.abc import Iterable

from minescope.board.edges import parse_edges
from minescope.board.grid import Cell
from minescope.board.position import FLAG, Position
from minescope.proofs.evidence import evidence_of, marked
from minescope.proofs.explain import analysis_of
from minescope.solver.budget import FULL


def unproven_flags(
    position: Position, *, open_edges: Iterable[str] = (), budget: int = FULL
) -> frozenset[Cell]:
    """The flags that the numbers and the total alone do not prove.

    Raises Contradiction when the position is impossible even without its flags.
    """
    flags = frozenset(marked(position, FLAG))
    if not flags:
        return flags
    analysis = analysis_of(position.without_flags(), parse_edges(open_edges), budget)
    if analysis.exact:
        return flags - analysis.proven_mines
    return unreasoned_flags(position, open_edges=open_edges)


def unreasoned_flags(position: Position, *, open_edges: Iterable[str] = ()) -> frozenset[Cell]:
    """The flags that steps of one or two numbers do not prove. It takes no counting."""
    deduction = evidence_of(position.without_flags(), parse_edges(open_edges)).deduction
    mines = filter(deduction.is_mine, deduction.settled)
    return frozenset(marked(position, FLAG)).difference(mines)
