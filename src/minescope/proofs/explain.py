"""The simplest proof for a given cell, and for a hint the cell whose proof is simplest."""

from collections.abc import Iterable
from operator import index as as_int
from typing import Final

from minescope.board.edges import CLOSED, parse_edges
from minescope.board.errors import NUMBERS_CLASH, Contradiction
from minescope.board.grid import Cell, block
from minescope.board.position import Position
from minescope.proofs.clues import supposing
from minescope.proofs.counter_wording import argue_from_counter
from minescope.proofs.deduction import Deduction
from minescope.proofs.evidence import Evidence, evidence_in, evidence_of
from minescope.proofs.proof import KINDS, Proof
from minescope.proofs.search import counter_core, deciding_clue, essential_clues, forcing_clues
from minescope.proofs.totals import BoundedCounter
from minescope.proofs.wording import Goal, argue
from minescope.solver.analysis import (
    Analysis,
    analysis_of,
    needing_no_flag,
    unproven_flags,
    without_unproven_flags,
)
from minescope.solver.budget import FULL

# Where the solver gave up, most cells have no proof, so the search for one gets a small share.
_ESTIMATE_SHARE: Final = 32

# How many promising cells get a full proof, to be compared.
_SHORTLIST: Final = 8
# A number this many rows and columns away is still near a cell.
_NEAR: Final = 8


def explain(
    position: Position, row: int, col: int, *, open_edges: Iterable[str] = ()
) -> Proof | None:
    """Say why the cell at `(row, col)` must be safe, or must be a mine.

    Tries a single number, a named pattern, two overlapping numbers, a longer chain and last the
    mine counter. Flags are taken as mines, and the text names those that are not proven. The
    position may lack a mine total, and then `open_edges` may name the sides (`"top"`, `"bottom"`,
    `"left"`, `"right"`) where the board goes on.

    Returns None for a cell that is open, flagged or not proven. Where `analyse` can only
    estimate, the proofs from nearby numbers are still found. Work is bounded, so a proof that
    runs through a huge tangle may keep a clue that it could have spared.

    Raises Contradiction for an impossible position, and IndexError for a cell off the board.

    >>> proof = explain(Position.parse("3x2x2\\n121\\nHHH"), 1, 0)
    >>> proof.is_mine, sorted(proof.clues), proof.pattern
    (True, [(0, 1), (0, 2)], '1-2-1')
    """
    analysis = analysis_of(position, parse_edges(open_edges), FULL)
    return _prove(analysis, (as_int(row), as_int(col)), FULL)


def prove(analysis: Analysis, cell: Cell, budget: int) -> Proof | None:
    """`explain` for an analysed position, but it trusts no flag that the cell can do without."""
    can_spare = unproven_flags(analysis) and needing_no_flag(analysis, [cell])
    firm = _prove(without_unproven_flags(analysis), cell, budget, True) if can_spare else None
    return firm or _prove(analysis, cell, budget)


def trusted_flags(analysis: Analysis, cell: Cell) -> frozenset[Cell]:
    """Flags that are enough to settle a conditional cell. It is far quicker than a proof."""
    evidence, flags = evidence_in(analysis), unproven_flags(analysis)
    deduction = evidence.deduction_at(cell)
    if cell not in deduction.settled:
        return flags
    clues = evidence.clues_of(deduction.steps_to([cell]))
    return flags & evidence.flags_around(clue.at for clue in clues) or flags


