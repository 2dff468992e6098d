"""The simplest argument for a proven cell."""

from collections.abc import Iterable
from functools import lru_cache
from operator import index as as_int
from typing import Final

from minescope.board.edges import Edges, parse_edges
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import COVERED, Position
from minescope.proofs.argument import argue
from minescope.proofs.clues import supposing
from minescope.proofs.cores import counter_core, essential_clues
from minescope.proofs.counter import argue_from_counter
from minescope.proofs.evidence import Evidence, evidence_in
from minescope.proofs.proof import Proof
from minescope.proofs.search import forcing_clues
from minescope.proofs.totals import Effort
from minescope.solver.analysis import Analysis, analyse
from minescope.solver.budget import FULL
from minescope.solver.counting import NUMBERS_CLASH

# With no total, `analyse` wants a density. What is proven does not depend on it.
_ANY_DENSITY: Final = 0.2
# Where the solver gave up, most cells have no proof, so the search for one gets a small share.
_ESTIMATE_SHARE: Final = 32


def explain(
    position: Position, row: int, col: int, *, open_edges: Iterable[str] = ()
) -> Proof | None:
    """Say why the cell at `(row, col)` must be safe, or must be a mine.

    Tries a single number, a named pattern, two overlapping numbers, a longer chain and last the
    mine counter. Flags are taken as mines, but none are needed. The position may lack a mine
    total, and then `open_edges` may name the sides (`"top"`, `"bottom"`, `"left"`, `"right"`)
    where the board goes on.

    Returns None for a cell that is open, flagged or not proven. Where `analyse` can only
    estimate, the proofs from nearby numbers are still found. Work is bounded, so a proof that
    runs through a huge tangle may keep a clue that it could have spared.

    Raises Contradiction for an impossible position, and IndexError for a cell off the board.

    >>> proof = explain(Position.parse("3x2x2\\n121\\nHHH"), 1, 0)
    >>> proof.is_mine, sorted(proof.clues), proof.pattern
    (True, [(0, 1), (0, 2)], '1-2-1')
    """
    analysis = analysis_of(position, parse_edges(open_edges), FULL)
    return prove(analysis, (as_int(row), as_int(col)), FULL)


@lru_cache(maxsize=2)
def analysis_of(position: Position, open_edges: Edges, budget: int) -> Analysis:
    """An analysis that is good for what is proven, with or without a mine total."""
    density = _ANY_DENSITY if position.mines is None else None
    return analyse(position, density=density, open_edges=open_edges, budget=budget)


def prove(analysis: Analysis, cell: Cell, budget: int) -> Proof | None:
    """`explain`, for a position that is already analysed."""
    if analysis.position[cell] != COVERED:
        return None
    if not analysis.exact:
        return _local_proof(evidence_in(analysis), cell, budget // _ESTIMATE_SHARE)
    is_mine = cell in analysis.proven_mines
    if not is_mine and cell not in analysis.safe:
        return None
    evidence = evidence_in(analysis)
    clues = forcing_clues(evidence, cell, is_mine, Effort(budget))
    left = evidence.mines_left
    if clues or left is None:
        return argue(evidence, clues or essential_clues(evidence), cell, is_mine)
    effort = Effort(budget)
    clues = counter_core(evidence, supposing(cell, not is_mine), left, effort)
    return argue_from_counter(evidence, clues, cell, is_mine, left, effort)


def _local_proof(evidence: Evidence, cell: Cell, budget: int) -> Proof | None:
    deduction = evidence.deduction
    if deduction.clashed:
        raise Contradiction(NUMBERS_CLASH)
    for is_mine in [deduction.is_mine(cell)] if cell in deduction.settled else [False, True]:
        if clues := forcing_clues(evidence, cell, is_mine, Effort(budget)):
            return argue(evidence, clues, cell, is_mine)
    return None
