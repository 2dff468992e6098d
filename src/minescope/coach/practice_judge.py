"""Judge the cell that a player thinks safest, and name the kind of a miss."""

from typing import Final, Literal, NamedTuple

from minescope.board.edges import CLOSED
from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell
from minescope.board.position import COVERED, Position, with_covered
from minescope.board.words import cell_name, percent
from minescope.players.advice import advise
from minescope.proofs.describe import describe, interior_is_safest, is_even
from minescope.proofs.evidence import evidence_in
from minescope.proofs.explain import easiest_in, prove
from minescope.proofs.flags import unproven_flags
from minescope.solver.analysis import Analysis, analysis_of, risks_of
from minescope.solver.budget import PAGE
from minescope.solver.fifty_fifty import fifty_fifties

Miss = Literal["pattern", "counter", "interior", "fifty-fifty", "other"]

MISS_NAMES: Final[dict[Miss, str]] = {
    "pattern": "A missed pattern",
    "counter": "The mine counter forgotten",
    "interior": "The interior undervalued",
    "fifty-fifty": "A fake 50/50",
    "other": "A riskier guess than needed",
}

# Nobody can tell two guesses apart by less than this. Against a proven cell there is no margin.
CLOSE_ENOUGH: Final = 0.01


class Call(NamedTuple):
    """A pick, judged."""

    risk: float  # The picked cell's chance of a mine.
    best: Cell  # The safest cell; the pick itself when none is safer.
    best_risk: float
    exact: bool  # When false the risks are estimates, and the pick is not judged.
    miss: Miss | None
    verdict: str  # How the pick compares, in a sentence or two.
    reason: str  # Why `best` is as safe as it is.
    clues: frozenset[Cell]  # The numbers that the reason rests on.

    @property
    def gap(self) -> float:
        """How far off the pick was."""
        return self.risk - self.best_risk


def judge_call(position: Position, row: int, col: int, budget: int = PAGE) -> Call:
    """Compare a covered cell with the safest one. Flags that are not proven are ignored."""
    pick = (row, col)
    if position[pick] != COVERED:
        raise UnreadableBoard(f"Pick a covered cell: {cell_name(row, col)} is open or flagged.")
    analysis = trusted_analysis(position, budget)
    risks = risks_of(analysis)
    best = min(risks, key=lambda cell: (risks[cell], cell != pick))
    if analysis.safe and best != pick and (proof := easiest_in(analysis, budget)):
        best = (proof.row, proof.col)

    excuse = _excuse(analysis, pick, risks[pick], risks[best], budget)
    miss = None if excuse else _miss(analysis, pick, best, budget)
    verdict = excuse or (
        f"{MISS_NAMES[miss or 'other']}. Your cell's risk is {percent(risks[pick], 1)}, "
        f"against {percent(risks[best], 1)} at {cell_name(*best)}."
    )
    reason, clues = describe(analysis, *best, budget=budget)
    return Call(risks[pick], best, risks[best], analysis.exact, miss, verdict, reason, clues)


def trusted_analysis(position: Position, budget: int = PAGE) -> Analysis:
    """The analysis of a position, less its flags that are not proven."""
    trusted = with_covered(position, unproven_flags(position, budget=budget))
    return analysis_of(trusted, CLOSED, budget)


def fake_fifty_fifties(analysis: Analysis) -> set[Cell]:
    """Cells that look like a coin toss, as one of two that share a mine, and are no true 50/50."""
    clues = evidence_in(analysis).deduction.reduced.values()
    tosses = {cell for clue in clues if len(clue.cells) == 2 for cell in clue.cells}
    return tosses - _true_fifty_fifties(analysis)


def _true_fifty_fifties(analysis: Analysis) -> set[Cell]:
    return {cell for cells in fifty_fifties(analysis) for cell in cells}


def _excuse(analysis: Analysis, pick: Cell, risk: float, least: float, budget: int) -> str | None:
    """Why the pick is no miss, if it is none."""
    if not analysis.exact:
        return f"Not judged: the risk of about {percent(risk)} is only an estimate."
    if pick in analysis.safe:
        return "Right: your cell is proven safe."
    odds = f"Your cell's risk is {percent(risk, 1)}"
    if pick in _true_fifty_fifties(analysis):
        return f"{odds}, but it is a true 50/50 that must be taken sooner or later."
    if risk <= least:
        return f"Right. {odds}, and no cell is safer."
    if analysis.safe or pick in analysis.proven_mines:
        return None
    if risk <= least + CLOSE_ENOUGH:
        return f"Close enough. {odds}, against {percent(least, 1)} for the safest."
    advice = advise(analysis, budget=budget)
    if advice and advice.cell == pick:
        return f"{odds}: not the lowest, but the best player would take it for what it can reveal."
    return None


def _miss(analysis: Analysis, pick: Cell, best: Cell, budget: int) -> Miss:
    is_fake = pick in fake_fifty_fifties(analysis)
    if is_fake and is_even(analysis.probability(*pick) or 0.0):
        return "fifty-fifty"
    if overlooked := prove(analysis, pick, budget) or prove(analysis, best, budget):
        return "counter" if overlooked.uses_counter else "pattern"
    if is_fake:
        return "fifty-fifty"
    return "interior" if interior_is_safest(analysis) else "other"
