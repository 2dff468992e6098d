"""The simplest proof for a given cell, and for a hint the cell whose proof is simplest."""

from collections.abc import Iterable
from operator import index as as_int
from typing import Final

from minescope.board.edges import CLOSED, parse_edges
from minescope.board.errors import NUMBERS_CLASH, Contradiction
from minescope.board.grid import Cell
from minescope.board.position import COVERED, Position
from minescope.proofs.clues import supposing
from minescope.proofs.evidence import Evidence, evidence_in, evidence_of
from minescope.proofs.proof import KINDS, Proof
from minescope.proofs.search import counter_core, essential_clues, forcing_clues
from minescope.proofs.totals import BoundedCounter
from minescope.proofs.wording import argue, argue_from_counter
from minescope.solver.analysis import Analysis, analysis_of
from minescope.solver.budget import FULL

# Where the solver gave up, most cells have no proof, so the search for one gets a small share.
_ESTIMATE_SHARE: Final = 32

# How many promising cells get a full proof, to be compared.
_SHORTLIST: Final = 8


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
    clues = forcing_clues(evidence, cell, is_mine, BoundedCounter(budget))
    left = evidence.mines_left
    if clues or left is None:
        return argue(evidence, clues or essential_clues(evidence), cell, is_mine)
    counting = BoundedCounter(budget)
    clues = counter_core(evidence, supposing(cell, not is_mine), left, counting)
    return argue_from_counter(evidence, clues, cell, is_mine, left, counting)


def _local_proof(evidence: Evidence, cell: Cell, budget: int) -> Proof | None:
    deduction = evidence.deduction
    if deduction.clashed:
        raise Contradiction(NUMBERS_CLASH)
    for is_mine in [deduction.is_mine(cell)] if cell in deduction.settled else [False, True]:
        if clues := forcing_clues(evidence, cell, is_mine, BoundedCounter(budget)):
            return argue(evidence, clues, cell, is_mine)
    return None


def easiest_in(analysis: Analysis, budget: int) -> Proof | None:
    """The easiest proof of a safe cell, else of a mine. None when no logic is left.

    Safe cells come first because only they move the game on: a player who does not flag would
    otherwise be shown one well-known mine after another.
    """
    evidence = evidence_in(analysis)
    for is_mine, proven in ((False, analysis.safe), (True, analysis.proven_mines)):
        cells = _reasoned(evidence, is_mine) or _counted(analysis, proven)
        proofs = [prove(analysis, cell, budget) for cell in cells[:_SHORTLIST]]
        if best := min(filter(None, proofs), key=_difficulty, default=None):
            return best
    return None


def plainest(position: Position, proven: list[Cell]) -> Cell:
    """The one of these proven cells that plain reasoning reaches first, else the first given."""
    steps = evidence_of(position, CLOSED).deduction.settled
    return min(proven, key=lambda cell: steps.get(cell, len(position.cells)))


def _reasoned(evidence: Evidence, is_mine: bool) -> list[Cell]:
    """One cell from each step of plain reasoning, which takes its simplest steps first."""
    steps = [step for step in evidence.deduction.steps if step.is_mine == is_mine]
    shown = [list(filter(evidence.is_on_board, step.cells)) for step in steps]
    return [min(cells) for cells in shown if cells]


def _counted(analysis: Analysis, proven: frozenset[Cell]) -> list[Cell]:
    """Cells that take more work, so only one from the frontier and one from the interior."""
    return [min(some) for some in (proven - analysis.interior, proven & analysis.interior) if some]


def _difficulty(proof: Proof) -> tuple[int, int, int, int]:
    return KINDS.index(proof.kind), len(proof.clues), proof.row, proof.col
