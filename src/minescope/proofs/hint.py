"""The proven cell that a stuck player is likeliest to see."""

from typing import Final

from minescope.board.edges import CLOSED
from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.proofs.evidence import Evidence, evidence_in, evidence_of
from minescope.proofs.explain import prove
from minescope.proofs.proof import KINDS, Proof
from minescope.solver.analysis import Analysis

# How many promising cells get a full proof, to be compared.
_SHORTLIST: Final = 8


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
