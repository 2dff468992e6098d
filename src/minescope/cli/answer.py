"""The answer of `minescope solve`, laid out as JSON and as text."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from minescope.board.grid import Cell
from minescope.board.position import FLAG
from minescope.board.words import cell_name, counted, percent
from minescope.cli.output import say
from minescope.players.advice import Advice, advise
from minescope.proofs.describe import describe
from minescope.proofs.flags import unproven_flags, unreasoned_flags
from minescope.proofs.phrases import MOST_NAMED, name_places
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


def show_answer(answer: Answer) -> None:
    from minescope.cli.grid import show_odds

    analysis, best = answer.analysis, answer.best
    say(f"{_heading(analysis)}\n")
    show_odds(analysis, (best.row, best.col) if best else None, "best move")
    for paragraph in _paragraphs(answer):
        say(f"\n{paragraph}")


def _heading(analysis: Analysis) -> str:
    position = analysis.position
    facts = [f"{position.width}×{position.height}"]
    if position.mines is not None:
        facts.append(counted(position.mines, "mine"))
    if flags := position.cells.count(FLAG):
        facts.append(counted(flags, "flag"))
    if (layouts := analysis.layouts) is not None:
        few = layouts < 10**12
        facts.append(counted(layouts, "layout") if few else f"{Decimal(layouts):.2e} layouts")
    return ", ".join(facts)


def _paragraphs(answer: Answer) -> Iterator[str]:
    analysis = answer.analysis
    if not analysis.exact:
        yield (
            "This position is too tangled to count exactly. The numbers are approximate: "
            "an estimate that ranks the cells, and not a proof."
        )
    if analysis.density is not None:
        yield (
            f"The percentages rest on a mine density of {analysis.density:g}. "
            "Proven cells hold for any total."
        )
    if analysis.safe:
        yield f"Proven safe: {name_places(analysis.safe)}."
    yield _best_move(analysis, answer.best) if answer.best else "Nothing is left to open."
    for cells in answer.fifty_fifties[:MOST_NAMED]:
        yield (
            f"A true 50/50, which no later clue can settle: {name_places(cells)}. "
            "Waiting gains nothing, so it can be taken before any other guess."
        )
    if answer.unproven_flags:
        yield (
            f"Flags that are not proven: {name_places(answer.unproven_flags)}. "
            "Every number here rests on them; --ignore-flags solves the board without flags."
        )
    why = answer.why
    if why and not (answer.best and answer.best.reason == why.text):
        yield f"Why {cell_name(why.row, why.col)}:\n{why.text}"


def _best_move(analysis: Analysis, best: Advice) -> str:
    if best.guess:
        about = "" if analysis.exact else "about "
        chance = f"{about}{percent(best.probability, 1)} chance of a mine"
    else:
        chance = "proven safe" if analysis.exact else "safe by a proof that needs no full count"
    return f"Best move: open {cell_name(best.row, best.col)} ({chance}).\n{best.reason}"
