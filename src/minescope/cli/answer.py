"""All that `minescope solve` says of a position, and its JSON."""

from decimal import Decimal
from typing import NamedTuple

from minescope.board.grid import Cell
from minescope.players.advice import Advice, advise
from minescope.proofs.describe import describe
from minescope.proofs.flags import unproven_flags, unreasoned_flags
from minescope.solver.analysis import Analysis, analysis_svg, probability_rows, workings
from minescope.solver.fifty_fifty import fifty_fifties


class Why(NamedTuple):
    row: int
    col: int
    text: str
    clues: list[Cell]


class Answer(NamedTuple):
    analysis: Analysis
    best: Advice | None
    fifty_fifties: list[tuple[Cell, ...]]
    unproven_flags: list[Cell]
    why: Why | None


def answer_position(analysis: Analysis, asked: Cell | None) -> Answer:
    # Lifting the flags only adds to a tangle, so what could not be counted is not tried again.
    doubted = unproven_flags if analysis.exact else unreasoned_flags
    return Answer(
        analysis,
        advise(analysis),
        fifty_fifties(analysis),
        sorted(doubted(analysis.position, open_edges=workings(analysis).open_edges)),
        None if asked is None else _why(analysis, *asked),
    )


def answer_fields(answer: Answer) -> dict[str, object]:
    analysis = answer.analysis
    return {
        "position": str(analysis.position),
        "exact": analysis.exact,
        # str(int) refuses more than 4,300 digits.
        "layouts": None if analysis.layouts is None else str(Decimal(analysis.layouts)),
        "density": analysis.density,
        "probabilities": probability_rows(analysis),
        "safe": sorted(analysis.safe),
        "proven_mines": sorted(analysis.proven_mines),
        "best": answer.best and _best_fields(answer.best),
        "fifty_fifties": answer.fifty_fifties,
        "unproven_flags": answer.unproven_flags,
        "why": answer.why and answer.why._asdict(),
    }


def answer_svg(answer: Answer) -> str:
    best = answer.best
    return analysis_svg(answer.analysis, (best.row, best.col) if best else None)


def _best_fields(best: Advice) -> dict[str, object]:
    names = ("row", "col", "probability", "reason", "guess", "safest", "win_chance")
    return {name: getattr(best, name) for name in names}


def _why(analysis: Analysis, row: int, col: int) -> Why:
    description = describe(analysis, row, col)
    return Why(row, col, description.text, sorted(description.clues))