def _prove(analysis: Analysis, cell: Cell, budget: int, is_firm: bool = False) -> Proof | None:
    """`is_firm` says that every flag is proven, which saves finding that out."""
    chance = analysis.probability(*cell)
    if chance is None or (analysis.exact and chance not in (0, 1)):
        return None
    is_mine, evidence = chance == 1, evidence_in(analysis)
    flags = frozenset() if is_firm else unproven_flags(analysis)
    goal = Goal(cell, is_mine, flags, bool(flags) and not needing_no_flag(analysis, [cell]))
    if not analysis.exact:
        return _local_proof(evidence, goal, budget // _ESTIMATE_SHARE)
    clues = forcing_clues(evidence, cell, is_mine, BoundedCounter(budget))
    if clues or (left := evidence.mines_left) is None:
        return argue(evidence, clues or essential_clues(evidence), goal)
    counting = BoundedCounter(budget)
    clues = counter_core(evidence, supposing(cell, not is_mine), left, counting)
    return argue_from_counter(evidence, clues, goal, left, counting)


def _local_proof(evidence: Evidence, goal: Goal, budget: int) -> Proof | None:
    """An estimate does not say whether the cell is a mine, so each verdict is tried."""
    cell, deduction = goal.cell, evidence.deduction
    if deduction.clashed:
        raise Contradiction(NUMBERS_CLASH)
    for is_mine in [deduction.is_mine(cell)] if cell in deduction.settled else [False, True]:
        if clues := forcing_clues(evidence, cell, is_mine, BoundedCounter(budget)):
            return argue(evidence, clues, goal._replace(is_mine=is_mine))
    return None


def easiest_proofs(analysis: Analysis, budget: int) -> list[Proof]:
    """The easiest proof that needs no flag. If it opens no cell, one with a flag may follow."""
    firm = easiest_in(without_unproven_flags(analysis), budget)
    proofs = [firm] if firm else []
    if unproven_flags(analysis) and (firm is None or firm.is_mine):
        trusting = easiest_in(analysis, budget)
        if trusting and not (firm and trusting.is_mine):
            proofs.append(trusting)
    return proofs


def easiest_in(analysis: Analysis, budget: int) -> Proof | None:
    """The easiest proof of a safe cell, else of a mine. None when no logic is left.

    Safe cells come first because only they move the game on: a player who does not flag would
    otherwise be shown one well-known mine after another. Flags are taken as mines.
    """
    evidence = evidence_in(analysis)
    for is_mine in (False, True):
        cells = _reasoned(evidence, is_mine) or _counted(analysis, is_mine)
        if best := _easiest_of(analysis, cells[:_SHORTLIST], is_mine, budget):
            return best
    return None


def safe_near(analysis: Analysis, cell: Cell, budget: int) -> Proof | None:
    """The proof of the first safe cell that plain reasoning finds in the numbers near a cell."""
    evidence, width = evidence_in(analysis), analysis.position.width
    near = block(width, len(analysis.position.cells), cell[0] * width + cell[1], _NEAR)
    clues = [clue for at in near if (clue := evidence.clue_if_any(*divmod(at, width)))]
    safe = [step for step in Deduction(clues, safe_steps=1).steps if not step.is_mine]
    return prove(analysis, min(safe[0].cells), budget) if safe else None


def _easiest_of(analysis: Analysis, cells: list[Cell], is_mine: bool, budget: int) -> Proof | None:
    """Each cell is tried only if its proof could be easier than the best so far."""
    evidence = evidence_in(analysis)
    floors = [(0, 1 if deciding_clue(evidence, c, is_mine) else 2, c[0], c[1]) for c in cells]
    best: Proof | None = None
    for floor in sorted(floors):
        if best and _difficulty(best) < floor:
            break
        proof = prove(analysis, (floor[2], floor[3]), budget)
        if proof and (best is None or _difficulty(proof) < _difficulty(best)):
            best = proof
    return best


def plainest(position: Position, proven: list[Cell]) -> Cell:
    """The one of these proven cells that plain reasoning reaches first, else the first given."""
    evidence = evidence_of(position, CLOSED)
    needs_all = any(map(evidence.is_plain_mine, proven))
    steps = (evidence.deduction if needs_all else Deduction(evidence.unfinished_clues())).settled
    return min(proven, key=lambda cell: steps.get(cell, len(position.cells)))


def _reasoned(evidence: Evidence, is_mine: bool) -> list[Cell]:
    """One cell from each step of plain reasoning, which takes its simplest steps first."""
    if is_mine or evidence.is_cropped:
        deduction = evidence.deduction
    else:
        deduction = Deduction(evidence.unfinished_clues(), safe_steps=_SHORTLIST)
    steps = [step for step in deduction.steps if step.is_mine == is_mine]
    shown = [list(filter(evidence.is_on_board, step.cells)) for step in steps]
    return [min(cells) for cells in shown if cells]


def _counted(analysis: Analysis, is_mine: bool) -> list[Cell]:
    """Cells that take more work, so only one from the frontier and one from the interior."""
    proven = analysis.proven_mines if is_mine else analysis.safe
    return [min(some) for some in (proven - analysis.interior, proven & analysis.interior) if some]


def _difficulty(proof: Proof) -> tuple[int, int, int, int]:
    return KINDS.index(proof.kind), len(proof.clues), proof.row, proof.col
